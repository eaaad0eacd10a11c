import { setFlagsFromString } from "node:v8";
import { Command, CommanderError } from "commander";
import { version } from "../../../package.json";
import { BylawError, messageOf } from "../error";
import { setHost } from "../host";
import { installedHost } from "../node/installed-host";
import { addCheckCommand } from "./check";
import { addDiffCommand } from "./diff/command";
import { ExitStatus } from "./exit-status";
import { addExplainCommand } from "./explain";
import { addFixCommand } from "./fix";
import { addIamCommand } from "./iam";
import { addImportCommand } from "./import";
import { addLintCommand } from "./lint";
import { escapeControls, handleOutputErrors, printError } from "./output";
import { addPlaygroundCommand } from "./playground";
import { addPoliciesCommand } from "./policies";
import { addShowCommand } from "./show";
import { addTestCommand } from "./test/command";

function createProgram(): Command {
  const program = new Command("bylaw")
    .description("Check infrastructure documents against policy before they are deployed.")
    .version(version)
    .configureOutput({ outputError: (message, write) => write(escapeControls(message)) })
    .exitOverride();
  addCheckCommand(program);
  addExplainCommand(program);
  addFixCommand(program);
  addShowCommand(program);
  addTestCommand(program);
  addPoliciesCommand(program);
  addLintCommand(program);
  addDiffCommand(program);
  addIamCommand(program);
  addImportCommand(program);
  addPlaygroundCommand(program);
  return program;
}

function handleFailure(error: unknown): void {
  if (error instanceof CommanderError) {
    // Commander has printed the help, the version or the mistake already.
    process.exitCode = error.exitCode === 0 ? ExitStatus.clean : ExitStatus.error;
    return;
  }
  printError(error instanceof BylawError ? error.message : `unexpected failure: ${messageOf(error)}`);
  process.exitCode = ExitStatus.error;
}

setHost(installedHost);
handleOutputErrors();
// By default V8 optimises so much of the module that a short run ends up waiting for the compiler.
setFlagsFromString("--wasm-tiering-budget=200000000");
createProgram().parseAsync().catch(handleFailure);
