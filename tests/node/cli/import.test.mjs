import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { Engine } from "bylaw";
import { parse, parseAllDocuments } from "yaml";
import { bylaw } from "../support/cli.mjs";
import { folderWith } from "../support/folders.mjs";

const MAPPING = `import = "apis/shop/2020-01-01/api-2.json"

mapping "aws_shop" {
  size    = Size
  tier    = uppercase(replace(Size, "-", "_"))
  code    = Code
  note    = Note
  floors  = Floors
  sizes   = Sizes
  shelf   = Shelf
  guarded = Guarded
  owner   = any
  label   = String
}

test "aws_shop" "code" {
  ok = "abc"
  ng = <<TEXT
$\${abc}
TEXT
}
`;

const SIZES = ["small", "x-large"];
const member = (name) => ({ target: `shop#${name}` });
const smithy = {
  smithy: "2.0",
  shapes: {
    "shop#Size": {
      type: "enum",
      members: Object.fromEntries(SIZES.map((size, at) => [`S${at}`, { traits: { "smithy.api#enumValue": size } }])),
    },
    "shop#Code": {
      type: "string",
      traits: { "smithy.api#pattern": "^[\\u0061-z]+$", "smithy.api#length": { min: 2, max: 4 } },
    },
    "shop#Note": { type: "string", traits: { "smithy.api#length": { max: 2000 } } },
    "shop#Floors": { type: "integer", traits: { "smithy.api#range": { min: 1, max: 9 } } },
    "shop#Sizes": { type: "list", member: member("Size"), traits: { "smithy.api#length": { max: 2 } } },
    "shop#Shelf": {
      type: "structure",
      members: { KMSKeySize: member("Size"), Boxes: member("Boxes"), Next: member("Shelf") },
    },
    "shop#Boxes": { type: "list", member: member("Box") },
    "shop#Box": { type: "structure", members: { Note: member("Note") } },
    "shop#Guarded": { type: "string", traits: { "smithy.api#pattern": "^(?!aws).*$" } },
  },
};
const older = {
  shapes: {
    Size: { type: "string", enum: SIZES },
    Code: { type: "string", pattern: "[\\p{Lower}]+", min: 2, max: 4 },
    Note: { type: "string", max: 2000 },
    Floors: { type: "integer", min: 1, max: 9 },
    Sizes: { type: "list", member: { shape: "Size" }, max: 2 },
    Shelf: {
      type: "structure",
      members: { KMSKeySize: { shape: "Size" }, Boxes: { shape: "Boxes" }, Next: { shape: "Shelf" } },
    },
    Boxes: { type: "list", member: { shape: "Box" } },
    Box: { type: "structure", members: { Note: { shape: "Note" } } },
    Guarded: { type: "string", pattern: "\\p{L}+" },
  },
};

const MODELS = {
  Smithy: { "models/shop-2020-01-01.json": smithy },
  "api-2": { "models/shop/2020-01-01/api-2.json": older, "models/till/2020-01-01/api-2.json": { shapes: {} } },
  botocore: { "models/shop/2020-01-01/service-2.json.gz": gzipSync(JSON.stringify(older)) },
};

/** An attribute, values that pass, and values that fail. */
const VALUES = [
  ["size", ["small", "", null], ["Small", "smaller"]],
  ["tier", ["X_LARGE"], ["x-large"]],
  ["code", ["ab", "abcd"], ["a", "abcde", "ab1"]],
  ["note", ["😀".repeat(2000), "%F".repeat(1000)], ["a".repeat(2001)]],
  ["floors", [1, "9", "many"], [0, "10"]],
  [
    "sizes",
    [[], SIZES],
    [
      ["small", "huge"],
      [...SIZES, "small"],
    ],
  ],
  ["shelf", [{ kms_key_size: "small" }], [{ kms_key_size: "huge" }, [{ box: [{}, { note: "a".repeat(2001) }] }]]],
];

function runImport(files, ...flags) {
  const cwd = folderWith({ "mappings/shop.hcl": MAPPING, ...files });
  return { cwd, ...bylaw(["import", "tflint", "mappings", "--models", "models", ...flags], { cwd }) };
}

function verdict(engine, value) {
  const { results, problems } = engine.check([{ name: "main.tf.json", value }]);
  assert.deepEqual(problems, []);
  return results[0]?.verdict ?? "pass";
}

for (const [kind, models] of Object.entries(MODELS)) {
  test(`policies from a ${kind} model judge values as the model does`, () => {
    const { cwd, status, stderr } = runImport(models, "--out", "out");
    assert.equal(status, 0, stderr);
    assert.match(stderr, /shop\.hcl:11:3: skipped 1 pattern/);
    assert.match(
      stderr,
      /wrote 7 policies; skipped 1 attribute marked `any`, 1 attribute with no constraint, 1 pattern/,
    );
    const out = join(cwd, "out");
    assert.deepEqual(readdirSync(out).sort(), VALUES.map(([name]) => `aws_shop_invalid_${name}.yaml`).sort());

    const engine = new Engine({ policies: [out] });
    for (const [name, good, bad] of VALUES) {
      const judge = (value) => verdict(engine, { resource: { aws_shop: { main: { [name]: value } } } });
      assert.deepEqual([name, good.map(judge), bad.map(judge)], [name, good.map(() => "pass"), bad.map(() => "fail")]);
    }
    const { tests } = parse(readFileSync(join(out, "aws_shop_invalid_code.yaml"), "utf8"));
    assert.equal(tests.length, 2);
    for (const { document, expect } of tests) assert.equal(verdict(engine, document), expect);
  });
}

test("--out says how far it came when a file cannot be written", () => {
  const { cwd, status, stderr } = runImport(
    { ...MODELS.Smithy, "out/aws_shop_invalid_size.yaml/x": "" },
    "--out",
    "out",
  );
  const written = readdirSync(join(cwd, "out")).length - 1;
  assert.equal(status, 2);
  assert.match(stderr, new RegExp(`size\\.yaml was not written: .*; stopped after writing ${written} of 7 policies`));
});

test("without --out the policies are printed, with what they allow", () => {
  const { stdout } = runImport(MODELS.Smithy);
  const { properties } = parseAllDocuments(stdout)[0].toJS();
  assert.equal(properties.displayName, "size must be one of small, x-large");
  assert.deepEqual(properties.metadata.constraints, [{ attribute: "size", enum: SIZES }]);
  assert.equal(new Engine({ policies: [{ name: "all.yaml", text: stdout }] }).policies().length, 7);
});

for (const [mistake, files, message] of [
  [
    "a name that is a path",
    { "mappings/shop.hcl": MAPPING.replace("aws_shop", "../shop") },
    /shop\.hcl:3:1: a name must/,
  ],
  ["broken HCL", { "mappings/more.hcl": 'mapping "a" {' }, /more\.hcl:1/],
  ["another version's model", { "mappings/shop.hcl": MAPPING.replace("2020", "2021") }, /no model for/],
  ["a model with no shapes", { "models/shop-2020-01-01.json": {} }, /not an API model/],
]) {
  test(`${mistake} is an error, and nothing is written`, () => {
    const { cwd, status, stderr } = runImport({ ...MODELS.Smithy, ...files }, "--out", "out");
    assert.match(stderr, message);
    assert.deepEqual([status, existsSync(join(cwd, "out"))], [2, false]);
  });
}
