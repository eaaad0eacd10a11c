import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Engine, read } from "bylaw";
import { arm } from "../../../bench/limit-inputs.mjs";
import { bylaw } from "../support/cli.mjs";
import { folderWith, writeFiles } from "../support/folders.mjs";
import { versioningPolicy } from "../support/samples.mjs";

const HASH = "a".repeat(64);
const stack = { Resources: { Target: { Type: "AWS::S3::Bucket" } } };
const nested = (TemplateURL, Metadata) => ({
  Resources: { Inner: { Type: "AWS::CloudFormation::Stack", Properties: { TemplateURL }, Metadata } },
});
const readsTarget = (path) => read([path]).resources.some(({ name }) => name === "Target");

/** Each has the content of the file referred to, the files that refer to a path, and whether it was then read. */
const references = {
  "a nested stack": [stack, (path) => ({ "main.json": nested(path) })],
  "an asset's path": [stack, (path) => ({ "main.json": nested("s3://assets/a", { "aws:asset:path": path }) })],
  "a manifest of assets": [
    stack,
    (path) => ({
      "main.template.json": nested(`s3://assets/${HASH}.json`),
      "main.assets.json": { files: { [HASH]: { source: { path } } } },
    }),
  ],
  "a linked template": [
    arm([{ type: "Microsoft.Compute/disks", name: "Target" }]),
    (relativePath) => ({
      "main.json": arm([
        { type: "Microsoft.Resources/deployments", name: "inner", properties: { templateLink: { relativePath } } },
      ]),
    }),
  ],
  "a Salt state's rule file": [
    versioningPolicy,
    (path) => ({ "main.sls": `a:\n  azurearm_resource.policy_definition_present:\n    - policy_rule_file: ${path}\n` }),
    (path) => {
      try {
        return new Engine({ policies: [path] }).policies().length === 1;
      } catch (error) {
        assert.match(error.message, /was not found/);
        return false;
      }
    },
  ],
  "a policy test's sample": [
    stack,
    (path) => ({ "main.json": { ...versioningPolicy, tests: [{ name: "a", expect: "fail", files: [path] }] } }),
    (path) => {
      const { status, stdout, stderr } = bylaw(["test", path], { cwd: join(path, "..") });
      if (status !== 0) assert.match(stdout + stderr, /is outside|cannot be read/);
      return status === 0;
    },
  ],
};

for (const [name, [content, filesFor, isRead = readsTarget]] of Object.entries(references)) {
  test(`${name} is read inside the folder that was given, and nowhere else`, () => {
    const root = folderWith({
      "target.json": content,
      "given-too/target.json": content,
      "given/a/target.json": content,
    });
    const given = join(root, "given");
    symlinkSync(join(root, "target.json"), join(given, "link.json"));
    symlinkSync(root, join(given, "up"));
    const follows = (path) => {
      writeFiles(given, filesFor(path));
      return isRead(join(given, Object.keys(filesFor(path))[0]));
    };
    assert.ok(follows("a/target.json"));
    const upwards = ["../target.json", "a/../../target.json", "..\\target.json", "../given-too/target.json"];
    assert.deepEqual([...upwards, join(root, "target.json"), "link.json", "up/target.json"].filter(follows), []);
  });
}

test("a policy test's sample may be anywhere under the current folder, but not behind a link in a folder", () => {
  const testOf = (path) => ({ ...versioningPolicy, tests: [{ name: "a", expect: "fail", files: [path] }] });
  const cwd = folderWith({ "rules/a.json": testOf("../samples"), "samples/stack.json": stack });
  assert.equal(bylaw(["test", "rules"], { cwd }).status, 0);
  symlinkSync(folderWith({ "stack.json": stack }), join(cwd, "samples", "elsewhere"));
  assert.equal(bylaw(["test", "rules"], { cwd }).status, 2);
});

const stackAt = (templateFile) => ({ type: "aws:cloudformation:stack", properties: { templateFile } });
const stageAt = (directoryName) => ({ type: "cdk:cloud-assembly", properties: { directoryName } });

test("a CDK manifest names nothing outside its assembly", () => {
  const root = folderWith({ "target.json": stack, "manifest.json": { artifacts: { a: stackAt("target.json") } } });
  const ways = [stackAt("../target.json"), stackAt(join(root, "target.json")), stackAt("..")];
  ways.push(stageAt(".."), stageAt(root), stageAt("assembly-a/../.."));
  writeFiles(root, { "cdk.out/cdk.out": "{}", "cdk.out/manifest.json": { artifacts: { ...ways } } });
  assert.equal(readsTarget(join(root, "cdk.out")), false);
});

test("stages that link back to their app are entered once", () => {
  const artifacts = { a: stageAt("assembly-a"), b: stageAt("assembly-b"), c: stackAt("target.json") };
  const app = folderWith({ "cdk.out": "{}", "manifest.json": { artifacts }, "target.json": stack });
  for (const stage of ["assembly-a", "assembly-b"]) symlinkSync(".", join(app, stage));
  assert.equal(read([app]).resources.length, 1);
});
