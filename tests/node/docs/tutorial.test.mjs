import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { parse } from "yaml";
import { cli } from "../../../scripts/lib/paths.mjs";
import { folderWith, writeFiles } from "../support/folders.mjs";

const page = readFileSync(new URL("../../../docs/tutorial.md", import.meta.url), "utf8");
const BIN = "node_modules/.bin";
/** A block is a terminal session, or else the file that is named just before it. */
const BLOCK = /(?:`([^`\n]+)`[^`]*)?^```(\w+)\n(.*?)^```$/gms;

test("the tutorial's commands print what it shows, and its job passes in the end", {
  skip: process.platform === "win32" && "it needs a POSIX shell",
}, () => {
  const cwd = folderWith({ [`${BIN}/bylaw`]: `#!/bin/sh\nexec "${process.execPath}" "${cli}" "$@"\n` });
  chmodSync(join(cwd, BIN, "bylaw"), 0o755);
  const env = { ...process.env, PATH: `${join(cwd, BIN)}${delimiter}${process.env.PATH}` };
  const shell = (script) => spawnSync("sh", ["-c", `exec 2>&1\n${script}`], { cwd, env, encoding: "utf8" });

  let last = { status: 0 };
  for (const [, file, language, text] of page.matchAll(BLOCK)) {
    if (language !== "console") {
      writeFiles(cwd, { [file]: text });
      continue;
    }
    let session = "";
    for (const [line, command] of text.matchAll(/^\$ (.*)\n/gm)) {
      last = shell(`(exit ${last.status}); ${command}`);
      session += line + last.stdout;
    }
    assert.equal(session, text);
  }

  const { steps } = parse(readFileSync(join(cwd, ".github/workflows/policy.yaml"), "utf8")).jobs.bylaw;
  const statuses = steps.filter(({ run }) => run?.startsWith(BIN)).map(({ run }) => shell(run).status);
  assert.deepEqual(statuses, [0, 0, 0]);
});
