import * as wasm from "generated:glue";
import { parentPort, workerData } from "node:worker_threads";
import { BylawError } from "../../api/error";
import { type Input, toWasmSources } from "../../inputs/input";
import { installedHost } from "../../node/installed-host";
import { setHost } from "../../runtime/host";
import { callWasm } from "../../runtime/instance";
import { documentSources } from "../../runtime/job";
import { compile } from "../../runtime/policy-set";
import type { Answer, Setup, Style, Tasks } from "./messages";

setHost(installedHost);
const { policies, job, roots }: Setup = workerData;
const engine = callWasm(() => compile(policies));
let related: wasm.Related;

const argumentsFor = (documents: Input[]) =>
  [documentSources(documents, roots), toWasmSources(job.parameterFiles), job.options] as const;

const tasks: Tasks = {
  survey: (documents) => JSON.parse(engine.survey(...argumentsFor(documents))),
  relate(documents) {
    related = new wasm.Related(documentSources(documents, []), job.options);
  },
  judge(documents, styles) {
    const part = engine.checkPart(...argumentsFor(documents), toWasmSources(job.config ? [job.config] : []), related);
    const textIn = (style: Style) => (style === "json" ? resultsIn(part.json()) : part.passages(style === "coloured"));
    const texts = Object.fromEntries(styles.map((style) => [style, textIn(style)]));
    const tally = JSON.parse(part.tally());
    part.free();
    return { tally, texts };
  },
};

/** What stands between the brackets of `results` in an indented report, less the last line end. */
function resultsIn(report: string): string {
  return report.slice(report.indexOf("[") + 1, report.lastIndexOf('],\n  "problems"')).trimEnd();
}

function answer(task: keyof Tasks, documents: Input[], styles: Style[]): Answer {
  try {
    return { value: callWasm(() => tasks[task](documents, styles)) };
  } catch (error) {
    if (!(error instanceof BylawError)) throw error;
    return { message: error.message, problems: error.problems };
  }
}

parentPort?.on("message", (request: Parameters<typeof answer>) => parentPort?.postMessage(answer(...request)));
