import { signal } from "@preact/signals";
import { type Remote, wrap } from "comlink";
import type { accessApi } from "./access/worker-api";
import type { checkApi } from "./check/worker-api";

type Evaluator = Remote<typeof checkApi> & { access: Remote<typeof accessApi> };
type Message = { id?: string };

const PATIENCE_SECONDS = 20;

/** Whether the worker has the engine loaded. */
export const ready = signal(false);

/** What comlink talks to: a worker that is replaced when it dies or hangs, failing the calls that it held. */
class SupervisedWorker extends EventTarget {
  #worker: Worker | undefined;
  #waiting = new Set<string | undefined>();
  #timer: number | undefined;

  postMessage(message: Message, transfer: Transferable[] = []): void {
    this.#worker ??= this.#start();
    this.#worker.postMessage(message, transfer);
    this.#waiting.add(message.id);
    if (this.#waiting.size === 1) this.#watch();
  }

  #start(): Worker {
    const worker = new Worker(new URL("worker.js", document.baseURI), { type: "module" });
    worker.onerror = (event) => this.#abandon(`the evaluator stopped: ${event.message ?? "it could not be loaded"}`);
    worker.onmessage = ({ data }: MessageEvent<Message | "ready">) => {
      if (data === "ready") ready.value = true;
      else {
        this.#waiting.delete(data.id);
        this.dispatchEvent(new MessageEvent("message", { data }));
      }
      this.#watch();
    };
    return worker;
  }

  // A slow download is no hang, so the clock only runs once the engine is loaded.
  #watch(): void {
    clearTimeout(this.#timer);
    if (this.#waiting.size === 0 || !ready.peek()) return;
    const message = `the evaluation was stopped after ${PATIENCE_SECONDS} seconds`;
    this.#timer = window.setTimeout(() => this.#abandon(message), PATIENCE_SECONDS * 1000);
  }

  #abandon(message: string): void {
    clearTimeout(this.#timer);
    this.#worker?.terminate();
    this.#worker = undefined;
    ready.value = false;
    // This is how comlink's own workers answer a call that threw.
    const thrown = { type: "HANDLER", name: "throw", value: { isError: true, value: { name: "Error", message } } };
    for (const id of this.#waiting) this.dispatchEvent(new MessageEvent("message", { data: { ...thrown, id } }));
    this.#waiting.clear();
  }
}

/** The worker's API. Calls wait for the engine to load, and reject if the worker has to be replaced. */
export const evaluator = wrap(new SupervisedWorker()) as unknown as Evaluator;
