import type { Command } from "commander";
import { BylawError } from "../../api/error";
import { STDIN_NAME } from "../../node/portable-path";
import { callWasm } from "../../runtime/instance";
import { examplesHelp, exitStatusHelp } from "../flags/help";
import { addPolicyAndDocumentFlags, type JudgingFlags, prepareJudging } from "../flags/judging";
import { readConfig } from "../inputs/config";
import { boundsOf, STDIN_PATH } from "../inputs/documents";
import { ExitStatus } from "../output/exit-status";
import { printNote } from "../output/print";
import { withProgress } from "../output/progress";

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
  // The config file may also name standard input.
  if (flags.write && job.documents.some(({ name }) => name === STDIN_NAME)) throw refusal;
  const { report, notes } = await withProgress((onProgress) => policies.fixWithNotes(job, onProgress));
  const { samplesAmong } = await import("../test/samples-among");
  const found = report.files.map(({ name }) => name).filter((name) => !paths.includes(name));
  const samples = new Set(samplesAmong(found, flags.policy ?? config.policies ?? [], config));

  const { printDiff, replaceFile } = await import("../write/fix-files");
  const inputs = new Map(job.documents.map((input) => [input.name, input]));
  const unwritten = new Set<string>();
  const bounds = boundsOf(paths, config);
  // Leave the samples of policy tests alone, since they fail on purpose.
  for (const file of report.files.filter(({ name }) => !samples.has(name))) {
    const input = inputs.get(file.name);
    if (!input || "unreadable" in input) continue;
    if (!flags.write) printDiff(input, file);
    else if (!(await replaceFile(input, file, bounds))) unwritten.add(file.name);
  }

  const lines = callWasm(() => {
    notes.skipFiles([...samples], "testSample");
    notes.skipFiles([...unwritten], "notWritten");
    return notes.intoLines(flags.write ? "write" : "diff");
  });
  for (const line of lines) printNote(line);
  const { errors, resources } = report.summary;
  if (errors > 0 || resources === 0 || unwritten.size > 0) process.exitCode = ExitStatus.error;
}
