export { Access, evaluateCondition, simulateAws } from "./access";
export type * from "./access-types";
export { Engine } from "./engine";
export { BylawError } from "./error";
export { evaluate } from "./evaluate";
export { read } from "./read";
export { init } from "./runtime";
export type * from "./types";
