import { setFlagsFromString } from "node:v8";
import { type AddHelpTextContext, Command, CommanderError } from "commander";
import { version } from "../../../package.json";
import { BylawError, messageOf } from "../api/error";
import { CONFIG_FILE } from "../node/folders";
import { installedHost } from "../node/installed-host";
import { setHost } from "../runtime/host";
import { addCheckCommand } from "./commands/check";
import { addDiffCommand } from "./commands/diff";
import { addExplainCommand } from "./commands/explain";
import { addFixCommand } from "./commands/fix";
import { addIamCommand } from "./commands/iam";
import { addImportCommand } from "./commands/import";
import { addLintCommand } from "./commands/lint";
import { addPlaygroundCommand } from "./commands/playground";
import { addPoliciesCommand } from "./commands/policies";
import { addShowCommand } from "./commands/show";
import { ExitStatus } from "./output/exit-status";
import { printable, printError, printNote } from "./output/print";
import { nearest } from "./output/words";
import { addTestCommand } from "./test/command";
import { handleOutputErrors, writeStdout } from "./write/stdout";

const HELP = `
To start:
  bylaw check infra                     # judge a folder against the recommended pack
  bylaw policies                        # list the bundled packs
  bylaw check infra --policy rules      # judge it against your own policies
  bylaw check infra --update-baseline   # accept today's findings, and fail only on new ones

Settings can be kept in ${CONFIG_FILE}. For a command's flags and exit status: bylaw COMMAND --help`;

/** Commander answers `bylaw help TYPO` with the general help, and no word about the typo. */
function closingHelp({ error, command }: AddHelpTextContext): string {
  const [, wanted] = command.args;
  if (!error || wanted === undefined) return HELP;
  const names = command.commands.map((it) => it.name());
  return `\nerror: there is no command \`${printable(wanted)}\`${nearest(wanted, names)}`;
}

function createProgram(): Command {
  const program = new Command("bylaw")
    .description("Check infrastructure documents against policy before they are deployed.")
    .version(version)
    .configureOutput({ writeOut: writeStdout, writeErr: printNote })
    .addHelpText("after", closingHelp)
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
// By default V8 optimises so much of the WebAssembly module that a short run ends up waiting for the compiler.
setFlagsFromString("--wasm-tiering-budget=2000000000");
// Most functions are never called in one run.
setFlagsFromString("--wasm-lazy-validation");
createProgram().parseAsync().catch(handleFailure);
