import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { BylawError, messageOf } from "../../api/error";
import type { Input } from "../../inputs/input";
import type { Answer, Setup, Tasks } from "./messages";
import type { Piece } from "./pieces";

/** Each worker has its own copy of the rules and related resources, so more would use too much memory. */
const MOST_WORKERS = 4;
const TASKS_A_WORKER = 2;

/** A worker that answers in the order in which it is asked. Once it has stopped, every answer is an error. */
class Thread {
  readonly worker: Worker;
  readonly waiting: ((answer: Answer) => void)[] = [];
  #failure?: Answer;

  constructor(workerData: Setup) {
    // The heap holds only short-lived text, and would grow to no purpose.
    const resourceLimits = { maxYoungGenerationSizeMb: 4 };
    this.worker = new Worker(join(__dirname, "cli-worker.js"), { workerData, resourceLimits })
      .on("message", (answer: Answer) => this.waiting.shift()?.(answer))
      .on("error", (error) => this.#fail(messageOf(error)))
      .on("messageerror", (error) => this.#fail(messageOf(error)))
      .on("exit", (status) => this.#fail(`it ended with status ${status}`));
  }

  ask(task: keyof Tasks, documents: Input[]): Promise<Answer> {
    if (this.#failure) return Promise.resolve(this.#failure);
    this.worker.postMessage([task, documents]);
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  #fail(why: string): void {
    this.#failure ??= { message: `a worker thread stopped, so the check is incomplete: ${why}`, problems: [] };
    for (const resolve of this.waiting.splice(0)) resolve(this.#failure);
  }
}

export class Workers {
  readonly #threads: Thread[];

  constructor(setup: Setup) {
    this.#threads = Array.from({ length: Math.min(availableParallelism(), MOST_WORKERS) }, () => new Thread(setup));
  }

  async readRelated(documents: Input[]): Promise<void> {
    (await Promise.all(this.#threads.map((thread) => thread.ask("readRelated", documents)))).forEach(valueIn);
  }

  /** Gives the answers in the order of the pieces, and reads only a few pieces ahead of whoever takes them. */
  async *map<Task extends keyof Tasks>(
    task: Task,
    pieces: Iterable<Piece>,
  ): AsyncGenerator<[Piece, ReturnType<Tasks[Task]>]> {
    const asked: Promise<[Piece, Answer]>[] = [];
    const oldest = async function* (count: number) {
      for (const next of asked.splice(0, count)) {
        const [piece, answer] = await next;
        yield [piece, valueIn(answer)] as [Piece, ReturnType<Tasks[Task]>];
      }
    };
    for (const piece of pieces) {
      const idlest = this.#threads.reduce((a, b) => (b.waiting.length < a.waiting.length ? b : a));
      asked.push(idlest.ask(task, piece.documents).then((answer) => [piece, answer]));
      yield* oldest(asked.length - this.#threads.length * TASKS_A_WORKER);
    }
    yield* oldest(asked.length);
  }

  async stop(): Promise<void> {
    await Promise.all(this.#threads.map(({ worker }) => worker.terminate()));
  }
}

function valueIn(answer: Answer): unknown {
  if ("value" in answer) return answer.value;
  throw new BylawError(answer.message, answer.problems);
}
