// A version 1 entry lists the fields that its rule read. Some bundled rules read other fields now, so their findings
// are compared as the condition that wrote the entry sees them.
import type { Report } from "generated:glue";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Input, textInput, toWasmSources } from "../../inputs/input";
import { callWasm } from "../../runtime/instance";
import { type Job, runJob } from "../../runtime/job";
import { compile, type PolicySet } from "../../runtime/policy-set";
import type { Entry } from "./entry";

interface Definition {
  name: string;
  properties: { policyRule: { if: unknown } };
}

/** Judges the job again with those conditions, if any entry needs them. It cannot run inside another call. */
export function withVersion1Rules<T>(
  entries: Entry[],
  { sources }: PolicySet,
  job: Job,
  read: (report: Report) => T,
): T | undefined {
  const wanted = new Set(entries.filter(({ version }) => version === 1).map(({ policy }) => policy));
  if (wanted.size === 0) return undefined;
  // The file ships beside the bundle. It holds the `if` of each policy that has changed since version 1 was written.
  const stored = JSON.parse(readFileSync(join(__dirname, "version-1-conditions.json"), "utf8"));
  const conditions = new Map(Object.entries(stored).filter(([name]) => wanted.has(name)));
  if (conditions.size === 0) return undefined;

  const packs = sources.packs.map((pack) => withConditions(pack, conditions));
  const engine = callWasm(() => compile({ ...sources, packs }));
  return runJob(
    job,
    (documents, parameterFiles, options) =>
      engine.check(documents, parameterFiles, options, undefined, job.config && toWasmSources([job.config])),
    read,
  );
}

function withConditions(pack: Input, conditions: Map<string, unknown>): Input {
  if ("unreadable" in pack) return pack;
  const definitions: Definition[] = JSON.parse(Buffer.from(pack.utf8).toString());
  for (const { name, properties } of definitions) {
    properties.policyRule.if = conditions.get(name) ?? properties.policyRule.if;
  }
  return textInput(pack.name, JSON.stringify(definitions), pack.info);
}
