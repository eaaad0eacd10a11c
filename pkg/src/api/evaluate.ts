import * as wasm from "generated:glue";
import { callWasm } from "../runtime/instance";
import type { EvaluateOptions } from "../types";
import { BylawError } from "./error";
import { plainOptions, publicOptions, withCurrentTime } from "./options";

/**
 * The value of one expression, such as `[concat('a', 'b')]`.
 * @throws BylawError if it cannot be parsed or evaluated.
 */
export function evaluate(expression: string, options: EvaluateOptions = {}): unknown {
  if (typeof expression !== "string") throw new BylawError("the expression must be a string");
  const settings = withCurrentTime(plainOptions(publicOptions(options)));
  return JSON.parse(callWasm(() => wasm.evaluate(expression, settings)));
}
