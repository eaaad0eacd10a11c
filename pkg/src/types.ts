/** A document or policy held in memory: its text (bytes may be UTF-8 or UTF-16) or its parsed value. */
export type Source = { name: string; format?: string } & ({ text: string | Uint8Array } | { value: unknown });

/** In Node, a string is the path of a file or folder. */
export type SourceList = readonly (Source | string)[];

export interface InitOptions {
  /** False leaves the bundled packs out of the download, until a later call asks for them. */
  packs?: boolean;
}

export interface EngineOptions {
  policies?: SourceList;
  /** Names of bundled packs, such as `recommended`. */
  packs?: readonly string[];
  /** Values for the policies' parameters, by name. */
  policyParameters?: Record<string, unknown>;
  /** Effects to use in place of the policies' own, by the definition's name. */
  effects?: Record<string, "deny" | "audit" | "disabled">;
  /** The output of `az provider list --expand resourceTypes/aliases`, or flat lists of aliases. Later entries win. */
  aliases?: SourceList;
  /** Roles and managed policies, as each cloud's command line prints them, for the rules on bindings. */
  roles?: SourceList;
}

/** Where the documents deploy. Other keys give what the function of that name, such as `resourceGroup()`, returns. */
export interface Context {
  region?: string;
  accountId?: string;
  stackName?: string;
  subscription?: { subscriptionId?: string; [name: string]: unknown };
  resourceGroup?: { name?: string; location?: string; [name: string]: unknown };
  /** Every management group above the subscription, or those of each subscription by its id. */
  managementGroups?: readonly string[] | Record<string, readonly string[]>;
  /** In ISO 8601. The default is the present. */
  utcNow?: string;
  [name: string]: unknown;
}

export interface ReadOptions {
  /** Values for the documents' own parameters, by name. */
  parameters?: Record<string, unknown>;
  parameterFiles?: SourceList;
  /** Ignore parameters' defaults, to ask whether anyone could deploy the documents into a violation. */
  anyParameters?: boolean;
  context?: Context;
}

export interface CheckOptions extends ReadOptions {
  /** The sources are all that exists, so a missing related resource is absent. */
  complete?: boolean;
  /** List passes too. */
  all?: boolean;
  /** What blocks: effects, and `unknown`. The default is `["deny"]`. */
  failOn?: readonly string[];
  suppressions?: readonly Suppression[];
}

/** Each of `policy`, `resource`, `file`, `line` and `column` narrows the pairs. Given one of the first two, pairs that do not apply are listed too. */
export interface ExplainOptions extends Omit<CheckOptions, "all"> {
  /** A definition's name, as results give it. */
  policy?: string;
  /** A resource's name, as results give it. */
  resource?: string;
  /** The file that holds the resource, as locations give it. */
  file?: string;
  /** The line of a result's location, which tells apart resources of one name. */
  line?: number;
  /** The column of a result's location. */
  column?: number;
}

/** Makes the findings of a policy `exempt`. It needs one or more of `resource`, `file` and `construct`. */
export interface Suppression {
  policy: string;
  /** The name that results give the resource. */
  resource?: string;
  /** A source's name, or the path of a file or folder. */
  file?: string;
  /** The path of a construct, which covers all below it. */
  construct?: string;
  reason: string;
  /** A date or time in ISO 8601, from which it suppresses nothing. */
  expires?: string;
}

export interface EvaluateOptions {
  /** The default is `policy`. */
  dialect?: "policy" | "template";
  context?: Context;
  parameters?: Record<string, unknown>;
}

export interface PolicyInfo {
  name: string;
  kind: "definition" | "initiative";
  displayName?: string;
  /** Other tools' ids for the same control. */
  alsoKnownAs: string[];
  description?: string;
  severity?: string;
  fix?: string;
  /** In lower case. Given where the definition is evaluated, and always with the same effect. */
  effect?: string;
  /** Given for a policy that no suppression exempts from. */
  suppressible?: false;
  parameters?: Parameter[];
}

export interface Parameter {
  name: string;
  /** As the declaration writes it. */
  type?: string;
  default?: unknown;
  allowedValues?: unknown[];
  description?: string;
}

/** A parameter of a template, or a Terraform variable. */
export interface DocumentParameter extends Parameter {
  /** The default of a secret is `{ $secret: true }`, and its allowed values are left out. */
  secret?: true;
  location: Location;
}

/** Lines and columns count from 1. A source given as a value has neither. */
export interface Location {
  file: string;
  line?: number;
  column?: number;
}

export interface Problem {
  severity: "error" | "warning";
  /** A gap is a warning that something which deploys was not read. */
  kind?: "gap";
  /** Given for a gap: whether `failOn` has `unknown`, which makes it stop a deployment. */
  blocking?: boolean;
  /** A stable name for this kind of problem. */
  code?: string;
  message: string;
  location: Location;
}

/** One of the conditions that decided a result. */
export interface Reason {
  field: string;
  operator: string;
  expected: unknown;
  actual: unknown;
  /** The same in words. */
  text: string;
  location: Location;
}

