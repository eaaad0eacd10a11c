import packIndex from "generated:pack-index";
import type { Command } from "commander";
import { BylawError } from "../../api/error";
import { PolicySet } from "../../runtime/policy-set";
import type { PolicyInfo } from "../../types";
import { examplesHelp } from "../flags/help";
import { packOption, policyOption } from "../flags/shared";
import { escapeControls, prettyJson, printable, printReport } from "../output/print";
import { type FormatFlag, formatOption } from "../output/report";
import { nearest } from "../output/words";

interface PoliciesFlags extends FormatFlag {
  pack?: string[];
  policy?: string[];
}

interface Answer {
  json: unknown;
  text: string;
}

type FullPolicy = Omit<PolicyInfo, "parameters"> & { packs: string[]; parameters?: unknown; rule?: unknown };

export function addPoliciesCommand(program: Command): void {
  program
    .command("policies")
    .description("list the bundled packs, list policies, or show one in full")
    .argument("[name]", "a policy's name, or another tool's id for it")
    .addOption(packOption())
    .addOption(policyOption())
    .addOption(formatOption())
    .addHelpText("after", examplesHelp("bylaw policies", "bylaw policies --pack aws", "bylaw policies s3-versioning"))
    .action((name: string | undefined, flags: PoliciesFlags) => {
      const { json, text } = answer(name, flags);
      printReport(flags.format === "json" ? prettyJson(json) : escapeControls(text));
    });
}

function answer(name: string | undefined, { pack, policy }: PoliciesFlags): Answer {
  const isChosen = pack !== undefined || policy !== undefined;
  if (name === undefined && !isChosen) return listPacks();
  const policies = new PolicySet({ packs: isChosen ? pack : Object.keys(packIndex), policies: policy });
  return name === undefined ? listPolicies(policies.list()) : showPolicies(name, policies);
}

function listPacks(): Answer {
  const packs = Object.entries(packIndex).map(([name, policies]) => ({ name, policies: policies.length }));
  const rows = packs.map(({ name, policies }) => [name, String(policies)]);
  return { json: packs, text: table([["PACK", "POLICIES"], ...rows]) };
}

function listPolicies(policies: PolicyInfo[]): Answer {
  const rows = policies.map((it) => [it.name, it.severity ?? "-", it.effect ?? "-", it.displayName ?? ""]);
  return {
    json: policies,
    text: table([["NAME", "SEVERITY", "EFFECT", "TITLE"], ...rows.map((row) => row.map(printable))]),
  };
}

/** Another tool's id may belong to several policies. */
function showPolicies(wanted: string, policies: PolicySet): Answer {
  const all = policies.list();
  const idsOf = ({ name, alsoKnownAs }: PolicyInfo) => [name, ...alsoKnownAs];
  const found = all.flatMap((info, index): FullPolicy[] => {
    if (!idsOf(info).some((id) => id.toLowerCase() === wanted.toLowerCase())) return [];
    const { parameters, ...written } = policies.written(index);
    const packs = Object.keys(packIndex).filter((pack) => packIndex[pack]?.includes(info.name));
    return [{ ...info, packs, parameters, rule: written.policyRule ?? written.policyDefinitions ?? written }];
  });
  if (found.length > 0) return { json: found, text: found.map(describe).join("\n\n") };
  const isPack = Object.hasOwn(packIndex, wanted);
  const hint = isPack ? `; to list the pack, use --pack ${wanted}` : nearest(wanted, all.flatMap(idsOf));
  throw new BylawError(`there is no policy \`${wanted}\`${hint}`);
}

function describe(policy: FullPolicy): string {
  const block = (value: unknown) => (value ? `\n${JSON.stringify(value, null, 2)}`.replaceAll("\n", "\n  ") : "");
  const facts = Object.entries({
    severity: policy.severity,
    effect: policy.effect,
    packs: policy.packs.join(", "),
    why: policy.description?.trim(),
    fix: policy.fix?.trim(),
    "also known as": policy.alsoKnownAs.join(", "),
    parameters: block(policy.parameters),
    rule: block(policy.rule),
  });
  const lines = facts.flatMap(([label, text]) => (text ? `${label}:${text.startsWith("\n") ? "" : " "}${text}` : []));
  return [printable(`${policy.name}: ${policy.displayName}`), "", ...lines].join("\n");
}

function table(rows: string[][]): string {
  const widths = rows[0]?.map((_, at) => rows.reduce((widest, row) => Math.max(widest, row[at]?.length ?? 0), 0));
  const line = (row: string[]) => row.map((cell, at) => cell.padEnd(widths?.[at] ?? 0)).join("  ");
  return rows.map((row) => line(row).trimEnd()).join("\n");
}
