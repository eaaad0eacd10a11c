import { compactJson, createJob } from "./job";
import { PolicySet } from "./policy-set";
import { loadSources } from "./sources";
import type { CheckOptions, CheckReport, EngineOptions, PolicyInfo, SourceList } from "./types";

/** Policies, compiled once and ready to judge any number of documents. */
export class Engine {
  readonly #policies: PolicySet;

  /** @throws BylawError on a mistake in a policy. */
  constructor(options: EngineOptions) {
    this.#policies = new PolicySet(options);
  }

  policies(): PolicyInfo[] {
    return this.#policies.list();
  }

  /** A bad document never throws and never stops the others: it is listed under `problems`. */
  check(sources: SourceList, options: CheckOptions = {}): CheckReport {
    const job = createJob(loadSources(sources, "sources"), options);
    return JSON.parse(this.#policies.check(job, compactJson));
  }
}