export interface Result {
  /** The definition's name. */
  policy: string;
  verdict: "fail" | "pass" | "unknown" | "exempt";
  /** In lower case. */
  effect: string;
  /** Whether `failOn` makes this result stop a deployment. */
  blocking: boolean;
  /** Given by `bylaw check` to a result that its baseline holds, which then does not block. */
  baselined?: true;
  /** `parent` names the resource whose embedded document holds this one. `path` is its construct's. */
  resource: { name: string; type: string; parent?: string; path?: string };
  location: Location;
  message: string;
  reasons: Reason[];
  /** What would have to be known to settle an `unknown` verdict. */
  unknowns?: string[];
  /** The parameters whose values would help settle an `unknown` verdict, and keys of the context, as `context.region`. */
  settledBy?: string[];
  /** Values that turn an `unknown` verdict into a failure. */
  failsWhen?: Record<string, unknown>;
  /** The name of the assignment that applies the policy. */
  assignment?: string;
  /** Given with an assignment. A result that is not enforced never blocks. */
  enforced?: boolean;
  /** The initiative that includes the policy, and the policy's reference id in it. */
  initiative?: string;
  referenceId?: string;
  /** What `append` or `modify` would do. */
  changes?: Change[];
  /** The policy fails and has `metadata.fixOperations`, which `fix` tries. */
  fixable?: true;
  /** What makes the verdict `exempt`. */
  exemption?: { name: string; reason?: string; location?: Location };
}

/** A result, with the whole rule behind it. */
export interface Explanation extends Omit<Result, "verdict"> {
  /** For `not-applicable`, `message` says why. */
  verdict: Result["verdict"] | "not-applicable";
  trace: Trace;
}

/** A part of a rule, and how it came out for one resource. A true root means that the resource breaks the rule. */
export interface Trace {
  /** A `member` is one member of an array, or one candidate under `related`, the search of an existence effect. */
  kind: "allOf" | "anyOf" | "not" | "condition" | "count" | "member" | "related";
  truth: "true" | "false" | "unknown" | "error";
  /** The part in words, such as `properties.Status notEquals "Enabled"`. */
  text: string;
  field?: string;
  operator?: string;
  expected?: unknown;
  /** The value seen, as in a reason. */
  actual?: unknown;
  /** The same in words, such as `"Suspended"`, `not set` or `<secret>`. */
  seen?: string;
  /** In the document. */
  location?: Location;
  /** In the policy's file. A bundled pack has none. */
  ruleLocation?: Location;
  /** An earlier sibling had already decided the parent. */
  skipped?: true;
  children?: Trace[];
  /** How many more children there are than are listed. */
  omitted?: number;
}

export interface ExplainReport {
  explanations: Explanation[];
  problems: Problem[];
}

export interface Change {
  operation: "append" | "add" | "addOrReplace" | "remove";
  field: string;
  value?: unknown;
}

/** Each of `policy`, `resource`, `file`, `line` and `column` narrows what is fixed. */
export type FixOptions = ExplainOptions;

/** Replaces the old text from `start` up to `end`. Offsets count UTF-16 units, as a string's do. */
export interface TextEdit {
  start: number;
  end: number;
  text: string;
}

export interface FixedFile {
  name: string;
  /** The whole new text. A byte order mark is its first character, and counts in the offsets. */
  text: string;
  /** In order, and without overlaps. */
  edits: TextEdit[];
}

export interface Fixed extends Pick<Result, "policy" | "resource" | "location"> {
  changes: Change[];
}

export interface LeftUnfixed extends Pick<Result, "policy" | "resource" | "location"> {
  /** Why, in words. */
  reason: string;
}

export interface FixReport {
  /** Only those that change. */
  files: FixedFile[];
  fixed: Fixed[];
  left: LeftUnfixed[];
  problems: Problem[];
}

export interface Summary {
  files: number;
  /** Files found in a folder that are no documents, or that `.gitignore` hides. */
  ignored: number;
  resources: number;
  /** Resources that no policy applies to. */
  uncovered: number;
  /** How many of those there are of each type. */
  uncoveredTypes: Record<string, number>;
  policies: number;
  /** Policies that cannot be judged offline at all. */
  notEvaluated: number;
  fail: number;
  unknown: number;
  pass: number;
  exempt: number;
  /** How many of the failures and unknowns a baseline holds. Given where one is in use. */
  baselined?: number;
  /** Results and gaps that block. */
  blocking: number;
  errors: number;
  /** Gaps are among them. */
  warnings: number;
  gaps: number;
}

export interface CheckReport {
  results: Result[];
  problems: Problem[];
  summary: Summary;
}

export interface Resource {
  name: string;
  type: string;
  /** The resource whose embedded document holds this one. */
  parent?: string;
  format: string;
  location: Location;
  /** As rules see it. An unknown is `{ $unknown: cause }` and a secret is `{ $secret: true }`. */
  value: Record<string, unknown>;
  /** Why the resource may not be deployed. */
  conditional?: string;
}

export interface ReadReport {
  resources: Resource[];
  parameters: DocumentParameter[];
  problems: Problem[];
}
