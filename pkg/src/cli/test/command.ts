import type { Command } from "commander";
import { BylawError } from "../../api/error";
import { nearestConfigs } from "../../node/config";
import { CONFIG_FILE } from "../../node/folders";
import { examplesHelp, exitStatusHelp } from "../flags/help";
import { aliasesOption, configOption } from "../flags/shared";
import { exitStatus } from "../output/exit-status";
import { printError, printNote, printReport } from "../output/print";
import { formatOption } from "../output/report";
import { runTests, type TestFlags, type TestRun } from "./run";
import type { Round } from "./watch";

const HELP = `
Tests go under \`tests\`, beside a policy's \`properties\`, or in NAME.test.yaml beside the policy NAME.json:
  version: 1                    # only in a test file
  tests:
    - name: no versioning
      expect: fail              # the worst verdict: fail, unknown, exempt, pass or not-applicable
      document: {Resources: {Logs: {Type: AWS::S3::Bucket}}}
    - name: the real stack
      expect: {Logs: pass}      # or a verdict for each resource
      files: [../stack.yaml]
A test may also have parameters (the policy's), documentParameters, anyParameters, context and complete.
${examplesHelp("bylaw test policies --coverage", "bylaw test --watch --filter versioning")}
${exitStatusHelp({
  clean: "every test passed",
  blocked: "a test failed",
  error: "a policy, a test or a sample could not be read, or no tests were found",
})}`;

export function addTestCommand(program: Command): void {
  program
    .command("test")
    .description("run policies on their sample documents, and compare the verdicts with those expected")
    .argument("[path...]", "policies, test files and folders (default: the config's policies, or the current folder)")
    .option("--filter <text>", "only the tests with this text in their name or their policy's")
    .option("--coverage", "name the conditions that no sample made both true and false")
    .option("--watch", "run again whenever a file changes")
    .addOption(aliasesOption())
    .addOption(configOption())
    .addOption(formatOption())
    .addHelpText("after", HELP)
    .action(async (paths: string[], flags: TestFlags) => {
      if (!flags.watch) return finishWith(runTests(paths, flags), flags);
      const { keepRunning } = await import("./watch");
      keepRunning(() => watchedRound(paths, flags));
    });
}

function finishWith({ output, summary }: TestRun, { filter }: TestFlags): void {
  const { tests, failed, errors } = summary;
  process.exitCode = exitStatus(errors > 0 || tests === 0, failed > 0);
  printReport(output);
  if (tests > 0 || errors > 0) return;
  printError(
    filter ? `no tests match \`${filter}\`` : "no tests were found; `bylaw test --help` shows how to write one",
  );
}

function watchedRound(paths: string[], flags: TestFlags): Round {
  const round = (sources: string[], print: () => void) => ({
    sources: [...sources, flags.config ?? nearestConfigs()[0] ?? CONFIG_FILE, ...(flags.aliases ?? [])],
    show() {
      if (flags.format === "text") console.clear();
      print();
      printNote("Watching for changes. Press Ctrl+C to stop.");
    },
  });
  try {
    const run = runTests(paths, flags);
    return round(run.sources, () => finishWith(run, flags));
  } catch (error) {
    if (!(error instanceof BylawError)) throw error;
    return round(paths, () => printError(error.message));
  }
}
