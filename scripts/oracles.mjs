// usage: npm run oracles [-- [--quick] [NAME…]]
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { announce, run, runScript } from "./lib/commands.mjs";
import { buildPackage } from "./lib/package.mjs";
import { root } from "./lib/paths.mjs";

const ORACLES = join("tests", "oracles");
const ENDING = ".test.mjs";

await runScript(async () => {
  const { values, positionals } = parseArgs({ options: { quick: { type: "boolean" } }, allowPositionals: true });
  await buildPackage(values.quick ? "quick" : "release");

  announce("Comparisons with the programs that Bylaw imitates");
  const all = readdirSync(join(root, ORACLES)).filter((name) => name.endsWith(ENDING));
  const names = positionals.length > 0 ? positionals.map((name) => `${name}${ENDING}`) : all;
  // One file at a time, so that two never install the same program at once.
  const flags = ["--test", "--test-concurrency=1", "--test-reporter=spec"];
  run(process.execPath, [...flags, ...names.map((name) => join(ORACLES, name))], { stdio: "inherit" });
});
