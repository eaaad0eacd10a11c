import { announce, run, runScript } from "./lib/commands.mjs";
import { ensureNodeModules, runPackageCommand } from "./lib/node-modules.mjs";
import { ensureRust, ensureRustLinters, WASM_TARGET } from "./lib/rust.mjs";

const DENY_WARNINGS = ["--", "-D", "warnings"];

await runScript(() => {
  ensureNodeModules();
  announce("Biome");
  runPackageCommand("@biomejs/biome", "biome", ["check", "--error-on-warnings"]);

  ensureRust();
  ensureRustLinters();
  announce("rustfmt");
  run("cargo", ["fmt", "--check"]);
  announce("Clippy, native");
  run("cargo", ["clippy", "--all-targets", ...DENY_WARNINGS]);
  announce("Clippy, WebAssembly");
  run("cargo", ["clippy", "--target", WASM_TARGET, "--lib", "--test", "boundary", ...DENY_WARNINGS]);
});
