import { dirname } from "node:path";
import { ProjectEngine } from "../entries/node";
import { BylawError } from "../index";
import { withoutCiCommands } from "../text/ci-commands";
import { settingsText } from "../text/settings-text";
import type { CheckOptions, EngineOptions, PolicyInfo, Problem, Result, SourceList, Suppression } from "../types";

/** Each wins over the config file. With no policy or pack in either, the `recommended` pack applies. */
export interface HookOptions extends EngineOptions, CheckOptions {
  /** A config file, or false for none. The default is the nearest `bylaw.config.yaml`, up to the repository's root. */
  config?: string | false;
  /** A baseline, or false for none. The default is the one that `bylaw check` would use. */
  baseline?: string | false;
}

/** A result that failed or is unknown. */
export interface Finding extends Result {
  /** What is wrong and why, on one line. */
  description: string;
  fix?: string;
  suppressible: boolean;
}

export interface Judgement {
  findings: Finding[];
  warnings: string[];
}

/** The policies and options of one hook. Whatever it cannot read, it throws on, so that synth fails. */
export class Gate {
  readonly #engine: ProjectEngine;
  readonly #outputFolder?: string;
  readonly #policies: Map<string, PolicyInfo>;

  /** @param outputFolder where the host will write the sources, if it chooses the files' names only later. */
  constructor(options: HookOptions, outputFolder?: string) {
    this.#engine = new ProjectEngine(options);
    this.#outputFolder = outputFolder;
    const { foundConfig } = this.#engine;
    if (foundConfig && dirname(foundConfig) !== ".") console.warn(`bylaw: using the config ${foundConfig}`);
    this.#policies = new Map(this.#engine.policies().map((policy) => [policy.name, policy]));
    // With no rules, everything would pass.
    if (this.#policies.size === 0) throw new BylawError("no policies were found in `policies`");
  }

  judge(sources: SourceList, suppressions: readonly Suppression[] = [], overrides: CheckOptions = {}): Judgement {
    const { results, problems } = this.#engine.check(sources, { ...overrides, suppressions }, this.#outputFolder);
    const errors = problems.filter(({ severity, blocking }) => severity === "error" || blocking);
    if (errors.length > 0) throw new BylawError(errors.map(locate).join("\n"), errors);
    const open = results.filter(({ verdict }) => verdict === "fail" || verdict === "unknown");
    return { findings: open.map((result) => this.#finding(result)), warnings: problems.map(locate) };
  }

  #finding(result: Result): Finding {
    const policy = this.#policies.get(result.policy);
    const suppressible = policy?.suppressible !== false;
    return { ...result, description: withoutCiCommands(describe(result)), fix: policy?.fix?.trim(), suppressible };
  }
}

function locate({ location: { file, line }, message, kind }: Problem): string {
  const text = kind ? `${kind}: ${message}` : message;
  return withoutCiCommands(file ? `${file}${line ? `:${line}` : ""}: ${text}` : text);
}

function describe({ message, resource, reasons, unknowns = [], failsWhen, baselined }: Result): string {
  return [
    `${message.replace(/\.$/, "")}: ${resource.name} (${resource.type})${resource.parent ? ` in ${resource.parent}` : ""}`,
    ...reasons.map(({ text }) => text),
    ...unknowns.map((cause) => `unknown: ${cause}`),
    ...(failsWhen ? [`fails when: ${settingsText(failsWhen)}`] : []),
    ...(baselined ? ["baselined"] : []),
  ].join(" | ");
}

/** For a host that has no report of its own. */
export function findingText({ verdict, effect, policy, description, fix }: Finding, construct: string): string {
  const lines = [`${verdict === "unknown" ? "unknown" : effect} ${policy} at ${construct}`, description];
  return withoutCiCommands([...lines, ...(fix ? [`fix: ${fix}`] : [])].join("\n    "));
}

/** On standard error, because a host may print its documents on standard output. */
export function printWarning(text: string): void {
  console.warn(withoutCiCommands(`bylaw warning: ${text}`));
}
