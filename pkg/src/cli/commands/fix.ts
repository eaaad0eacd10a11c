import type { Command } from "commander";
import { BylawError } from "../../api/error";
import type { RawFixReport } from "../../api/fix";
import { STDIN_NAME } from "../../node/portable-path";
import type { Fixed, LeftUnfixed } from "../../types";
import { examplesHelp, exitStatusHelp } from "../flags/help";
import { addPolicyAndDocumentFlags, type JudgingFlags, prepareJudging } from "../flags/judging";
import { readConfig } from "../inputs/config";
import { boundsOf, STDIN_PATH } from "../inputs/documents";
import { ExitStatus } from "../output/exit-status";
import { printable, printError, printNote } from "../output/print";
import { withProgress } from "../output/progress";
import { counted, place, problemLine } from "../output/words";

const HELP = `
It makes the changes of failing modify and append policies, and the metadata.fixOperations of
any other. The diff goes to standard output, and what was left and why to standard error.
${examplesHelp("bylaw fix template.yaml --pack aws", "bylaw fix infra --policy policies --rule require-owner-tag --write")}
${exitStatusHelp({
  clean: "it ran, whether or not anything was fixed or left; use `bylaw check` as a gate",
  error:
    "a policy, a document or the command could not be read, a file could not be written, or there was nothing to fix",
})}`;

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
  const config = readConfig(flags.config);
  const { policies, job } = await prepareJudging(
    paths,
    flags,
    { policy: flags.rule, resource: flags.resource },
    config,
  );
  // A config file may name it too.
  if (flags.write && job.documents.some(({ name }) => name === STDIN_NAME)) throw refusal;
  const report = await withProgress((onProgress) => policies.fix(job, onProgress));
  const { samplesAmong } = await import("../test/samples-among");
  const found = report.files.map(({ name }) => name).filter((name) => !paths.includes(name));
  const samples = new Set(samplesAmong(found, flags.policy ?? config.policies ?? [], config));
  // A sample that fails does so on purpose.
  const planned = leaving(report, samples, "the file is a test's sample; name it to have it fixed");

  const { printDiff, replaceFile } = await import("../write/fix-files");
  const inputs = new Map(job.documents.map((input) => [input.name, input]));
  const unwritten = new Set<string>();
  const bounds = boundsOf(paths, config);
  for (const file of planned.files) {
    const input = inputs.get(file.name);
    if (!input || "unreadable" in input) continue;
    if (!flags.write) printDiff(input, file);
    else if (!(await replaceFile(input, file, bounds))) unwritten.add(file.name);
  }

  const { files, fixed, left, problems, summary } = leaving(planned, unwritten, "the file was not written");
  for (const problem of problems) printNote(problemLine(problem));
  if (flags.write) for (const entry of fixed) printNote(printable(`fixed ${subject(entry)}`));
  for (const entry of left) printNote(printable(`left ${subject(entry)}: ${entry.reason}`));
  if (summary.resources > 0) printNote(closingLine(fixed.length, files.length, left.length, flags));
  else if (summary.errors === 0) printError("nothing to fix: no resources were found");
  if (summary.errors > 0 || summary.resources === 0 || unwritten.size > 0) process.exitCode = ExitStatus.error;
}

/** The report with the fixes of some files counted as left. */
function leaving(report: RawFixReport, files: Set<string>, reason: string): RawFixReport {
  const undone = report.fixed.filter(({ location }) => files.has(location.file));
  return {
    ...report,
    files: report.files.filter(({ name }) => !files.has(name)),
    fixed: report.fixed.filter(({ location }) => !files.has(location.file)),
    left: [...report.left, ...undone.map((entry) => ({ ...entry, reason }))],
  };
}

function subject({ location, resource, policy }: Fixed | LeftUnfixed): string {
  return `${place(location)} ${resource.name} (${policy})`;
}

function closingLine(fixes: number, files: number, left: number, { write }: FixFlags): string {
  if (fixes + left === 0 && !write) return "No failing policy has a fix to make.";
  const counts = `${counted(fixes, "fix", "fixes")} in ${counted(files, "file")}`;
  if (write) return `Made ${counts}; ${left} left.`;
  return `Would make ${counts}; ${left} left.${fixes > 0 ? " Run with --write to make them." : ""}`;
}
