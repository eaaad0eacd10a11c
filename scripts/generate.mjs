// Rewrites the files that are generated from the Rust types: the package's types, the schemas and the list of codes.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { runScript } from "./lib/commands.mjs";
import { ensureNodeModules } from "./lib/node-modules.mjs";
import { root } from "./lib/paths.mjs";

await runScript(async () => {
  ensureNodeModules();
  // Imported late because it needs the packages that were just installed.
  const { generatedFiles } = await import("./lib/generated-files.mjs");
  for (const [path, text] of await generatedFiles()) writeFileSync(join(root, path), text);
});
