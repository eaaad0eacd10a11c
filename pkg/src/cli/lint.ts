import { lint } from "generated:glue";
import type { Command } from "commander";
import { BylawError } from "../error";
import { host } from "../host";
import { toWasmSources } from "../input";
import { CONFIG_FILE } from "../node/folders";
import { loadPacks } from "../packs";
import { callWasm } from "../runtime";
import { loadSources } from "../sources";
import { type Config, otherThan, readConfig } from "./config";
import { ExitStatus } from "./exit-status";
import { collect } from "./flag-values";
import type { LintFinding } from "./lint-report";
import { escapeControls, printReport, wantsColour } from "./output";
import { type FormatFlag, formatOption } from "./report";

const HELP = `
Finds rules that never or always fire, unused parameters, misspelt CloudFormation
types and properties, aliases that the catalog lacks, and [*] where "some member"
was meant. A policy accepts a finding with metadata.lintIgnore: [CODE].

Examples:
  bylaw lint rules
  bylaw lint rules --azure --aliases aliases.json

Exit status:
  0  nothing was found, or only warnings
  1  an error was found
  2  a file or the command could not be read, or there was no policy`;

const TEST_FILE = /\.test\.(ya?ml|json)$/;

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
    .argument("[path...]", "policy files and folders (default: the config file's policies)")
    .option("--pack <name>", "a bundled pack (repeatable)", collect)
    .option("--aliases <file>", "a catalog of Azure's aliases to check against (repeatable)", collect)
    .option("--azure", "also report what Azure would refuse: Bylaw's additions, and its own limits")
    .option("--config <file>", `a config file (default: ${CONFIG_FILE}, if the current folder has one)`)
    .addOption(formatOption())
    .addHelpText("after", HELP)
    .action(lintPolicies);
}

async function lintPolicies(given: string[], flags: LintFlags): Promise<void> {
  const { loadSchemas } = await import("./lint-schemas");
  const { lintReport, lintText } = await import("./lint-report");
  const config: Config & { aliases?: string[] } = readConfig(flags.config);
  const paths = given.length > 0 || flags.pack ? given : (config.policies ?? []);
  const policies = loadSources(paths, "policies")
    .filter(otherThan(config))
    .filter(({ name }) => !TEST_FILE.test(name));
  const packs = loadPacks(flags.pack ?? []);
  const aliases = loadSources(flags.aliases ?? config.aliases ?? [], "aliases");
  if (policies.length + packs.length === 0) {
    const why = paths.length > 0 ? `no policies were found in ${paths.join(", ")}` : "name a policy file or a folder";
    throw new BylawError(`nothing to lint: ${why}`);
  }

  const [open, schemaOf] = [host.openerFor?.(policies), loadSchemas()];
  const found: { policies: number; findings: LintFinding[] } = JSON.parse(
    callWasm(() =>
      lint(toWasmSources(policies, open), toWasmSources(packs), toWasmSources(aliases), schemaOf, flags.azure === true),
    ),
  );
  const report = lintReport(found.findings, found.policies);
  if ([...policies, ...aliases].some((input) => "unreadable" in input)) process.exitCode = ExitStatus.error;
  else process.exitCode = report.summary.errors > 0 ? ExitStatus.blocked : ExitStatus.clean;
  printReport(
    flags.format === "json" ? escapeControls(JSON.stringify(report, null, 2)) : lintText(report, wantsColour()),
  );
}
