import { BylawError } from "../../api/error";
import { compactJson, createJob, type Job } from "../../runtime/job";
import { PolicySet } from "../../runtime/policy-set";
import type { CheckReport, Context, Problem, Source } from "../../types";
import { readOptionsFrom } from "../flags/documents";
import { type Config, otherThan, readConfig } from "../inputs/config";
import { readDocuments } from "../inputs/documents";
import { withProgress } from "../output/progress";
import type { DiffFlags } from "./command";
import { flipsBetween, isNewlyBlocking, isNoLongerBlocking, type Judged } from "./flips";
import { isKnownButForPlace } from "./ids";
import { type Inventory, inventoryOf } from "./inventory";
import { matchObjects, objectChanges } from "./objects";
import { pairUp } from "./pairing";
import { resolveReferences } from "./references";
import type { DiffProblem, ObjectChange, PolicyDiff, PolicyObject } from "./types";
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
  if (before.objects.length + after.objects.length === 0) {
    throw new BylawError(`no policies were found in ${oldPath} or ${newPath}`);
  }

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
    [...is.problems.map(blamingTheChange(older, newer, objects)), ...unassignedWarning(after, before)],
  );
  const totals = {
    resources: is.summary.resources,
    flips: flips.length,
    newlyBlocking: flips.filter(isNewlyBlocking).length,
    noLongerBlocking: flips.filter(isNoLongerBlocking).length,
  };
  return { ...diff, flips, problems, summary: { ...summary, ...totals } };
}

function compile(
  sources: (string | Source)[],
  dormant: PolicyObject[],
  { flags, config }: Settings,
  effects?: object,
): PolicySet {
  const policyParameters = { ...config.policyParameters, ...flags.policyParam };
  const names = dormant.map(({ name }) => name);
  return new PolicySet(
    {
      policies: sources,
      aliases: flags.aliases ?? config.aliases,
      roles: flags.roles ?? config.roles,
      policyParameters,
      effects,
    },
    otherThan(config),
    names,
  );
}

function makeReady(side: Side, other: Side, dormant: PolicyObject[], settings: Settings): ReadySide {
  const { borrowed, gaps } = resolveReferences(side.objects, other.objects);
  const ready = (policies: PolicySet, problems: Problem[]) => ({
    policies,
    gaps,
    problems: [...problems, ...unknownWarnings(side)],
  });
  // The config's effects may also be for packs, or for policies that only the other side has.
  const names = new Set([...side.objects, ...borrowed].map(({ name }) => name.toLowerCase()));
  const effects = Object.entries(settings.config.effects ?? {}).filter(([name]) => names.has(name.toLowerCase()));
  if (borrowed.length + dormant.length + effects.length === 0) return ready(side.policies, side.problems);
  const value = borrowed.map(({ name, fields: { id, ...properties } }) => ({ name, id, properties }));
  const policies = compile(
    [side.path, { name: `the built-ins of ${other.path}`, value }],
    dormant,
    settings,
    Object.fromEntries(effects),
  );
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

/** A policy that was not supplied is an error where the change brings it in, since its verdicts could block. */
function blamingTheChange(older: ReadySide, newer: ReadySide, changes: ObjectChange[]): (problem: Problem) => Problem {
  const before = new Set(older.problems.map(({ message }) => message));
  const changed = new Set(changes.filter(({ change }) => change === "changed").map(({ name }) => name));
  const isTouched = ({ message }: Problem) => !before.has(message) || message.split("`").some((it) => changed.has(it));
  const errors = new Set(newer.problems.filter((it) => it.severity === "error" && isTouched(it)).map(problemKey));
  return (problem) => (errors.has(problemKey(problem)) ? { ...problem, severity: "error" } : problem);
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
