import type { Command } from "commander";
import { createJob, readJob } from "../job";
import { readConfig } from "./config";
import { addDocumentFlags, type DocumentFlags, readOptionsFrom } from "./document-flags";
import { readDocuments } from "./documents";
import { type FormatFlag, finishWith, formatOption, rendererFor } from "./report";

export function addShowCommand(program: Command): void {
  const command = program.command("show").description("print the resources in documents as rules see them");
  addDocumentFlags(command).addOption(formatOption()).action(show);
}

async function show(paths: string[], flags: DocumentFlags & FormatFlag): Promise<void> {
  const config = readConfig(flags.config);
  const job = createJob(await readDocuments(paths, config), readOptionsFrom(flags, config));
  finishWith(readJob(job, rendererFor(flags)), "show");
}
