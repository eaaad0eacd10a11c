// usage: npm start [-- ARGS]
import { spawnSync } from "node:child_process";
import { announce, runScript } from "./lib/commands.mjs";
import { buildPackage } from "./lib/package.mjs";
import { cli, root } from "./lib/paths.mjs";

/**
 * @param {string[]} args
 * @param {string | undefined} cwd
 */
const runCli = (args, cwd) => spawnSync(process.execPath, [cli, ...args], { cwd, stdio: "inherit" }).status ?? 2;

function checkExamples() {
  announce("bylaw check examples");
  const status = runCli(["check", "examples"], root);
  // The examples have findings on purpose.
  return status === 1 ? 0 : status;
}

await runScript(async () => {
  await buildPackage();
  const args = process.argv.slice(2);
  // npm moves to the root, but the user's paths start where they typed the command.
  process.exitCode = args.length > 0 ? runCli(args, process.env.INIT_CWD) : checkExamples();
});
