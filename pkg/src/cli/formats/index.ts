export { github } from "./github";
export { junit } from "./junit";
export { markdown } from "./markdown";
export { sarif } from "./sarif";
