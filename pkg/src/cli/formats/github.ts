import { portablePath } from "../../node/portable-path";
import type { Location } from "../../types";
import { printable } from "../output";
import { place } from "../words";
import { details, headline, levelOf, placeOf, type Run, repositoryRoot, summaryText } from "./run";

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
    return `::${COMMANDS[level]} ${properties.join(",")}::${message.replace(/[%\n]/g, encodeURIComponent)}`;
  };
  return [
    // GitHub shows only the first few of each level, and a problem puts the rest in doubt.
    ...run.problems.map(({ severity, message, location }) => command(severity, "Bylaw", location, [message])),
    ...run.results
      .filter((result) => result.verdict !== "pass")
      .map((it) => command(levelOf(it), it.policy, placeOf(it), [headline(it), ...details(it, run)])),
    summaryText(run.summary),
  ].join("\n");
}
