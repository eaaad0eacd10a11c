import type { Problem } from "../../types";
import type { Tally } from "./messages";

const COUNTS = ["files", "ignored", "resources", "fail", "unknown", "pass", "exempt", "blocking"] as const;

/** The sum of the parts' tallies, as `Engine.close` takes it. */
export class Total {
  readonly #summary = Object.fromEntries(COUNTS.map((count) => [count, 0]));
  readonly #uncoveredTypes = new Map<string, number>();
  /** A list for each batch. */
  readonly #problems: Problem[][] = [];
  /** Each list's members as JSON, once each and in the order in which they came. */
  readonly #lists = new Map<string, Set<string>>();
  readonly #saidOfFile = new Set<string>();

  add({ summary, problems, ...lists }: Tally, continues: boolean): void {
    for (const count of COUNTS) {
      if (count !== "files" || !continues) this.#summary[count] = (this.#summary[count] ?? 0) + summary[count];
    }
    for (const [type, count] of Object.entries(summary.uncoveredTypes)) {
      this.#uncoveredTypes.set(type, (this.#uncoveredTypes.get(type) ?? 0) + count);
    }
    for (const [name, members] of Object.entries(lists)) {
      const known = this.#lists.get(name) ?? new Set();
      for (const member of members as unknown[]) known.add(JSON.stringify(member));
      this.#lists.set(name, known);
    }
    if (!continues) {
      this.#problems.push([]);
      this.#saidOfFile.clear();
    }
    const list = this.#problems.at(-1) ?? [];
    for (const problem of problems) {
      const { message, location } = problem;
      const isOnceAFile = location.line === undefined || message.includes("(U+FFFD)");
      if (isOnceAFile && continues && this.#saidOfFile.has(message)) continue;
      if (isOnceAFile) this.#saidOfFile.add(message);
      if (continues && location.line === undefined) list.splice(endOfOpening(list), 0, problem);
      else list.push(problem);
    }
  }

  toJSON(): object {
    const lists = [...this.#lists].map(([name, members]) => [name, [...members].map((it) => JSON.parse(it))]);
    const summary = { ...this.#summary, uncoveredTypes: Object.fromEntries(this.#uncoveredTypes) };
    return { ...Object.fromEntries(lists), summary, problems: this.#problems.flat() };
  }
}

/** What is said of a file as a whole stands with what is said of its first character. */
function endOfOpening(problems: Problem[]): number {
  const end = problems.findIndex(({ location: { line = 1, column = 1 } }) => line > 1 || column > 1);
  return end < 0 ? problems.length : end;
}
