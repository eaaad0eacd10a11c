import * as wasm from "generated:glue";
import type {
  AccessAnswer,
  AccessDiff,
  AccessOptions,
  AccessQuestion,
  AwsSimulation,
  AwsSimulationInput,
  Binding,
  Holder,
} from "../access-types";
import { loadDocuments } from "../inputs/sources";
import { type AccessRenderer, Estate } from "../runtime/estate";
import { callWasm } from "../runtime/instance";
import { zoneOffset } from "../runtime/zones";
import type { Problem, SourceList } from "../types";
import { BylawError } from "./error";
import { jsonText, publicOptions, requireOptions } from "./options";

const compactJson: AccessRenderer<string> = (report) => report.json(false);

/** Who can do what, as far as some documents say. */
export class Access {
  readonly #estate: Estate;

  /** @throws BylawError on a mistake in the roles or the groups. A bad document is listed by `problems()`. */
  constructor(sources: SourceList, options: AccessOptions = {}) {
    this.#estate = new Estate(loadDocuments(sources), publicOptions(options));
  }

  problems(): Problem[] {
    return this.#estate.inspect((access) => access.problems());
  }

  bindings(): Binding[] {
    return JSON.parse(this.#estate.bindings(compactJson));
  }

  can(question: AccessQuestion & { principal: string }): AccessAnswer {
    return JSON.parse(this.#estate.ask("can", question, compactJson));
  }

  /** Each principal of the documents for whom `can` is not a denial, the most certain first. */
  whoCan(question: AccessQuestion): Holder[] {
    return JSON.parse(this.#estate.ask("whoCan", question, compactJson));
  }

  /** @throws BylawError if a document of either version could not be read. */
  diff(earlier: Access): AccessDiff {
    if (!(earlier instanceof Access)) throw new BylawError("diff needs the Access of the earlier version");
    return JSON.parse(this.#estate.diff(earlier.#estate, compactJson));
  }
}

// Without this, a tenth of each call would be spent copying its text one character at a time.
const encoder = new TextEncoder();
const scratch = new Uint8Array(16 * 1024);

/** AWS's decision on one request, given every policy that bears on it. */
export function simulateAws(input: AwsSimulationInput): AwsSimulation {
  const json = jsonText(requireOptions(input));
  const { read, written } = encoder.encodeInto(json, scratch);
  const utf8 = read === json.length ? scratch.subarray(0, written) : encoder.encode(json);
  return JSON.parse(callWasm(() => wasm.simulateAws(utf8)));
}

/**
 * The value of an IAM condition. The context is complete, and an integer too large for a number is a bigint.
 * @throws BylawError if it cannot be parsed or evaluated.
 */
export function evaluateCondition(language: "cel" | "azure", text: string, context: object = {}): unknown {
  if (typeof language !== "string" || typeof text !== "string") {
    throw new BylawError("the language and the condition must be strings");
  }
  const json = jsonText(requireOptions(context));
  const value = callWasm(() => wasm.evaluateCondition(language, text, json, zoneOffset));
  return /^-?\d+$/.test(value) && !Number.isSafeInteger(Number(value)) ? BigInt(value) : JSON.parse(value);
}
