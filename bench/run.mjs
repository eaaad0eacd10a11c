// usage: npm run bench [-- --corpus DIR] [--only ROW]... [--runs N] [--large] [--no-build] [--json]
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { announce, runScript, ScriptError } from "../scripts/lib/commands.mjs";
import { buildPackage } from "../scripts/lib/package.mjs";
import { MissingPeer } from "./peers.mjs";
import { printReport } from "./print.mjs";

/** @typedef {import("./figures.mjs").Row} Row */

function readArguments() {
  const { values } = parseArgs({
    options: {
      corpus: { type: "string" },
      only: { type: "string", multiple: true },
      runs: { type: "string" },
      large: { type: "boolean" },
      "no-build": { type: "boolean" },
      json: { type: "boolean" },
    },
  });
  const corpus = values.corpus && resolve(process.env.INIT_CWD ?? ".", values.corpus);
  const absent = corpus && ["cloudformation", "azure", "iam"].find((folder) => !existsSync(join(corpus, folder)));
  if (absent) throw new ScriptError(`${corpus} has no ${absent} folder`);
  if (!/^[1-9]\d*$/.test(values.runs ?? "1")) throw new ScriptError("--runs takes a whole number above 0");
  return { ...values, corpus, runs: values.runs ? Number(values.runs) : undefined };
}

/**
 * A row that goes wrong says so, and the others still run.
 * @param {Row} row
 * @param {ReturnType<typeof readArguments>} options
 * @returns {import("./print.mjs").Result}
 */
function measureRow(row, { corpus, only, large, runs = row.runs }) {
  const empty = { name: row.name, runs, figures: [], notes: [] };
  if (row.large && !large && !only) return { ...empty, skipped: "It takes over a minute, so it needs --large." };
  announce(`Measuring ${row.name}`);
  const scratch = mkdtempSync(join(tmpdir(), "bylaw-bench-"));
  try {
    return { ...empty, ...row.measure({ corpus, scratch, runs }) };
  } catch (error) {
    if (error instanceof MissingPeer) return { ...empty, skipped: error.message };
    if (!(error instanceof ScriptError)) throw error;
    process.exitCode = 2;
    return { ...empty, error: error.message };
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

await runScript(async () => {
  const options = readArguments();
  if (!options["no-build"]) await buildPackage();
  // Imported late because it needs the packages that the build installs.
  const { peerRows, scaleRows } = await import("./rows/index.mjs");
  const names = [...peerRows, ...scaleRows].map(({ name }) => name);
  const unknown = options.only?.find((name) => !names.includes(name));
  if (unknown !== undefined) throw new ScriptError(`no row is named \`${unknown}\`; the rows are ${names.join(", ")}`);

  /** @param {Row[]} rows */
  const measure = (rows) =>
    rows.filter(({ name }) => options.only?.includes(name) ?? true).map((row) => measureRow(row, options));
  const report = {
    machine: `${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}`,
    inputs: options.corpus ?? "generated",
    peers: measure(peerRows),
    scale: measure(scaleRows),
  };
  if (options.json) console.log(JSON.stringify(report, null, 2));
  else printReport(report);
});
