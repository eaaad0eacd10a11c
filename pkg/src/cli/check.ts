import type { Command } from "commander";
import { DEFAULT_PACK } from "../default-pack";
import { BylawError } from "../error";
import { createJob, type Job } from "../job";
import { PolicySet } from "../policy-set";
import { type Config, otherThan, readConfig } from "./config";
import { addDocumentFlags, type DocumentFlags, readOptionsFrom } from "./document-flags";
import { readDocuments } from "./documents";
import { collect, collectCommaSeparated, collectJsonAssignment } from "./flag-values";
import { printNote } from "./output";
import { withProgress } from "./progress";
import { type FormatFlag, finishWith, formatOption, rendererFor } from "./report";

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

export function addCheckCommand(program: Command): void {
  addJudgingFlags(program.command("check").description("judge documents against policies"))
    .option("--all", "list passes too")
    .action(check);
}

/** Adds what every command that judges documents takes. */
export function addJudgingFlags(command: Command): Command {
  return addPolicyAndDocumentFlags(command)
    .option("--fail-on <list>", "what blocks, such as deny,audit,unknown (default: deny)", collectCommaSeparated)
    .addOption(formatOption())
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

async function check(paths: string[], flags: JudgingFlags & { all?: boolean }): Promise<void> {
  const { policies, job } = await prepareJudging(paths, flags, { all: flags.all });
  finishWith(await withProgress((onProgress) => policies.check(job, rendererFor(flags), onProgress)), "check");
}

export async function prepareJudging(
  paths: string[],
  flags: JudgingFlags,
  ownOptions: object,
): Promise<{ policies: PolicySet; job: Job }> {
  const config = readConfig(flags.config);
  const policies = loadPolicies(flags, config);
  const failOn = flags.failOn ?? config.failOn;
  const options = { ...readOptionsFrom(flags, config), complete: flags.complete, failOn, ...ownOptions };
  const job = { ...createJob(await readDocuments(paths, config), options), config: config.file };
  return { policies, job };
}

function loadPolicies(flags: JudgingFlags, config: Config): PolicySet {
  const { policy = config.policies ?? [], pack = config.packs ?? [], aliases } = flags;
  const policyParameters = { ...config.policyParameters, ...flags.policyParam };
  const useDefault = policy.length === 0 && pack.length === 0;
  if (useDefault) printNote(`No --policy or --pack given: using the ${DEFAULT_PACK} pack.`);
  const packs = useDefault ? [DEFAULT_PACK] : pack;
  const policies = new PolicySet({ policies: policy, packs, aliases, policyParameters }, otherThan(config));
  // With no rules, everything would pass.
  if (policy.length > 0 && policies.list().length === 0)
    throw new BylawError(`no policies were found in ${policy.join(", ")}`);
  return policies;
}
