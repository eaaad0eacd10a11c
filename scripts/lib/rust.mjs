import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { announce, prependToPath, probe, run, ScriptError } from "./commands.mjs";
import { root, toolCache } from "./paths.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST_VERSION = "1.96.0";

const manifest = readFileSync(join(root, "Cargo.toml"), "utf8");
const oldestRust = fromManifest(/^rust-version = "(.+)"/m);
const bindgenVersion = fromManifest(/^wasm-bindgen = "=(.+)"/m);

/** Puts on PATH a Rust that can build for WebAssembly: the user's own if possible, else conda-forge's. */
export function ensureRust() {
  if (isRecentRustOnPath() && (hasWasmTarget() || addWasmTarget())) return;
  const prefix = join(toolCache, `rust-${CONDA_RUST_VERSION}`);
  if (!existsSync(join(prefix, "lib", "rustlib", WASM_TARGET))) installCondaRust(prefix);
  prependToPath(join(prefix, "bin"));
}

/** Puts on PATH the wasm-bindgen tool and test runner that match the crate. */
export function ensureWasmBindgen() {
  if (probe("wasm-bindgen", ["--version"]) === `wasm-bindgen ${bindgenVersion}`) return;
  const prefix = join(toolCache, `wasm-bindgen-${bindgenVersion}`);
  if (!probe(join(prefix, "bin", "wasm-bindgen"), ["--version"])) {
    announce(`Installing wasm-bindgen ${bindgenVersion} into ${prefix} (once; a few minutes)`);
    // A debug build installs in a third of the time and is fast enough.
    const flags = ["--version", bindgenVersion, "--debug", "--no-default-features", "--force", "--root", prefix];
    run("cargo", ["install", "wasm-bindgen-cli", ...flags], { env: { ...process.env, CARGO_PROFILE_DEV_DEBUG: "0" } });
  }
  prependToPath(join(prefix, "bin"));
}

export function ensureCargoFuzz() {
  if (probe("cargo", ["fuzz", "--version"])) return;
  const prefix = join(toolCache, "cargo-fuzz");
  if (!probe(join(prefix, "bin", "cargo-fuzz"), ["--version"])) {
    announce(`Installing cargo-fuzz into ${prefix} (once)`);
    run("cargo", ["install", "cargo-fuzz", "--debug", "--locked", "--root", prefix]);
  }
  prependToPath(join(prefix, "bin"));
}

export function ensureRustLinters() {
  if (probe("cargo", ["fmt", "--version"]) && probe("cargo", ["clippy", "--version"])) return;
  if (!probe("rustup", ["--version"])) throw new ScriptError("install rustfmt and clippy for the Rust on PATH");
  announce("Adding rustfmt and clippy");
  run("rustup", ["component", "add", "rustfmt", "clippy"]);
}

/** @param {RegExp} pattern */
function fromManifest(pattern) {
  const found = manifest.match(pattern)?.[1];
  if (!found) throw new ScriptError(`no line of Cargo.toml matches ${pattern}`);
  return found;
}

function isRecentRustOnPath() {
  const version = probe("cargo", ["--version"]) && probe("rustc", ["--version"])?.split(" ")[1];
  return !!version && version.localeCompare(oldestRust, "en", { numeric: true }) >= 0;
}

function hasWasmTarget() {
  return existsSync(probe("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]) ?? "");
}

function addWasmTarget() {
  if (!probe("rustup", ["--version"])) return false;
  announce(`Adding the ${WASM_TARGET} target with rustup`);
  probe("rustup", ["target", "add", WASM_TARGET]);
  return hasWasmTarget();
}

/** @param {string} prefix */
function installCondaRust(prefix) {
  if (!probe("micromamba", ["--version"])) {
    throw new ScriptError(
      [
        `the build needs Rust ${oldestRust} or later with the ${WASM_TARGET} target. Either:`,
        `  install rustup (https://rustup.rs), then run: rustup update stable && rustup target add ${WASM_TARGET}`,
        "  or put micromamba on PATH, and the build will fetch a Rust of its own",
      ].join("\n"),
    );
  }
  announce(`Installing Rust ${CONDA_RUST_VERSION} into ${prefix} (once)`);
  const packages = ["rust", `rust-std-${WASM_TARGET}`].map((name) => `${name}=${CONDA_RUST_VERSION}`);
  run("micromamba", ["create", "-y", "-p", prefix, "--override-channels", "-c", "conda-forge", ...packages]);
}
