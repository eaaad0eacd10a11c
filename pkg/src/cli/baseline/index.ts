import type { Report } from "generated:glue";
import { existsSync } from "node:fs";
import { dirname, resolve, sep } from "node:path";
import type { CheckReport } from "../../types";
import { ExitStatus, exitStatusOf } from "../exit-status";
import { portablePath } from "../portable-path";
import { type Entry, entryOf, keyOf, type Offence } from "./entry";
import { baselineText, readEntries } from "./file";
import { match } from "./match";

/** Reads the file again, and gives its new text, with what changed in words. */
export type BaselineUpdate = () => { text: string; note: string };

export class Baseline {
  readonly #entries: Entry[];

  /** @param checkedPaths the files and folders that the run was given */
  constructor(
    readonly path: string,
    readonly updating: boolean,
    readonly checkedPaths: string[],
  ) {
    this.#entries = updating && !existsSync(path) ? [] : readEntries(path);
  }

  /** Marks the report's old findings. Gives the file's new content, if that is wanted and the run can be trusted. */
  apply(report: Report): BaselineUpdate | undefined {
    const { results, problems, summary }: CheckReport = JSON.parse(report.json(false));
    const evidence: { files: string[]; results: Offence[][] } = JSON.parse(report.evidence());
    const indexes = new Map<Entry, number>();
    for (const [index, result] of results.entries()) {
      if (result.verdict !== "fail" && result.verdict !== "unknown") continue;
      indexes.set(entryOf(result, this.#stored(result.location.file), evidence.results[index] ?? []), index);
    }
    const findings = [...indexes.keys()];
    const { accepted, unused } = match(findings, this.#entries);

    const read = new Set(evidence.files.map((file) => this.#stored(file)));
    for (const { severity, location } of problems) if (severity === "error") read.delete(this.#stored(location.file));
    const wasChecked = ({ file }: Entry) => read.has(file) || this.#isDeleted(file);
    const stale = unused.filter(wasChecked);

    if (this.updating && exitStatusOf(summary) !== ExitStatus.error) {
      report.applyBaseline(Uint32Array.from(indexes.values()), this.path, []);
      return () => {
        const now = match(findings, existsSync(this.path) ? readEntries(this.path) : []);
        const kept = now.unused.filter((entry) => !wasChecked(entry));
        const entries = [...findings, ...kept];
        const changes = `${findings.length - now.accepted.size} added, ${now.unused.length - kept.length} removed`;
        return { text: baselineText(entries), note: `Updated ${this.path}: ${changes}, ${entries.length} in all.` };
      };
    }
    const changed = new Set(findings.filter((finding) => !accepted.has(finding)).map(keyOf));
    const warnings = stale.map((entry) => staleWarning(entry, changed.has(keyOf(entry))));
    const old = [...indexes].filter(([finding]) => accepted.has(finding)).map(([, index]) => index);
    report.applyBaseline(Uint32Array.from(old), this.path, warnings);
    return undefined;
  }

  #stored(file: string): string {
    return portablePath(dirname(this.path), file);
  }

  /** Outside the paths of the run a missing file tells nothing: it may be output that was not built. */
  #isDeleted(file: string): boolean {
    const path = resolve(dirname(this.path), file);
    return this.checkedPaths.some((folder) => path.startsWith(resolve(folder) + sep)) && !existsSync(path);
  }
}

function staleWarning({ policy, resource, file }: Entry, hasChanged: boolean): string {
  const entry = `the entry for \`${policy}\` on \`${resource}\` in \`${file}\``;
  return hasChanged
    ? `${entry} no longer matches: the finding has another offending value, and counts as new`
    : `${entry} no longer matches; --update-baseline removes it`;
}
