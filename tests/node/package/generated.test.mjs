import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Access, Engine, read, simulateAws } from "bylaw";
import { generatedFiles } from "../../../scripts/lib/generated-files.mjs";
import { dist, root } from "../../../scripts/lib/paths.mjs";
import { folderWith } from "../support/folders.mjs";

test("the types and the schemas are those that the Rust types give", async () => {
  for (const [path, text] of await generatedFiles()) {
    assert.equal(readFileSync(join(root, path), "utf8"), text, `${path} is out of date; run \`npm run generate\``);
  }
});

/** Compiles lines of TypeScript in which `Now` holds the package's types. */
function assertCompiles(lines, files = {}) {
  const header = `import type * as Now from ${JSON.stringify(join(dist, "types", "index"))};`;
  const cwd = folderWith({ ...files, "program.ts": [header, ...lines].join("\n") });
  const flags = ["--noEmit", "--strict", "--lib", "es2020", "--module", "preserve", "--moduleResolution", "bundler"];
  const tsc = join(root, "node_modules", ".bin", "tsc");
  const { status, stdout } = spawnSync(tsc, [...flags, "program.ts"], { cwd, encoding: "utf8" });
  assert.equal(status, 0, stdout);
}

test("each published type keeps its name and its keys, and can be exchanged with its first version", () => {
  const first = readFileSync(join(root, "tests/node/fixtures/types-v1.d.ts"), "utf8");
  const names = [...first.matchAll(/^export \w+ (\w+)/gm)].map(([, name]) => name);
  assert.ok(names.includes("CheckReport") && names.includes("AccessDiff"));
  const checks = names.flatMap((name) => [
    `export const read${name} = (value: Now.${name}): First.${name} => value;`,
    `export const make${name} = (value: First.${name}): Now.${name} => value;`,
    `export const keyOf${name} = (key: keyof First.${name}): keyof Now.${name} => key;`,
  ]);
  assertCompiles(['import type * as First from "./first";', ...checks], { "first.d.ts": first });
});

// TypeScript refuses a literal that has a key which its type lacks, so this also finds fields that are not declared.
test("what the package returns fits its types", () => {
  const example = (path) => join(root, "examples", path);
  const documents = ["cloudformation", "azure/main.json", "config-connector"].map(example);
  const broken = { name: "broken.yaml", text: "Resources: [" };
  const fixable = {
    name: "trail.yaml",
    text: "Resources:\n  Trail:\n    Type: AWS::CloudTrail::Trail\n    Properties:\n      IsLogging: false\n",
  };
  const engine = new Engine({ packs: ["aws", "recommended"], policies: [example("azure/policy")] });
  const access = new Access([example("iam/after")]);
  const [{ principal, role, target }] = access.bindings().filter((binding) => binding.role);
  const statement = { Sid: "All", Effect: "Allow", Action: "*", Resource: "*" };
  const answers = {
    CheckReport: engine.check([...documents, broken], { all: true, anyParameters: true }),
    ExplainReport: engine.explain(documents),
    FixReport: engine.fix([...documents, fixable]),
    ReadReport: read(documents),
    "PolicyInfo[]": engine.policies(),
    "Binding[]": access.bindings(),
    AccessAnswer: access.can({ principal, role, resource: target }),
    "Holder[]": access.whoCan({ role, resource: target }),
    AccessDiff: access.diff(new Access([example("iam/before")])),
    AwsSimulation: simulateAws({
      request: { principal: "arn:aws:iam::111122223333:user/ana", action: "s3:GetObject", resource: "*" },
      policies: { identity: [{ Statement: [statement] }], scp: [[{ Statement: [statement] }]] },
    }),
  };
  const { CheckReport, FixReport, AccessDiff, AwsSimulation } = answers;
  for (const list of [
    CheckReport.results,
    CheckReport.problems,
    FixReport.fixed,
    AccessDiff.gained,
    AwsSimulation.by,
  ]) {
    assert.ok(list.length > 0);
  }
  assertCompiles(
    Object.entries(answers).map(([type, value], at) => `export const v${at}: Now.${type} = ${JSON.stringify(value)};`),
  );
});
