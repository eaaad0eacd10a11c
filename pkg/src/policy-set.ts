import * as wasm from "generated:glue";
import { type RawFixReport, withByteOrderMarks } from "./fix";
import { Handle } from "./handle";
import { host } from "./host";
import { type Input, toWasmSources } from "./input";
import { compactJson, type Job, type Renderer, runJob } from "./job";
import { plainOptions, requireOptions } from "./options";
import { bundledNames, loadPacks } from "./packs";
import { callWasm } from "./runtime";
import { loadSources } from "./sources";
import type { ExplainReport, PolicyInfo, Summary } from "./types";

export type ProgressListener = (done: number, total: number) => void;

/** Compiled policies, which compile themselves again after a reset. `Engine` and the CLI are both built on it. */
export class PolicySet {
  readonly #engine: Handle<wasm.Engine>;

  /** One side of a diff gives `dormant`, the policies that apply only if assigned. It may then hold no policy. */
  constructor(options: unknown, isWanted: (policyFile: Input) => boolean = () => true, dormant?: string[]) {
    const { policies = [], packs = [], aliases = [], ...rest } = requireOptions(options);
    const policyInputs = loadSources(policies, "policies").filter(isWanted);
    const packInputs = loadPacks(packs);
    const aliasInputs = loadSources(aliases, "aliases");
    const settings = { ...plainOptions(rest), bundled: bundledNames, dormant };
    const open = host.openerFor?.(policyInputs);
    this.#engine = new Handle(
      () =>
        new wasm.Engine(
          toWasmSources(policyInputs, open),
          toWasmSources(packInputs),
          toWasmSources(aliasInputs),
          settings,
        ),
    );
    callWasm(() => this.#engine.get());
  }

  list(): PolicyInfo[] {
    return callWasm(() => this.#engine.get().policies());
  }

  /** The `properties` of the policy at an index of `list()`, as they are written. */
  written(index: number): Record<string, unknown> {
    return JSON.parse(callWasm(() => this.#engine.get().writtenPolicy(index)));
  }

  /** Every object that was loaded and the problems with them, as JSON text. */
  inventory(): string {
    return callWasm(() => this.#engine.get().inventory());
  }

  check<T>(job: Job, render: Renderer<T>, onProgress?: ProgressListener): T {
    return this.#judge("check", job, render, onProgress);
  }

  explain(job: Job, onProgress?: ProgressListener): ExplainReport & { summary: Summary } {
    const { results, problems, summary } = JSON.parse(this.#judge("explain", job, compactJson, onProgress));
    return { explanations: results, problems, summary };
  }

  fix(job: Job, onProgress?: ProgressListener): RawFixReport {
    return withByteOrderMarks(JSON.parse(this.#judge("fix", job, compactJson, onProgress)), job.documents);
  }

  #judge<T>(method: "check" | "explain" | "fix", job: Job, render: Renderer<T>, onProgress?: ProgressListener): T {
    return runJob(
      job,
      (documents, parameterFiles, options) =>
        this.#engine
          .get()
          [method](documents, parameterFiles, options, onProgress, job.config && toWasmSources([job.config])),
      render,
    );
  }
}
