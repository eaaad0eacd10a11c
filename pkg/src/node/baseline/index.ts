import type { Report } from "generated:glue";
import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Job } from "../../runtime/job";
import type { PolicySet, RuleName } from "../../runtime/policy-set";
import type { CheckReport, ReadOptions } from "../../types";
import { isInside } from "../opener";
import { portablePath } from "../portable-path";
import { type Entry, type Finding, findingOf, keyOf, type ResultEvidence } from "./entry";
import { baselineText, readEntries } from "./file";
import { match } from "./match";
import { withVersion1Rules } from "./version-1";

/** What a run covers. It can tell nothing of an entry outside that. */
export interface Coverage {
  rules: RuleName[];
  /** The files and folders that it was given. */
  paths: string[];
}

/** Reads the file again, and gives its new text, with what changed in words. */
export type BaselineUpdate = () => { text: string; note: string };

/** A report's findings, and the files that were read without an error. */
interface Checked {
  findings: Finding[];
  files: Set<string>;
}

export class Baseline {
  readonly #entries: Entry[];
  #options: ReadOptions = {};
  /** The findings of the coming report as the rules of version 1 see them, by their place. */
  #asVersion1 = new Map<string, Entry[]>();

  private constructor(
    readonly path: string,
    entries: Entry[],
  ) {
    this.#entries = entries;
  }

  /** @throws BylawError if the file is missing or is no baseline. */
  static open(path: string): Baseline {
    return new Baseline(path, readEntries(path));
  }

  static openOrEmpty(path: string): Baseline {
    return new Baseline(path, existsSync(path) ? readEntries(path) : []);
  }

  /** Call it before each check whose report the baseline is applied to. */
  prepare(policies: PolicySet, job: Job): void {
    this.#options = job.options;
    this.#asVersion1 = new Map();
    const earlier = withVersion1Rules(this.#entries, policies, job, (report) => this.#read(report).findings);
    for (const { place, version1 } of earlier ?? []) {
      const atPlace = this.#asVersion1.get(place) ?? [];
      atPlace.push(version1);
      this.#asVersion1.set(place, atPlace);
    }
  }

  /** Marks the report's old findings, and warns of the entries that no longer match. */
  apply(report: Report, coverage: Coverage): void {
    const { findings, files } = this.#read(report);
    const { accepted, unused } = match(findings, this.#entries);
    const changed = new Set(findings.filter((finding) => !accepted.has(finding)).map(({ entry }) => keyOf(entry)));
    const stale = unused.filter(this.#wasChecked(files, coverage));
    const warnings = stale.map((entry) => staleWarning(entry, changed.has(keyOf(entry))));
    this.#mark(report, accepted, warnings);
  }

  /**
   * Marks the old findings of a hook, which sees too little of a project to call an entry stale.
   * @param outputFolder where a host writes files that the hook cannot name. They all count as one.
   */
  applyInHook(report: Report, outputFolder?: string): void {
    const merged = (entry: Entry): Entry => {
      const isOutput = outputFolder !== undefined && isInside(outputFolder, resolve(dirname(this.path), entry.file));
      return isOutput ? { ...entry, file: "" } : entry;
    };
    const findings = this.#read(report).findings.map((finding) => ({
      ...finding,
      entry: merged(finding.entry),
      version1: merged(finding.version1),
    }));
    this.#mark(report, match(findings, this.#entries.map(merged)).accepted, []);
  }

  /** Marks all the report's findings, and gives the update that stores them. */
  acceptAll(report: Report, coverage: Coverage): BaselineUpdate {
    const { findings, files } = this.#read(report);
    this.#mark(report, findings, []);
    const wasChecked = this.#wasChecked(files, coverage);
    return () => {
      const { accepted, unused } = match(findings, Baseline.openOrEmpty(this.path).#entries);
      const kept = unused.filter((entry) => !wasChecked(entry));
      const entries = [...findings.map(({ entry }) => entry), ...kept];
      const counts = `${findings.length - accepted.size} added, ${unused.length - kept.length} removed`;
      const ofOtherPolicies = kept.filter(({ file }) => files.has(file)).length;
      const others = ofOtherPolicies > 0 ? `, of which ${ofOtherPolicies} kept for policies that did not run` : "";
      const note = `Updated ${this.path}: ${counts}, ${entries.length} in all${others}.`;
      return { text: baselineText(entries), note };
    };
  }

  #read(report: Report): Checked {
    const { results, problems }: CheckReport = JSON.parse(report.json(false));
    const evidence: { files: string[]; results: ResultEvidence[] } = JSON.parse(report.evidence());
    const stored = (file: string) => portablePath(dirname(this.path), file);
    const findings: Finding[] = [];
    for (const [index, result] of results.entries()) {
      const own = evidence.results[index];
      if (!own || (result.verdict !== "fail" && result.verdict !== "unknown")) continue;
      const finding = findingOf(index, result, stored(result.location.file), own, this.#options);
      findings.push({ ...finding, version1: this.#asVersion1.get(finding.place)?.shift() ?? finding.version1 });
    }
    const files = new Set(evidence.files.map(stored));
    for (const { severity, location } of problems) if (severity === "error") files.delete(stored(location.file));
    return { findings, files };
  }

  #mark(report: Report, findings: Iterable<Finding>, warnings: string[]): void {
    report.applyBaseline(
      Uint32Array.from(findings, ({ index }) => index),
      this.path,
      warnings,
    );
  }

  /** Tells whether the run would have found an entry's finding, if it were still there. */
  #wasChecked(files: Set<string>, coverage: Coverage): (entry: Entry) => boolean {
    const rules = new Set(coverage.rules.map(ruleKey));
    return (entry) => {
      if (files.has(entry.file)) return rules.has(ruleKey(entry));
      // Outside the paths of the run a missing file tells nothing: it may be output that was not built.
      const path = resolve(dirname(this.path), entry.file);
      return coverage.paths.some((folder) => isInside(folder, path)) && !existsSync(path);
    };
  }
}

function ruleKey({ policy, assignment, referenceId }: RuleName): string {
  return JSON.stringify([policy, assignment ?? "", referenceId ?? ""]);
}

function staleWarning({ policy, resource, file }: Entry, hasChanged: boolean): string {
  const entry = `the entry for \`${policy}\` on \`${resource}\` in \`${file}\``;
  return hasChanged
    ? `${entry} no longer matches: the finding has another value, place or grant, and counts as new`
    : `${entry} no longer matches; --update-baseline removes it`;
}
