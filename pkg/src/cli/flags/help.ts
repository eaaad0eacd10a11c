import type { ExitStatus } from "../output/exit-status";

// Each of these is a paragraph for the end of a command's help.

export function examplesHelp(...commands: string[]): string {
  return ["\nExamples:", ...commands].join("\n  ");
}

export function exitStatusHelp({ clean, blocked, error }: Partial<Record<keyof typeof ExitStatus, string>>): string {
  const rows = [clean, blocked, error].flatMap((meaning, status) => (meaning ? `${status}  ${meaning}` : []));
  return ["\nExit status:", ...rows].join("\n  ");
}
