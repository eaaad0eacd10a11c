import { compactJson, createJob, type Job } from "../../job";
import { PolicySet } from "../../policy-set";
import type { CheckReport, Context, Problem, Source } from "../../types";
import { type Config, otherThan, readConfig } from "../config";
import { readOptionsFrom } from "../document-flags";
import { readDocuments } from "../documents";
import { withProgress } from "../progress";
import type { DiffFlags } from "./command";
import { flipsBetween, isNewlyBlocking, isNoLongerBlocking, type Judged } from "./flips";
import { isKnownButForPlace } from "./ids";
import { type Inventory, inventoryOf } from "./inventory";
import { matchObjects, objectChanges } from "./objects";
import { pairUp } from "./pairing";
import { resolveReferences } from "./references";
import type { DiffProblem, PolicyDiff, PolicyObject } from "./types";
import { isUnknown, partsOf } from "./values";

interface Settings {
  flags: DiffFlags;
  config: Config;
  context: Context;
}

interface Side extends Inventory {
  path: string;
  policies: PolicySet;
}

/** A side as it is judged: with the built-ins that it borrows, and without those that only came with an export. */
interface ReadySide {
  policies: PolicySet;
  problems: Problem[];
  gaps: Set<string>;
}

export async function comparePolicies(
  oldPath: string,
  newPath: string,
  paths: string[],
  flags: DiffFlags,
): Promise<PolicyDiff> {
  const config = readConfig(flags.config);
  const options = readOptionsFrom(flags, config);
  const settings = { flags, config, context: options.context ?? {} };
  // Both are compiled before either is listed: the module's memory grows slowly once the heap is large.
  const [oldSet, newSet] = [compile([oldPath], [], settings), compile([newPath], [], settings)];
  const before = { path: oldPath, policies: oldSet, ...inventoryOf(oldSet, settings.context) };
  const after = { path: newPath, policies: newSet, ...inventoryOf(newSet, settings.context) };

  const matching = matchObjects(before.objects, after.objects);
  const builtIns = [...before.objects, ...after.objects].filter(({ builtIn }) => builtIn);
  const objects = objectChanges(matching, {
    context: settings.context,
    secrets: new Set([...before.secrets, ...after.secrets]),
    builtIns: new Set(builtIns.map(({ name }) => name.toLowerCase())),
  });
  const count = (change: string) => objects.filter((object) => object.change === change).length;
  const [created, changed, removed] = [count("created"), count("changed"), count("removed")];
  const summary = { created, changed, removed, unchanged: matching.pairs.length - changed };
  const diff = { version: 1 as const, objects, keptBuiltIns: matching.kept.map(({ name }) => name) };

  // A tenant with no assignment enforces nothing, so the first assignment of a definition is a change.
  const isIdleTenant = !assigns(before) && assigns(after) && before.objects.some(({ exported }) => exported);
  const dormant = paths.length === 0 || assigns(before) ? [] : isIdleTenant ? before.objects : matching.kept;
  const [older, newer] = [makeReady(before, after, dormant, settings), makeReady(after, before, [], settings)];
  if (paths.length === 0) {
    // A problem with no place is about evaluation.
    const located = ({ problems }: ReadySide) => problems.filter(({ location }) => location.file).map(asWarning);
    return { ...diff, flips: [], problems: merged(located(older), located(newer)), summary };
  }

  const checkOptions = { ...options, complete: flags.complete, failOn: flags.failOn ?? config.failOn, all: true };
  const job = { ...createJob(await readDocuments(paths, config), checkOptions), config: config.file };
  const [was, is] = [await judge(older, job), await judge(newer, job)];
  const flips = flipsBetween(was, is);
  const problems = merged(
    [...was.problems, ...(isIdleTenant ? [] : unassignedWarning(before, after))],
    [...is.problems, ...unassignedWarning(after, before)],
  );
  const totals = {
    resources: is.summary.resources,
    flips: flips.length,
    newlyBlocking: flips.filter(isNewlyBlocking).length,
    noLongerBlocking: flips.filter(isNoLongerBlocking).length,
  };
  return { ...diff, flips, problems, summary: { ...summary, ...totals } };
}

function compile(sources: (string | Source)[], dormant: PolicyObject[], { flags, config }: Settings): PolicySet {
  const policyParameters = { ...config.policyParameters, ...flags.policyParam };
  const names = dormant.map(({ name }) => name);
  return new PolicySet({ policies: sources, aliases: flags.aliases, policyParameters }, otherThan(config), names);
}

function makeReady(side: Side, other: Side, dormant: PolicyObject[], settings: Settings): ReadySide {
  const { borrowed, gaps } = resolveReferences(side.objects, other.objects);
  const ready = (policies: PolicySet, problems: Problem[]) => ({
    policies,
    gaps,
    problems: [...problems, ...unknownWarnings(side)],
  });
  if (borrowed.length === 0 && dormant.length === 0) return ready(side.policies, side.problems);
  const value = borrowed.map(({ name, fields: { id, ...properties } }) => ({ name, id, properties }));
  const policies = compile([side.path, { name: `the built-ins of ${other.path}`, value }], dormant, settings);
  return ready(policies, inventoryOf(policies, settings.context).problems);
}

async function judge(side: ReadySide, job: Job): Promise<Judged & CheckReport> {
  const report: CheckReport = JSON.parse(await withProgress((tell) => side.policies.check(job, compactJson, tell)));
  const ofPolicies = new Set(side.problems.map(problemKey));
  const ofDocuments = report.problems.filter((problem) => !ofPolicies.has(problemKey(problem)));
  return { ...report, gaps: side.gaps, problems: [...side.problems.map(asWarning), ...ofDocuments] };
}

function assigns({ objects }: Side): boolean {
  return objects.some(({ kind }) => kind === "assignment");
}

function unassignedWarning(side: Side, other: Side): Problem[] {
  if (assigns(side) || !assigns(other) || side.objects.length === 0) return [];
  const message = "it has no assignments, so each of its policies was applied everywhere";
  return [{ severity: "warning", message, location: { file: side.path } }];
}

function unknownWarnings({ objects, hasUnknowns }: Side): Problem[] {
  return (hasUnknowns ? objects : []).flatMap(({ name, fields, location }): Problem[] => {
    const first = [...partsOf(fields)].filter(isUnknown).find(({ $unknown }) => !isKnownButForPlace($unknown));
    const message = `\`${name}\` has a value that is not known, \`${first?.$unknown}\`, so only its expression was compared`;
    return first ? [{ severity: "warning", message, location }] : [];
  });
}

/** A mistake in a policy has stopped the run by now. What is left is a policy that was named but not supplied. */
function asWarning(problem: Problem): Problem {
  return { ...problem, severity: "warning" };
}

function problemKey({ message, location }: Problem): string {
  return JSON.stringify([message, location.file, location.line, location.column]);
}

function merged(before: Problem[], after: Problem[]): DiffProblem[] {
  const { pairs, removed, added } = pairUp(before, after, [problemKey]);
  return [
    ...pairs.map(([, problem]) => problem),
    ...removed.map((problem) => ({ ...problem, side: "old" as const })),
    ...added.map((problem) => ({ ...problem, side: "new" as const })),
  ];
}
