import { Access, type AccessDiff, type AccessQuestion, type Binding, BylawError, type Holder } from "bylaw";
import { refusalsIn, type Workspace, written } from "../workspace";
import { type Outcome, refusal } from "./outcome";

/** A second file of that name is numbered when it is added. */
const GROUPS_FILE = /^groups(-\d+)?\.(json|ya?ml)$/;

function open(documents: Workspace["documents"], input: Workspace): Access {
  return new Access(written(documents), {
    roles: input.roles.filter((file) => !GROUPS_FILE.test(file.name)),
    groups: input.roles.filter((file) => GROUPS_FILE.test(file.name)),
    parameters: input.parameters,
    anyParameters: input.anyParameters,
    context: input.context,
  });
}

/** An error loses its `problems` on the way out of the worker, so a refusal is returned instead. */
function attempt<T>(work: () => Outcome<T>): Outcome<T> {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof BylawError)) throw error;
    return error.problems.length > 0 ? { problems: error.problems } : refusal(error.message);
  }
}

/** As the engine answers beside a document that it could not read. */
function doubted(holder: Holder): Holder {
  if (holder.decision === "explicit-deny") return holder;
  const needs = [...holder.needs, "a file could not be opened, and may grant or deny it"];
  return { ...holder, decision: "unknown", needs };
}

export const accessApi = {
  bindings: (input: Workspace): Outcome<Binding[]> =>
    attempt(() => {
      const access = open(input.documents, input);
      return {
        value: access.bindings(),
        problems: [...refusalsIn(input, ["documents", "roles"]), ...access.problems()],
      };
    }),

  /** Without a principal, it asks who can. */
  ask: (input: Workspace, principal: string, question: AccessQuestion): Outcome<Holder[]> =>
    attempt(() => {
      const access = open(input.documents, input);
      const holders = principal ? [{ ...access.can({ ...question, principal }), principal }] : access.whoCan(question);
      const isPartial = refusalsIn(input, ["documents", "roles"]).length > 0;
      return { value: isPartial ? holders.map(doubted) : holders, problems: [] };
    }),

  /** Its problems are those of the earlier version. It has no value if either version could not be read. */
  diff: (input: Workspace): Outcome<AccessDiff> =>
    attempt(() => {
      const now = open(input.documents, input);
      const earlier = open(input.earlier, input);
      const problems = [...refusalsIn(input, ["earlier"]), ...earlier.problems()];
      const isRead = [...refusalsIn(input, ["documents", "roles"]), ...now.problems(), ...problems].every(
        (problem) => problem.severity !== "error",
      );
      return { value: isRead ? now.diff(earlier) : undefined, problems };
    }),
};
