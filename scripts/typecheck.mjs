import { announce, runScript } from "./lib/commands.mjs";
import { ensureNodeModules, runPackageCommand } from "./lib/node-modules.mjs";

await runScript(() => {
  ensureNodeModules();
  announce("Checking types");
  runPackageCommand("typescript", "tsc", ["--project", "tsconfig.json"]);
});
