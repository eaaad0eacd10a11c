import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { addBylaw, BylawValidation, suppress } from "bylaw/cdk8s";
import { ApiObject, App, Chart, JsonPatch } from "cdk8s";
import { parseAllDocuments } from "yaml";
import { folderWith } from "../support/folders.mjs";
import { outcomeOf, policy, runExample } from "../support/synth.mjs";

const debugging = { field: "data.debug", equals: "on" };
const noDebug = policy("no-debug", "core/ConfigMap", debugging);
const auditDebug = policy("no-debug", "core/ConfigMap", debugging, { effect: "audit" });

const object = (chart, id, debug, kind = "ConfigMap") =>
  new ApiObject(chart, id, { apiVersion: "v1", kind, metadata: { name: "web" }, data: { debug } });

function chartWith(options) {
  const app = new App({ outdir: folderWith({}) });
  if (options) addBylaw(app, options);
  return { app, chart: new Chart(app, "shop") };
}

test("the example fails at its construct, and passes once mended", () => {
  const { status, stderr } = runExample("cdk8s");
  assert.equal(status, 1);
  assert.match(stderr, /deny gcp-no-public-members at reports\/readers\n.*"allUsers"; wanted.*\n *fix: /);
  const mended = runExample("cdk8s", "--mended");
  assert.equal(mended.status, 0, mended.stderr);
});

test("patches are judged, objects of one name are told apart, and nothing is written", (t) => {
  const { app, chart } = chartWith({ policies: [noDebug] });
  object(chart, "patched", "off").addJsonPatch(JsonPatch.replace("/data/debug", "on"));
  object(new Chart(app, "other"), "fine", "off");
  const { error } = outcomeOf(t, () => app.synth());
  assert.deepEqual(error.match(/ at \S+/g), [" at shop/patched"]);
  assert.deepEqual(readdirSync(app.outdir), []);
});

test("a hook takes the engine's effects", (t) => {
  const { app, chart } = chartWith({ policies: [auditDebug], effects: { "no-debug": "deny" } });
  object(chart, "settings", "on");
  assert.match(outcomeOf(t, () => app.synth()).error, /deny no-debug at shop\/settings/);
});

test("a hook on a chart judges that chart, and sees later changes", (t) => {
  const { app, chart } = chartWith();
  addBylaw(chart, { policies: [noDebug] });
  object(new Chart(app, "other"), "settings", "on");
  assert.deepEqual(chart.toJson(), []);
  object(chart, "settings", "on");
  assert.match(outcomeOf(t, () => chart.toJson()).error, /at shop\/settings/);
});

test("an audit warns once", (t) => {
  const { app, chart } = chartWith({ policies: [auditDebug] });
  object(chart, "settings", "on");
  const { error, printed } = outcomeOf(t, () => app.synth());
  assert.equal(error, undefined);
  assert.equal(printed.match(/audit no-debug at shop\/settings/g).length, 1);
});

test("a suppression covers its construct alone, and needs a reason", (t) => {
  const { app, chart } = chartWith({ policies: [noDebug] });
  suppress(object(chart, "a", "on"), { policy: "no-debug", reason: "A trial" });
  object(chart, "ab", "on");
  assert.deepEqual(outcomeOf(t, () => app.synth()).error.match(/ at \S+/g), [" at shop/ab"]);
  suppress(app, { policy: "no-debug", reason: "All trials" });
  assert.equal(outcomeOf(t, () => app.synth()).error, undefined);
  suppress(chart, { policy: "no-debug" });
  assert.match(outcomeOf(t, () => app.synth()).error, /reason/);
});

test("a secret is not printed", (t) => {
  const { app, chart } = chartWith({
    policies: [policy("empty", "core/Secret", { field: "data.debug", exists: true })],
  });
  object(chart, "token", "aHVudGVyMg==", "Secret");
  const { error } = outcomeOf(t, () => app.synth());
  assert.match(error, /at shop\/token/);
  assert.doesNotMatch(error, /aHVudGVyMg|hunter2/);
});

/** Calls the plugin as `cdk8s synth` does. */
async function validate(app, options) {
  app.synth();
  const seen = { violations: [] };
  await new BylawValidation(options).validate({
    manifests: readdirSync(app.outdir).map((name) => join(app.outdir, name)),
    parseManifest: (path) => parseAllDocuments(readFileSync(path, "utf8")).map((document) => document.toJS()),
    report: { addViolation: (it) => seen.violations.push(it), submit: (status) => Object.assign(seen, { status }) },
  });
  return { status: seen.status, names: seen.violations.map((it) => it.violatingResources[0].resourceName) };
}

test("the command's plugin fails on a deny, and never leads the host to another object's construct", async () => {
  const { app, chart } = chartWith();
  new Chart(app, "empty");
  object(chart, "settings", "on");
  assert.deepEqual(await validate(app, { policies: [noDebug] }), { status: "failure", names: ["web"] });
  assert.deepEqual(await validate(app, { policies: [auditDebug] }), { status: "success", names: ["web"] });
  object(chart, "token", "b24=", "Secret");
  assert.deepEqual((await validate(app, { policies: [noDebug] })).names, ["web (core/ConfigMap)"]);
});
