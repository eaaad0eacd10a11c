import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { root } from "../../../scripts/lib/paths.mjs";
import { folderWith } from "./folders.mjs";

Object.assign(process.env, {
  AWS_EC2_METADATA_DISABLED: "true",
  CDK_DISABLE_CLI_TELEMETRY: "true",
  CHECKPOINT_DISABLE: "1",
  // The CDK's own validation takes seconds.
  CDK_VALIDATION: "false",
});

export function runExample(host, ...args) {
  const cwd = folderWith({});
  const env = { ...process.env, CDK_OUTDIR: join(cwd, "cdk.out") };
  return spawnSync(process.execPath, [join(root, "examples", host, "app.js"), ...args], {
    cwd,
    env,
    encoding: "utf8",
  });
}

/** A source with one policy, which objects to the resources of a type that meet `condition`. */
export function policy(name, type, condition, { effect = "deny", ...metadata } = {}) {
  const policyRule = { if: { allOf: [{ field: "type", equals: type }, condition] }, then: { effect } };
  return { name: `${name}.json`, value: { name, properties: { mode: "All", metadata, policyRule } } };
}

/** Runs a synth, and gives the message that it failed with, if any, and what it printed. */
export function outcomeOf(t, synth) {
  const mocks = ["warn", "error"].map((name) => t.mock.method(console, name, () => {}).mock);
  let error;
  try {
    synth();
  } catch (thrown) {
    error = thrown.message;
  }
  const printed = mocks.flatMap(({ calls }) => calls.map((call) => call.arguments.join(" "))).join("\n");
  for (const mock of mocks) mock.restore();
  return { error, printed };
}
