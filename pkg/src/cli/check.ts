import { existsSync } from "node:fs";
import type { Command } from "commander";
import { DEFAULT_PACK } from "../default-pack";
import { BylawError } from "../error";
import { createJob, type Job } from "../job";
import { CONFIG_FILE } from "../node/folders";
import { PolicySet } from "../policy-set";
import type { Baseline } from "./baseline";
import { BASELINE_FILE, type Config, otherThan, readConfig } from "./config";
import { addDocumentFlags, type DocumentFlags, readOptionsFrom } from "./document-flags";
import { documentPaths, readDocuments } from "./documents";
import { collect, collectCommaSeparated, collectJsonAssignment } from "./flag-values";
import { printNote } from "./output";
import {
  type Captured,
  CHECK_FORMATS,
  type CheckFormat,
  capture,
  captureFailure,
  collectOutput,
  emit,
  isCiFormat,
  type Output,
  refuseToOverwrite,
} from "./outputs";
import { withProgress } from "./progress";
import { type FormatFlag, formatOption } from "./report";
import { writeWhole } from "./write-whole";

const EXAMPLES_HELP = `
Examples:
  bylaw check infra --format github --output sarif=reports/bylaw.sarif
  bylaw check infra --update-baseline   # accept today's findings; from then on only new ones block`;

const EXIT_STATUS_HELP = `
Exit status:
  0  nothing blocks
  1  something blocks
  2  a policy, a document or the command could not be read, or there was nothing to check`;

export interface JudgingFlags extends DocumentFlags, FormatFlag {
  policy?: string[];
  pack?: string[];
  policyParam?: Record<string, unknown>;
  aliases?: string[];
  complete?: boolean;
  failOn?: string[];
}

interface CheckFlags extends Omit<JudgingFlags, "format"> {
  format: CheckFormat;
  output?: Output[];
  all?: boolean;
  baseline?: string | false;
  updateBaseline?: boolean;
}

export function addCheckCommand(program: Command): void {
  addJudgingFlags(program.command("check").description("judge documents against policies"), CHECK_FORMATS)
    .option(
      "--output <format=file>",
      "also write the report to a file, in any of those formats (repeatable)",
      collectOutput,
    )
    .option("--all", "list passes too")
    .option("--baseline <file>", `old findings, which do not block (default: ${BASELINE_FILE}, if it exists)`)
    .option("--no-baseline", "let old findings block too")
    .option("--update-baseline", "write this run's findings to the baseline, and keep the entries of other files")
    .addHelpText("after", EXAMPLES_HELP)
    .action(check);
}

/** Adds what every command that judges documents takes. */
export function addJudgingFlags(command: Command, formats?: readonly string[]): Command {
  return addPolicyAndDocumentFlags(command)
    .option("--fail-on <list>", "what blocks, such as deny,audit,unknown (default: deny)", collectCommaSeparated)
    .addOption(formatOption(formats))
    .addHelpText("after", EXIT_STATUS_HELP);
}

export function addPolicyAndDocumentFlags(command: Command): Command {
  command
    .option("--policy <path>", "a policy file, or a folder of them (repeatable)", collect)
    .option("--pack <name>", `a bundled pack (repeatable; with no policy or pack: ${DEFAULT_PACK})`, collect)
    .option("--policy-param <name=value>", "a value for a policy's parameter (repeatable)", collectJsonAssignment)
    .option("--aliases <file>", "a catalog of Azure's aliases (repeatable)", collect);
  return addDocumentFlags(command).option(
    "--complete",
    "the documents are all that exists, so a missing related resource is absent",
  );
}

async function check(paths: string[], flags: CheckFlags): Promise<void> {
  const outputs = [{ format: flags.format }, ...(flags.output ?? [])];
  refuseToOverwrite(outputs, [...paths, flags.config ?? CONFIG_FILE, flags.baseline || BASELINE_FILE]);
  const captured = await judge(paths, flags, outputs).catch(async (error: unknown) => {
    // Otherwise the files of an earlier run would stand for this one.
    const wanted = outputs.filter(({ format, file }) => file !== undefined || isCiFormat(format));
    await emit(captureFailure(error, wanted));
    throw error;
  });
  await emit(captured);
}

async function judge(paths: string[], flags: CheckFlags, outputs: Output[]): Promise<Captured> {
  const config = readConfig(flags.config);
  const baseline = await openBaseline(paths, flags, config);
  const ownOptions = { all: flags.all, evidence: baseline && true };
  const { policies, job } = await prepareJudging(paths, flags, ownOptions, {
    ...config,
    baseline: baseline?.path ?? config.baseline,
  });
  const described = outputs.some(({ format }) => isCiFormat(format)) ? policies.list() : [];
  const { update, captured } = await withProgress((onProgress) =>
    policies.check(
      job,
      (report) => ({ update: baseline?.apply(report), captured: capture(report, outputs, described) }),
      onProgress,
    ),
  );
  if (baseline?.updating) {
    if (update) await writeWhole(baseline.path, update.text);
    printNote(update?.note ?? `${baseline.path} was not updated, because the check is incomplete.`);
  }
  return captured;
}

async function openBaseline(paths: string[], flags: CheckFlags, config: Config): Promise<Baseline | undefined> {
  const updating = flags.updateBaseline === true;
  const path = flags.baseline ?? config.baseline ?? ((updating || existsSync(BASELINE_FILE)) && BASELINE_FILE);
  if (path === false && updating) throw new BylawError("--update-baseline cannot be used with --no-baseline");
  if (path === false) return undefined;
  const { Baseline } = await import("./baseline");
  return new Baseline(path, updating, documentPaths(paths, config));
}

export async function prepareJudging(
  paths: string[],
  flags: Omit<JudgingFlags, "format">,
  ownOptions: object,
  config = readConfig(flags.config),
): Promise<{ policies: PolicySet; job: Job }> {
  const policies = loadPolicies(flags, config);
  const failOn = flags.failOn ?? config.failOn;
  const options = { ...readOptionsFrom(flags, config), complete: flags.complete, failOn, ...ownOptions };
  const job = { ...createJob(await readDocuments(paths, config), options), config: config.file };
  return { policies, job };
}

function loadPolicies(flags: Omit<JudgingFlags, "format">, config: Config): PolicySet {
  const { policy = config.policies ?? [], pack = config.packs ?? [], aliases = config.aliases } = flags;
  const policyParameters = { ...config.policyParameters, ...flags.policyParam };
  const useDefault = policy.length === 0 && pack.length === 0;
  if (useDefault) printNote(`No --policy or --pack given: using the ${DEFAULT_PACK} pack.`);
  const packs = useDefault ? [DEFAULT_PACK] : pack;
  const policies = new PolicySet(
    { policies: policy, packs, aliases, policyParameters, effects: config.effects },
    otherThan(config),
  );
  // With no rules, everything would pass.
  if (policy.length > 0 && policies.list().length === 0)
    throw new BylawError(`no policies were found in ${policy.join(", ")}`);
  return policies;
}
