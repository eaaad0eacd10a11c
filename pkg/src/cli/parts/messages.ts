import type { Input } from "../../inputs/input";
import type { Job } from "../../runtime/job";
import type { PolicySources } from "../../runtime/policy-set";
import type { Problem, Summary } from "../../types";

/** What a worker is started with. */
export interface Setup {
  policies: PolicySources;
  job: Omit<Job, "documents">;
  /** One input from each folder that files may be opened in. */
  roots: Input[];
}

export type Style = "json" | "plain" | "coloured";

/** What a worker can be asked. */
export interface Tasks {
  survey(documents: Input[]): Survey;
  relate(documents: Input[]): undefined;
  judge(documents: Input[], styles: Style[]): Judged;
}

export type Answer = { value: unknown } | { message: string; problems: Problem[] };

/** See `src/engine/survey.rs`. */
export interface Survey {
  indivisible: boolean;
  keys: string[];
  opened: string[];
  missed: string[];
  bound: boolean;
  listed: boolean;
  linked: boolean;
  resources: number;
  related: Extract[];
  startsLines: boolean;
  broken: boolean;
  flaws: Extract | null;
}

export interface Extract {
  name: string;
  text: string;
  firstLine?: number;
}

export interface Judged {
  tally: Tally;
  /** For `json`, the members of `results`. For the others, a list of passages as JSON. */
  texts: Partial<Record<Style, string>>;
}

/** See `src/engine/parts.rs`. */
export type Tally = { summary: Summary; problems: Problem[] } & Record<string, unknown>;

/** See `src/report/passages.rs`. */
export interface Passage {
  title: string | null;
  heading: string;
  paragraphs: Paragraph[];
  brief: string;
}

export interface Paragraph {
  text: string;
  blanket: { causes: string[]; pattern: string; results: number; resources: number } | null;
}
