import { createHash } from "node:crypto";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { announce, run, runScript, ScriptError } from "./lib/commands.mjs";
import { ensureNodeModules } from "./lib/node-modules.mjs";
import { root } from "./lib/paths.mjs";
import { ensureCargoFuzz, ensureRust } from "./lib/rust.mjs";

// The crate has no unsafe code, and without a sanitizer stable Rust will do.
const BUILD = ["--dev", "--sanitizer", "none"];
/** Debug assertions and overflow checks stay on: the release build would wrap silently. */
const PROFILE = { CARGO_PROFILE_DEV_OPT_LEVEL: "1", CARGO_PROFILE_DEV_DEBUG: "false", CARGO_PROFILE_DEV_LTO: "off" };
const LIMITS = ["-timeout=5", "-rss_limit_mb=1024", "-max_len=4096"];
/** As in .cargo/config.toml. */
const STACK_KB = 4096;

await runScript(async () => {
  const { values, positionals } = parseArgs({
    options: { minutes: { type: "string", default: "10" } },
    allowPositionals: true,
  });
  const seconds = Math.ceil(Number(values.minutes) * 60);
  if (!(seconds > 0)) throw new ScriptError("--minutes needs a number above 0");

  ensureNodeModules();
  const seeds = (await import("./lib/fuzz-seeds.mjs")).fuzzSeeds();
  const all = Object.keys(seeds);
  const stranger = positionals.find((name) => !all.includes(name));
  if (stranger) throw new ScriptError(`there is no target \`${stranger}\`; use one of ${all.join(", ")}`);

  ensureRust();
  ensureCargoFuzz();
  Object.assign(process.env, PROFILE);
  run("cargo", ["fuzz", "build", ...BUILD]);
  for (const target of positionals.length > 0 ? positionals : all) {
    announce(`Fuzzing ${target}`);
    fuzz(target, seeds[target] ?? [], seconds);
  }
});

/**
 * @param {string} target
 * @param {string[]} seeds
 * @param {number} seconds
 */
function fuzz(target, seeds, seconds) {
  const corpus = join(root, "fuzz", "corpus", target);
  mkdirSync(corpus, { recursive: true });
  for (const seed of seeds) writeFileSync(join(corpus, createHash("sha1").update(seed).digest("hex")), seed);

  const lastInput = join(root, "fuzz", "artifacts", target, "last-input");
  const flags = [...LIMITS, `-dict=fuzz/dictionaries/${target}.dict`, `-max_total_time=${seconds}`];
  const command = ["cargo", "fuzz", "run", ...BUILD, target, "--", ...flags];
  run("sh", ["-c", `ulimit -s ${STACK_KB} && exec "$@"`, "sh", ...command], {
    env: { ...process.env, BYLAW_LAST_INPUT: lastInput },
  });
  rmSync(lastInput);
}
