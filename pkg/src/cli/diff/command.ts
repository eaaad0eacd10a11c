import type { Command } from "commander";
import { addDeploymentFlags } from "../flags/documents";
import { examplesHelp, exitStatusHelp } from "../flags/help";
import type { JudgingFlags } from "../flags/judging";
import { aliasesOption, completeOption, failOnOption, policyParamOption, rolesOption } from "../flags/shared";
import { exitStatus } from "../output/exit-status";
import { printError, printReport } from "../output/print";
import { formatOption } from "../output/report";

const FORMAT_NAMES = ["text", "json", "markdown"] as const;

const HELP = `
Each side is a tenant's export, a file or folder of policies, ARM templates or Salt states.
NEW is the whole of what is wanted: what it lacks is removed, except Azure's built-ins.
Verdicts are compared only on the documents that are named here.
${examplesHelp("bylaw diff export/ policy/", "bylaw diff export/ policy/ main.json --subscription ID --resource-group shop --format markdown")}
${exitStatusHelp({
  clean: "nothing blocks that did not block before",
  blocked: "a result that did not block now blocks",
  error:
    "a policy, a document or the command could not be read, neither side has a policy, the documents hold no resources, or the change assigns a policy that was not supplied",
})}`;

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
    .addOption(policyParamOption())
    .addOption(aliasesOption())
    .addOption(rolesOption());
  addDeploymentFlags(command)
    .addOption(completeOption())
    .addOption(failOnOption())
    .addOption(formatOption(FORMAT_NAMES))
    .addHelpText("after", HELP)
    .action(diff);
}

async function diff(oldPath: string, newPath: string, documents: string[], flags: DiffFlags): Promise<void> {
  const [{ comparePolicies }, { FORMATS }] = await Promise.all([import("./compare"), import("./render")]);
  const found = await comparePolicies(oldPath, newPath, documents, flags);
  const isUnreadable = found.problems.some(({ severity }) => severity === "error");
  const isEmpty = found.summary.resources === 0;
  process.exitCode = exitStatus(isUnreadable || isEmpty, Boolean(found.summary.newlyBlocking));
  printReport(FORMATS[flags.format](found));
  if (isEmpty && !isUnreadable) printError("nothing to judge: no resources were found");
}
