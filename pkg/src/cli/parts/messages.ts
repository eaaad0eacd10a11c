import type { RenderTarget } from "generated:glue";
import type { Input } from "../../inputs/input";
import type { Job } from "../../runtime/job";
import type { PolicySources } from "../../runtime/policy-set";
import type { Problem } from "../../types";

/** What a worker is started with. */
export interface Setup {
  policies: PolicySources;
  job: Omit<Job, "documents">;
  /** One input from each folder that files may be opened in. */
  roots: Input[];
  targets: RenderTarget[];
}

/** The tasks that a worker can be given. Only the WebAssembly module reads their results. */
export interface Tasks {
  scan(documents: Input[]): string;
  readRelated(documents: Input[]): undefined;
  check(documents: Input[]): { data: Uint8Array; jsonResults: Uint8Array };
}

export type Answer = { value: unknown } | { message: string; problems: Problem[] };
