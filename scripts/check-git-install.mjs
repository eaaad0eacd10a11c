// Installs the last commit from a git URL and runs it. It compiles the crate afresh, so `npm test` leaves it out.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { announce, outputOf, runScript } from "./lib/commands.mjs";
import { runNpm } from "./lib/node-modules.mjs";
import { root } from "./lib/paths.mjs";
import { ensureRust } from "./lib/rust.mjs";
import { cargoTargetFolder } from "./lib/wasm.mjs";

await runScript(() => {
  ensureRust();
  const project = mkdtempSync(join(tmpdir(), "bylaw-git-install-"));
  try {
    const url = `git+${pathToFileURL(root)}#${outputOf("git", ["rev-parse", "HEAD"]).trim()}`;
    announce(`Installing ${url}`);
    writeFileSync(join(project, "package.json"), "{}");
    // Sharing the target folder saves compiling the dependencies again.
    runNpm(["install", url], { cwd: project, env: { ...process.env, CARGO_TARGET_DIR: cargoTargetFolder() } });

    const command = join(project, "node_modules", ".bin", "bylaw");
    const { status, stdout, stderr } = spawnSync(command, ["check", join(root, "examples"), "--format", "json"], {
      encoding: "utf8",
    });
    assert.equal(status, 1, stderr);
    assert.ok(JSON.parse(stdout).summary.fail > 0);
    announce("The installed command found the examples' failures");
  } finally {
    rmSync(project, { recursive: true, force: true });
  }
});
