import { type Command, Option } from "commander";
import type { JudgingFlags } from "../check";
import { addDeploymentFlags } from "../document-flags";
import { ExitStatus } from "../exit-status";
import { collect, collectCommaSeparated, collectJsonAssignment } from "../flag-values";
import { printError, printReport } from "../output";

const FORMAT_NAMES = ["text", "json", "markdown"] as const;

const HELP = `
Each side is a tenant's export, a file or folder of policies, ARM templates or Salt states.
NEW is the whole of what is wanted: what it lacks is removed, except Azure's built-ins.

Examples:
  bylaw diff export/ policy/
  bylaw diff export/ policy/ main.json --subscription ID --resource-group shop --format markdown

Exit status:
  0  nothing blocks that did not block before
  1  a result that did not block now blocks
  2  a policy, a document or the command could not be read, or the documents hold no resources`;

export interface DiffFlags extends Omit<JudgingFlags, "policy" | "pack" | "format"> {
  format: (typeof FORMAT_NAMES)[number];
}

export function addDiffCommand(program: Command): void {
  const command = program
    .command("diff")
    .description("show what a change to policies would do before it is rolled out")
    .argument("<old>", "the policies as they are: a file or a folder")
    .argument("<new>", "the policies as they would be")
    .argument("[documents...]", "files and folders to judge under both, or - for standard input")
    .option("--policy-param <name=value>", "a value for a policy's parameter (repeatable)", collectJsonAssignment)
    .option("--aliases <file>", "a catalog of Azure's aliases (repeatable)", collect);
  addDeploymentFlags(command)
    .option("--complete", "the documents are all that exists, so a missing related resource is absent")
    .option("--fail-on <list>", "what blocks, such as deny,audit,unknown (default: deny)", collectCommaSeparated)
    .addOption(new Option("--format <format>", "how to print the diff").choices(FORMAT_NAMES).default("text"))
    .addHelpText("after", HELP)
    .action(diff);
}

async function diff(oldPath: string, newPath: string, documents: string[], flags: DiffFlags): Promise<void> {
  const [{ comparePolicies }, { FORMATS }] = await Promise.all([import("./compare"), import("./render")]);
  const found = await comparePolicies(oldPath, newPath, documents, flags);
  const isUnreadable = found.problems.some(({ severity }) => severity === "error");
  const isEmpty = found.summary.resources === 0;
  if (isUnreadable || isEmpty) process.exitCode = ExitStatus.error;
  else process.exitCode = found.summary.newlyBlocking ? ExitStatus.blocked : ExitStatus.clean;
  printReport(FORMATS[flags.format](found));
  if (isEmpty && !isUnreadable) printError("nothing to judge: no resources were found");
}
