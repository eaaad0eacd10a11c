import * as wasm from "generated:glue";
import { withCurrentTime } from "../../api/options";
import { bundledNames } from "../../inputs/packs";
import { host } from "../../runtime/host";
import { callWasm } from "../../runtime/instance";
import { readConfig } from "../inputs/config";
import { policyPaths } from "../inputs/policy-files";
import { wantsColour } from "../output/print";
import { testFiles } from "./files";

export interface TestFlags {
  config?: string;
  aliases?: string[];
  filter?: string;
  coverage?: boolean;
  format: "text" | "json";
  watch?: boolean;
}

export interface TestRun {
  output: string;
  summary: wasm.TestSummary;
  /** The files and folders whose change would make the output stale. */
  sources: string[];
}

export function runTests(named: string[], flags: TestFlags): TestRun {
  const config = readConfig(flags.config);
  const paths = policyPaths(named, config);
  const { aliases = config.aliases ?? [], filter, coverage = false } = flags;
  // From a subfolder, tests may use the samples that they may use from the top.
  const projectFolder = flags.config === undefined && config.file ? [config.file.name] : [];
  const files = testFiles(config, [...paths, ...(config.policies ?? []), ...projectFolder]);
  const options = withCurrentTime({
    paths,
    configPolicies: config.policies,
    aliases,
    filter,
    coverage,
    bundledNames,
    currentFolder: host.currentFolder?.(),
  });
  return callWasm(() => {
    const report = wasm.runTests(options, files);
    const run = {
      output: flags.format === "json" ? report.json() : report.text(wantsColour()),
      summary: report.summary(),
      sources: [paths.length > 0 ? paths : ".", config.policies ?? [], aliases, report.pathsUsed()].flat(),
    };
    report.free();
    return run;
  });
}
