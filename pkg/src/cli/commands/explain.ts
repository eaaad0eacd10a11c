import type { Report } from "generated:glue";
import type { Command } from "commander";
import { examplesHelp } from "../flags/help";
import { addJudgingFlags, type JudgingFlags, prepareJudging } from "../flags/judging";
import { prettyJson, printNote, wantsColour } from "../output/print";
import { withProgress } from "../output/progress";
import { finishWith } from "../output/report";

interface ExplainFlags extends JudgingFlags {
  rule?: string;
  resource?: string;
}

const EXAMPLES = examplesHelp(
  "bylaw explain stack.yaml --resource Logs",
  "bylaw explain stack.yaml --policy policies --rule versioning",
);

export function addExplainCommand(program: Command): void {
  const command = program
    .command("explain")
    .description("show each rule as a tree, with the value that each condition saw")
    .option("--rule <name>", "only this policy, also where it does not apply")
    .option("--resource <name>", "only this resource, also with the policies that do not apply");
  addJudgingFlags(command.addHelpText("after", EXAMPLES)).action(explain);
}

async function explain(paths: string[], flags: ExplainFlags): Promise<void> {
  // It is not an error to ask about a policy and a resource that it does not apply to.
  const mustJudge = flags.rule === undefined && flags.resource === undefined;
  const ownOptions = { policy: flags.rule, resource: flags.resource, mustJudge };
  const { policies, job } = await prepareJudging(paths, flags, ownOptions);
  const render = (report: Report) => ({
    output: flags.format === "json" ? explanationsJson(report) : report.explanationText(wantsColour()),
    summary: report.summary(),
    hasResults: report.hasResults(),
  });
  const { output, summary, hasResults } = await withProgress((tell) => policies.explain(job, render, tell));
  finishWith({ output, summary }, "explain");
  if (summary.errors === 0 && summary.resources > 0 && !hasResults) printNote("No policy applies to these resources.");
}

function explanationsJson(report: Report): string {
  const { results, problems } = JSON.parse(report.json(false));
  return prettyJson({ explanations: results, problems });
}
