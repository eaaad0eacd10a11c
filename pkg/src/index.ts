export type * from "./access-types";
export { Access, evaluateCondition, simulateAws } from "./api/access";
export { Engine } from "./api/engine";
export { BylawError } from "./api/error";
export { evaluate } from "./api/evaluate";
export { read } from "./api/read";
export { init } from "./runtime/instance";
export type * from "./types";
