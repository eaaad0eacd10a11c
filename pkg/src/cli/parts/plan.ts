import { type Input, textInput } from "../../inputs/input";
import type { Extract, Survey } from "./messages";
import { type Batch, countLineEnds, type Piece } from "./pieces";

export interface Plan {
  /** In the order of the run. None needs anything of another but what is in `related`. */
  batches: Batch[];
  related: Input[];
}

interface Surveyed {
  batch: Batch;
  surveys: Survey[];
}

/** Joins the batches that are tied to each other. There is no plan for a run that must be judged in one piece. */
export async function planFrom(answers: AsyncIterable<[Piece, Survey]>): Promise<Plan | undefined> {
  const all: Surveyed[] = [];
  for await (const [{ batch, continues, documents }, survey] of answers) {
    if (survey.indivisible) return undefined;
    if (!continues) all.push({ batch, surveys: [] });
    all.at(-1)?.surveys.push(survey);
    if (Array.isArray(batch)) continue;
    // A line that is too long is left to the error of the whole file.
    if ((!continues && !survey.startsLines) || documents.some((input) => "unreadable" in input)) return undefined;
  }
  const sound = all.filter(({ surveys }) => !surveys.some((it) => it.broken)).flatMap(({ surveys }) => surveys);
  const has = (flag: "bound" | "listed" | "linked") => sound.some((survey) => survey[flag]);
  if (has("bound") && has("listed") && has("linked")) return undefined;

  const reach = reachOf(all);
  if (!reach) return undefined;
  const batches: Batch[] = [];
  let end = -1;
  for (const [index, { batch, surveys }] of all.entries()) {
    const last = index <= end ? batches.at(-1) : undefined;
    end = Math.max(end, reach[index] ?? index);
    if (Array.isArray(batch)) {
      if (Array.isArray(last)) for (const input of batch) last.push(input);
      else batches.push([...batch]);
    } else if (last || end > index) return undefined;
    else if (surveys.some((it) => it.broken)) batches.push([flawsOf(batch.name, surveys)]);
    else if (surveys.some((it) => it.bound) || surveys.every((it) => it.resources === 0)) return undefined;
    else batches.push(batch);
  }
  return { batches, related: sound.flatMap((survey) => survey.related.map(inputOf)) };
}

/** For each batch, the last that it must be judged with. Nothing if a file is opened that is not among the documents. */
function reachOf(all: Surveyed[]): number[] | undefined {
  const reach = all.map((_, index) => index);
  const tie = (a: number, b: number) => {
    reach[Math.min(a, b)] = Math.max(a, b, reach[Math.min(a, b)] ?? 0);
  };
  const homes = new Map(
    all.flatMap(({ surveys }, index) => surveys[0]?.keys.map((key) => [key, index] as const) ?? []),
  );
  const keys = [...homes.keys()].sort();
  const firstBound = all.findIndex(({ surveys }) => surveys.some((it) => it.bound));
  for (const [index, { surveys }] of all.entries()) {
    if (surveys.some((it) => it.bound)) tie(firstBound, index);
    if (surveys.some((it) => it.opened.some((key) => !homes.has(key)))) return undefined;
    for (const start of new Set(surveys.flatMap((it) => it.missed))) {
      for (let at = firstFrom(keys, start); keys[at]?.startsWith(start); at++) {
        tie(index, homes.get(keys[at] ?? "") ?? index);
      }
    }
  }
  return reach;
}

function firstFrom(sorted: string[], start: string): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] ?? "") < start) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A bad line spoils its whole file. The flawed lines alone, each in its place, have the same problems. */
function flawsOf(name: string, surveys: Survey[]): Input {
  let [text, line] = ["", 1];
  for (const { flaws } of surveys) {
    if (!flaws) continue;
    // The line that a later piece starts in belongs to the piece before it.
    const [lines, skipped] = flaws.text.startsWith("\n") ? [flaws.text.slice(1), 1] : [flaws.text, 0];
    const start = skipped + (flaws.firstLine ?? 1);
    text += "\n".repeat(start - line) + lines;
    line = start + countLineEnds(lines);
  }
  return inputOf({ name, text, firstLine: 1 });
}

function inputOf({ name, text, firstLine }: Extract): Input {
  return textInput(name, text, { firstLine });
}
