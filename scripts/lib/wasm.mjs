import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { announce, outputOf, run } from "./commands.mjs";
import { groupAlikeFunctions } from "./function-order.mjs";
import { crateNotices } from "./notices.mjs";
import { generated } from "./paths.mjs";
import { ensureRust, ensureWasmBindgen, WASM_TARGET } from "./rust.mjs";
import { refresh } from "./stamps.mjs";

export const glueFile = join(generated, "bylaw.js");
export const wasmFile = join(generated, "bylaw_bg.wasm");
export const crateNoticesFile = join(generated, "notices.txt");

const BINDGEN_FLAGS = [
  "--target=web",
  "--no-typescript",
  "--omit-default-module-path",
  "--experimental-reset-state-function",
];

/**
 * LLVM's costs for inlining at `opt-level = "z"`, ten times over. That leaves its fixed bonus for a function with one
 * caller too small to merge cold code into hot functions, which V8 would then spend long optimising.
 */
const INLINING = ["instr-cost=50", "call-penalty=250", "threshold=50"].map((cost) => `-Cllvm-args=-inline-${cost}`);

/** @param {string} profile a cargo profile */
export async function buildWasm(profile) {
  ensureRust();
  ensureWasmBindgen();
  announce(`Compiling the crate to WebAssembly (${profile} profile)`);
  const tuning = profile === "release" ? INLINING : [];
  run("cargo", ["rustc", "--lib", "--target", WASM_TARGET, "--profile", profile, "--", ...tuning]);
  const compiled = join(cargoTargetFolder(), WASM_TARGET, profile, "bylaw.wasm");
  await refresh(generated, [compiled, fileURLToPath(import.meta.url)], () => {
    announce("Generating the JavaScript bindings");
    const stripping = profile === "release" ? ["--remove-name-section", "--remove-producers-section"] : [];
    run("wasm-bindgen", [...BINDGEN_FLAGS, ...stripping, "--out-dir", generated, compiled]);
    if (profile === "release") groupAlikeFunctions(wasmFile);
    writeFileSync(crateNoticesFile, crateNotices());
  });
}

/** @returns {string} */
export function cargoTargetFolder() {
  return JSON.parse(outputOf("cargo", ["metadata", "--format-version=1", "--no-deps"])).target_directory;
}
