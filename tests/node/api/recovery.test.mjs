import assert from "node:assert/strict";
import { test } from "node:test";
import { BylawError, Engine, evaluate } from "bylaw";
import { failingTemplate, versioningPolicy } from "../support/samples.mjs";

const sources = [{ name: "stack.yaml", text: failingTemplate }];
const deepExpression = `[${"concat(".repeat(30)}'a'${")".repeat(30)}]`;

/** Exhausts the stack, tries `call` at each depth on the way back, and returns an overflow inside the module. */
function trapIn(call) {
  const errors = [];
  let fits = false;
  function descend() {
    try {
      descend();
    } catch {
      // This is the end of the stack.
    }
    if (fits) return;
    try {
      call();
      fits = true;
    } catch (error) {
      errors.push(error);
    }
  }
  call();
  descend();
  return errors.find((error) => error.cause?.stack?.includes("wasm://"));
}

// First, because near the end of the stack V8 has no room to compile error handling that has never run.
test("an exception on the way out of the module is a BylawError, and the next call works", (t) => {
  const decode = t.mock.method(TextDecoder.prototype, "decode");
  assert.equal(evaluate("[concat('a')]"), "a");
  decode.mock.mockImplementationOnce(() => {
    throw new RangeError("Invalid string length");
  });
  assert.throws(() => evaluate("[concat('a')]"), { name: "BylawError", message: /Invalid string length/ });
  assert.equal(evaluate("[concat('a')]"), "a");
});

test("a trap is a BylawError, and old and new engines work after it", () => {
  const policy = { name: "policy.json", text: Buffer.from(JSON.stringify(versioningPolicy)) };
  const newEngine = () => new Engine({ policies: [{ name: "policy.json", value: versioningPolicy }] });
  const engine = new Engine({ policies: [policy] });
  const report = engine.check(sources);
  // The engine must rebuild from its own copy.
  policy.text.fill(0);

  for (const call of [() => evaluate(deepExpression), () => engine.check(sources)]) {
    const trap = trapIn(call);
    assert.ok(trap instanceof BylawError);
    assert.ok(trap.cause instanceof RangeError);

    assert.deepEqual(engine.check(sources), report);
    assert.deepEqual(newEngine().check(sources), report);
    assert.equal(evaluate(deepExpression), "a");
  }
});
