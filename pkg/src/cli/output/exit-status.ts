import type { Summary } from "../../types";

export const ExitStatus = { clean: 0, blocked: 1, error: 2 } as const;

/** The exit status of a run. An incomplete run is an error, even if it also has findings that block. */
export function exitStatus(isIncomplete: boolean, isBlocked = false): number {
  if (isIncomplete) return ExitStatus.error;
  return isBlocked ? ExitStatus.blocked : ExitStatus.clean;
}

export function exitStatusOf({ errors, resources, blocking }: Summary): number {
  return exitStatus(errors > 0 || resources === 0, blocking > 0);
}
