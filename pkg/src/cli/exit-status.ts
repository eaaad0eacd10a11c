import type { Summary } from "../types";

export const ExitStatus = { clean: 0, blocked: 1, error: 2 } as const;

export function exitStatusOf(summary: Summary): number {
  if (summary.errors > 0 || summary.resources === 0) return ExitStatus.error;
  return summary.blocking > 0 ? ExitStatus.blocked : ExitStatus.clean;
}
