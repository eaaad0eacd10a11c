import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";

/** A policy that fails where a condition holds, with a fix. */
export function fixing(name, condition, fixOperations) {
  const policyRule = { if: condition, then: { effect: "deny" } };
  return {
    name: `${name}.json`,
    value: { name, properties: { mode: "All", metadata: { fixOperations }, policyRule } },
  };
}

export function setting(field, value, name = "set") {
  return fixing(name, { field, notEquals: value }, [{ operation: "addOrReplace", field, value }]);
}

export function removing(field, name = "remove") {
  return fixing(name, { field, exists: true }, [{ operation: "remove", field }]);
}

export function tagging(key, value, name = "tag") {
  const field = `tags['${key}']`;
  const then = { effect: "modify", details: { operations: [{ operation: "add", field, value }] } };
  return { name: `${name}.json`, value: { name, properties: { policyRule: { if: { field, exists: false }, then } } } };
}

/** Fixes one text, and asserts what must hold of any fix. Returns the report with the resulting `text`. */
export function fixSoundly(engine, name, text) {
  const report = engine.fix([{ name, text }]);
  const [file = { text, edits: [] }] = report.files;

  let rebuilt = "";
  let at = 0;
  for (const edit of file.edits) {
    assert.ok(at <= edit.start && edit.start <= edit.end, "the edits are in order");
    rebuilt += text.slice(at, edit.start) + edit.text;
    at = edit.end;
  }
  assert.equal(rebuilt + text.slice(at), file.text, "nothing outside the edits changes");

  const sources = [{ name, text: file.text }];
  const { results, problems } = engine.check(sources);
  const errors = (list) => list.filter(({ severity }) => severity === "error").length;
  assert.equal(errors(problems), errors(report.problems), "the result can be read");
  for (const { policy, resource } of report.fixed) {
    const open = results.find((it) => it.policy === policy && isDeepStrictEqual(it.resource, resource));
    assert.equal(open, undefined, `${policy} passes on ${resource.name}`);
  }
  assert.deepEqual(engine.fix(sources).files, [], "a second run changes nothing");
  return { ...report, text: file.text };
}
