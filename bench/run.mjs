// usage: npm run bench [-- --corpus DIR] [--json]
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { announce, runScript, ScriptError } from "../scripts/lib/commands.mjs";
import { buildPackage } from "../scripts/lib/package.mjs";
import { root } from "../scripts/lib/paths.mjs";
import { measure } from "./measure.mjs";
import { bylaw, cfnGuard } from "./tools.mjs";

const RUNS = 15;

/** @param {string | undefined} named */
function findCorpus(named) {
  const corpus = named ? resolve(process.env.INIT_CWD ?? ".", named) : join(root, "..", "shared", "corpus");
  if (existsSync(join(corpus, "cloudformation"))) return corpus;
  if (named) throw new ScriptError(`${corpus} has no cloudformation folder`);
  return undefined;
}

/** @param {import("./workloads.mjs").Workload[]} workloads */
function compare(workloads) {
  const tools = [bylaw(), cfnGuard()];
  return {
    machine: `${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}`,
    versions: Object.fromEntries(tools.map(({ name, version }) => [name, version])),
    runs: RUNS,
    workloads: workloads.map((workload) => {
      announce(`Timing ${workload.name}`);
      const results = measure(tools, workload, RUNS);
      const [ours = Number.NaN, theirs = Number.NaN] = results.map(({ medianMs }) => medianMs);
      return { name: workload.name, results, ratio: ours / theirs };
    }),
  };
}

/** @param {ReturnType<typeof compare>} comparison */
function printComparison({ machine, versions, runs, workloads }) {
  console.log(`Whole process, median of ${runs} runs, on ${machine}`);
  for (const { name, results, ratio } of workloads) {
    console.log(`\n${name}: bylaw takes ${ratio.toFixed(2)} times as long as cfn-guard`);
    for (const { tool, medianMs, judgedFiles, failingFiles } of results) {
      const label = `${tool} ${versions[tool]}`;
      console.log(
        `  ${label.padEnd(16)} ${medianMs.toFixed(0).padStart(5)} ms   files judged: ${judgedFiles}, failing: ${failingFiles}`,
      );
    }
  }
}

await runScript(async () => {
  const { values } = parseArgs({ options: { corpus: { type: "string" }, json: { type: "boolean" } } });
  const corpus = findCorpus(values.corpus);
  await buildPackage();
  // Imported late because it needs the packages that the build installs.
  const { corpusWorkloads, generatedWorkloads } = await import("./workloads.mjs");
  const scratch = mkdtempSync(join(tmpdir(), "bylaw-bench-"));
  try {
    const comparison = compare(corpus ? corpusWorkloads(corpus, scratch) : generatedWorkloads(scratch));
    if (values.json) console.log(JSON.stringify(comparison, null, 2));
    else printComparison(comparison);
  } finally {
    rmSync(scratch, { recursive: true });
  }
});
