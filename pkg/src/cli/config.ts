import { parseConfig } from "generated:glue";
import { readdirSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { BylawError } from "../error";
import type { Input } from "../input";
import { readFile } from "../node/files";
import { CONFIG_SPELLINGS } from "../node/folders";
import { type Patterns, patternsIn } from "../node/ignores";
import type { Context, EngineOptions } from "../types";
import { settingsIn } from "./data-file";

export const BASELINE_FILE = "bylaw.baseline.json";

/** The settings of a config file, with paths that start from the current folder. */
export interface Config {
  /** The module reads the suppressions from the file itself, so that it can give their lines. */
  file?: Input;
  paths?: string[];
  policies?: string[];
  packs?: string[];
  policyParameters?: Record<string, unknown>;
  parameters?: Record<string, unknown>;
  context?: Context;
  failOn?: string[];
  aliases?: string[];
  effects?: EngineOptions["effects"];
  ignore?: Patterns;
  baseline?: string;
}

type Written = Omit<Config, "ignore"> & { ignore?: string[] };

export function configsHere(): string[] {
  return readdirSync(".").filter((name) => CONFIG_SPELLINGS.test(name));
}

function configHere(): string | undefined {
  const names = configsHere();
  if (names.length > 1) throw new BylawError(`${names.join(" and ")} are both here; keep one, or choose with --config`);
  return names[0];
}

/** The file that `--config` names, or else the current folder's if it has one. */
export function readConfig(path = configHere()): Config {
  if (path === undefined) return {};
  const file = readFile(path);
  const written = settingsIn(file, parseConfig) as object;
  const config: Written = Object.fromEntries(Object.entries(written).filter(([, value]) => value !== null));
  const beside = (relative: string) => (isAbsolute(relative) ? relative : join(dirname(path), relative));
  return {
    ...config,
    file,
    paths: config.paths?.map(beside),
    policies: config.policies?.map(beside),
    aliases: config.aliases?.map(beside),
    ignore: config.ignore && patternsIn(dirname(path), config.ignore),
    baseline: config.baseline && beside(config.baseline),
  };
}

/** A filter that leaves out the config file and baselines, which are neither documents nor policies. */
export function otherThan({ file, baseline }: Config): (input: Input) => boolean {
  const paths = [file?.name, baseline].flatMap((path) => (path ? resolve(path) : []));
  return ({ name }) => basename(name) !== BASELINE_FILE && !paths.some((path) => resolve(name) === path);
}
