import type { Command } from "commander";
import { BylawError } from "../error";
import type { Fixed, LeftUnfixed, Location } from "../types";
import { addPolicyAndDocumentFlags, type JudgingFlags, prepareJudging } from "./check";
import { STDIN_NAME, STDIN_PATH } from "./documents";
import { ExitStatus } from "./exit-status";
import { printable, printError, printNote } from "./output";
import { withProgress } from "./progress";

const HELP = `
It makes the changes of failing modify and append policies, and the metadata.fixOperations of
any other. The diff goes to standard output, and what was left and why to standard error.

Examples:
  bylaw fix template.yaml --pack aws
  bylaw fix infra --policy policies --rule require-owner-tag --write

Exit status:
  0  it ran, whether or not anything was fixed or left; use \`bylaw check\` as a gate
  2  a policy, a document or the command could not be read, a file could not be written,
     or there was nothing to fix`;

interface FixFlags extends JudgingFlags {
  write?: boolean;
  rule?: string;
  resource?: string;
}

export function addFixCommand(program: Command): void {
  const command = program
    .command("fix")
    .description("edit documents so that failing policies pass")
    .option("--write", "replace the files instead of printing a diff")
    .option("--rule <name>", "only this policy")
    .option("--resource <name>", "only this resource");
  addPolicyAndDocumentFlags(command).addHelpText("after", HELP).action(fix);
}

async function fix(paths: string[], flags: FixFlags): Promise<void> {
  const refusal = new BylawError("--write cannot replace standard input; name a file, or leave --write out");
  if (flags.write && paths.includes(STDIN_PATH)) throw refusal;
  const { policies, job } = await prepareJudging(paths, flags, { policy: flags.rule, resource: flags.resource });
  // A config file may name it too.
  if (flags.write && job.documents.some(({ name }) => name === STDIN_NAME)) throw refusal;
  const { files, fixed, left, problems, summary } = await withProgress((onProgress) => policies.fix(job, onProgress));

  const { printDiff, replaceFile } = await import("./fix-files");
  const inputs = new Map(job.documents.map((input) => [input.name, input]));
  const unwritten = new Set<string>();
  for (const file of files) {
    const input = inputs.get(file.name);
    if (!input || "unreadable" in input) continue;
    if (!flags.write) printDiff(input, file);
    else if (!replaceFile(input, file)) unwritten.add(file.name);
  }

  const made = fixed.filter(({ location }) => !unwritten.has(location.file));
  for (const { severity, message, location } of problems) {
    printNote(printable(`${severity}: ${location.file ? `${place(location)}: ` : ""}${message}`));
  }
  if (flags.write) for (const entry of made) printNote(printable(`fixed ${subject(entry)}`));
  for (const entry of left) printNote(printable(`left ${subject(entry)}: ${entry.reason}`));
  if (summary.resources > 0) printNote(closingLine(made.length, files.length - unwritten.size, left.length, flags));
  else if (summary.errors === 0) printError("nothing to fix: no resources were found");
  if (summary.errors > 0 || summary.resources === 0 || unwritten.size > 0) process.exitCode = ExitStatus.error;
}

function place({ file, line, column }: Location): string {
  return [file, line, column].filter((part) => part !== undefined).join(":");
}

function subject({ location, resource, policy }: Fixed | LeftUnfixed): string {
  return `${place(location)} ${resource.name} (${policy})`;
}

function closingLine(fixes: number, files: number, left: number, { write }: FixFlags): string {
  if (fixes + left === 0 && !write) return "No failing policy has a fix to make.";
  const counts = `${fixes} ${fixes === 1 ? "fix" : "fixes"} in ${files} ${files === 1 ? "file" : "files"}`;
  if (write) return `Made ${counts}; ${left} left.`;
  return `Would make ${counts}; ${left} left.${fixes > 0 ? " Run with --write to make them." : ""}`;
}
