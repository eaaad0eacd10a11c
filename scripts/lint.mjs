import { announce, run, runScript } from "./lib/commands.mjs";
import { ensureNodeModules, runPackageCommand } from "./lib/node-modules.mjs";
import { ensureRust, ensureRustLinters, WASM_TARGET } from "./lib/rust.mjs";

const DENY_WARNINGS = ["--", "-D", "warnings"];
const FUZZ_CRATE = ["--manifest-path", "fuzz/Cargo.toml"];

await runScript(() => {
  ensureNodeModules();
  announce("Biome");
  runPackageCommand("@biomejs/biome", "biome", ["check", "--error-on-warnings"]);

  ensureRust();
  ensureRustLinters();
  announce("rustfmt");
  run("cargo", ["fmt", "--all", "--check"]);
  announce("Clippy, native");
  run("cargo", ["clippy", "--workspace", "--all-targets", ...DENY_WARNINGS]);
  announce("Clippy, WebAssembly");
  run("cargo", ["clippy", "--target", WASM_TARGET, "--lib", "--test", "boundary", ...DENY_WARNINGS]);
  announce("rustfmt and Clippy, fuzz targets");
  run("cargo", ["fmt", "--check", ...FUZZ_CRATE]);
  // In the product's folder, some of its dependencies are checked already.
  const folder = process.env.CARGO_TARGET_DIR ?? "target";
  run("cargo", ["clippy", ...FUZZ_CRATE, "--no-default-features", "--target-dir", folder, ...DENY_WARNINGS]);
});
