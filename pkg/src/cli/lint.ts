import { lint } from "generated:glue";
import type { Command } from "commander";
import { BylawError } from "../error";
import { host } from "../host";
import { toWasmSources } from "../input";
import { loadPacks } from "../packs";
import { callWasm } from "../runtime";
import { loadSources } from "../sources";
import { otherThan, readConfig } from "./config";
import { exitStatus } from "./exit-status";
import { examplesHelp, exitStatusHelp } from "./help";
import type { LintFinding } from "./lint-report";
import { prettyJson, printReport, wantsColour } from "./output";
import { policyPaths, searchCurrentFolder, testedStem } from "./policy-files";
import { type FormatFlag, formatOption } from "./report";
import { aliasesOption, configOption, packOption } from "./shared-flags";

const HELP = `
Finds rules that never or always fire, unused parameters, misspelt CloudFormation
types and properties, aliases that the catalog lacks, and [*] where "some member"
was meant. A policy accepts a finding with metadata.lintIgnore: [CODE].
${examplesHelp("bylaw lint rules", "bylaw lint rules --azure --aliases aliases.json")}
${exitStatusHelp({
  clean: "nothing was found, or only warnings",
  blocked: "an error was found",
  error: "a file or the command could not be read, or there was no policy",
})}`;

interface LintFlags extends FormatFlag {
  pack?: string[];
  aliases?: string[];
  azure?: boolean;
  config?: string;
}

export function addLintCommand(program: Command): void {
  program
    .command("lint")
    .description("find mistakes in policies")
    .argument("[path...]", "policy files and folders (default: the config's policies, or the current folder)")
    .addOption(packOption())
    .addOption(aliasesOption())
    .option("--azure", "also report what Azure would refuse: Bylaw's additions, and its own limits")
    .addOption(configOption())
    .addOption(formatOption())
    .addHelpText("after", HELP)
    .action(lintPolicies);
}

async function lintPolicies(given: string[], flags: LintFlags): Promise<void> {
  const { loadSchemas } = await import("./lint-schemas");
  const { lintReport, lintText } = await import("./lint-report");
  const config = readConfig(flags.config);
  const paths = flags.pack ? given : policyPaths(given, config);
  const policies = (paths.length > 0 || flags.pack ? loadSources(paths, "policies") : searchCurrentFolder())
    .filter(otherThan(config))
    .filter(({ name }) => testedStem(name) === undefined);
  const packs = loadPacks(flags.pack ?? []);
  const aliases = loadSources(flags.aliases ?? config.aliases ?? [], "aliases");
  const nothing = new BylawError(`nothing to lint: no policies were found in ${paths.join(", ") || "this folder"}`);
  if (policies.length + packs.length === 0) throw nothing;

  const [open, schemaOf] = [host.openerFor?.(policies), loadSchemas()];
  const found: { policies: number; findings: LintFinding[] } = JSON.parse(
    callWasm(() =>
      lint(toWasmSources(policies, open), toWasmSources(packs), toWasmSources(aliases), schemaOf, flags.azure === true),
    ),
  );
  if (found.policies + found.findings.length === 0) throw nothing;
  const report = lintReport(found.findings, found.policies);
  const isUnreadable = [...policies, ...aliases].some((input) => "unreadable" in input);
  process.exitCode = exitStatus(isUnreadable, report.summary.errors > 0);
  printReport(flags.format === "json" ? prettyJson(report) : lintText(report, wantsColour()));
}
