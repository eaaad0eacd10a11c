import { Access, type AccessDiff, type AccessQuestion, type Binding, BylawError, type Holder } from "bylaw";
import { type Workspace, written } from "../workspace";
import { type Outcome, refusal } from "./outcome";

const GROUPS_FILE = /^groups\.(json|ya?ml)$/;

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

export const accessApi = {
  bindings: (input: Workspace): Outcome<Binding[]> =>
    attempt(() => {
      const access = open(input.documents, input);
      return { value: access.bindings(), problems: access.problems() };
    }),

  /** Without a principal, it asks who can. */
  ask: (input: Workspace, principal: string, question: AccessQuestion): Outcome<Holder[]> =>
    attempt(() => {
      const access = open(input.documents, input);
      const value = principal ? [{ ...access.can({ ...question, principal }), principal }] : access.whoCan(question);
      return { value, problems: [] };
    }),

  /** Its problems are those of the earlier version. It has no value if either version could not be read. */
  diff: (input: Workspace): Outcome<AccessDiff> =>
    attempt(() => {
      const now = open(input.documents, input);
      const earlier = open(input.earlier, input);
      const problems = earlier.problems();
      const isRead = [...now.problems(), ...problems].every((problem) => problem.severity !== "error");
      return { value: isRead ? now.diff(earlier) : undefined, problems };
    }),
};
