import { instanceId } from "./instance";

/** An object inside the WebAssembly module, which is built again after the instance has been reset. */
export class Handle<T> {
  readonly #build: () => T;
  #built?: { object: T; instance: number };

  constructor(build: () => T) {
    this.#build = build;
  }

  /** Call it inside `callWasm`. */
  get(): T {
    if (this.#built?.instance !== instanceId()) this.#built = { object: this.#build(), instance: instanceId() };
    return this.#built.object;
  }
}
