import type { Command } from "commander";
import { createJob, readJob } from "../../runtime/job";
import { addDocumentFlags, type DocumentFlags, readOptionsFrom } from "../flags/documents";
import { examplesHelp, exitStatusHelp } from "../flags/help";
import { readConfig } from "../inputs/config";
import { readDocuments } from "../inputs/documents";
import { type FormatFlag, finishWith, formatOption, rendererFor } from "../output/report";

const HELP = `${examplesHelp("bylaw show stack.yaml", "bylaw show stack.yaml --param Env=prod --format json")}
${exitStatusHelp({
  clean: "the documents were read",
  error: "a document or the command could not be read, or there were no resources",
})}`;

export function addShowCommand(program: Command): void {
  const command = program.command("show").description("print the resources in documents as rules see them");
  addDocumentFlags(command).addOption(formatOption()).addHelpText("after", HELP).action(show);
}

async function show(paths: string[], flags: DocumentFlags & FormatFlag): Promise<void> {
  const config = readConfig(flags.config);
  const job = createJob(await readDocuments(paths, config), readOptionsFrom(flags, config));
  finishWith(readJob(job, rendererFor(flags)), "show");
}
