import { portablePath } from "../../node/portable-path";
import { ownCommand } from "../../text/ci-commands";
import type { Location } from "../../types";
import { printable } from "../output/print";
import { place } from "../output/words";
import {
  details,
  headline,
  levelOf,
  placeOf,
  problemLevel,
  type Run,
  repositoryRoot,
  summaryText,
  uncoveredTypes,
} from "./run";

const COMMANDS = { error: "error", warning: "warning", note: "notice" } as const;

/** Workflow commands. Users' text is only ever inside one, so it cannot start another. */
export function github(run: Run): string {
  const root = repositoryRoot();
  const command = (level: keyof typeof COMMANDS, title: string, location: Location, lines: string[]) => {
    const file = location.file ? portablePath(root, location.file) : undefined;
    const properties = Object.entries({ file, line: location.line, col: location.column, title })
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => `${name}=${printable(String(value)).replace(/[%:,]/g, encodeURIComponent)}`);
    // The job's log shows the message alone, so it gives the place too.
    const message = [...lines, ...(file ? [place({ ...location, file })] : [])].map(printable).join("\n");
    return ownCommand(`::${COMMANDS[level]} ${properties.join(",")}::${message.replace(/[%\n]/g, encodeURIComponent)}`);
  };
  const uncovered = uncoveredTypes(run.summary);
  return [
    // GitHub shows only the first few of each level, and a problem puts the rest in doubt.
    ...run.problems.map((it) =>
      command(problemLevel(it), it.kind === "gap" ? "Bylaw gap" : "Bylaw", it.location, [it.message]),
    ),
    ...run.results
      .filter((result) => result.verdict !== "pass")
      .map((it) => command(levelOf(it), it.policy, placeOf(it), [headline(it), ...details(it, run)])),
    ...(uncovered.length > 0 ? [printable(`No policy applies to: ${uncovered.join(", ")}`)] : []),
    summaryText(run.summary),
  ].join("\n");
}
