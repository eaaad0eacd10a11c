// Generated documents in many styles. BYLAW_SEEDS sets how many.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Engine } from "bylaw";
import { Document, parseAllDocuments, visit } from "yaml";
import { fixing, fixSoundly, removing, setting, tagging } from "../support/fixes.mjs";
import { randomFrom } from "../support/random.mjs";

const SEEDS = Number(process.env.BYLAW_SEEDS ?? 200);
const STRINGS = [
  "plain",
  "yes",
  "012",
  "1:30",
  "2026-01-31",
  "a: b",
  "it's",
  'a "b"',
  "x #y",
  "é😀",
  "a\nb",
  "-",
  "a,b",
];

function settings({ pick, some, list }) {
  const text = () => pick(...STRINGS);
  return some({
    note: text(),
    old: pick(text(), [1, 2], { a: text() }),
    outer: pick(null, some({ other: text(), inner: pick(null, some({ mode: pick("z", null, [1], { a: 1 }), n: 1 })) })),
    rules: list(3, () => some({ open: "z", legacy: text(), port: 22 })),
    zones: pick(null, list(2, text)),
  });
}

const tagsOf = ({ pick, some }) => pick(null, some({ team: pick(...STRINGS), stale: "x", env: "dev" }));
const pairs = (tags) => tags && Object.entries(tags).map(([Key, Value]) => ({ Key, Value }));

/** `make` gives a file's documents, and `parts` each resource's holder of settings and of tags, with their keys. */
const FORMATS = {
  cloudformation: {
    prefix: "properties",
    make: (random) => {
      const properties = () => ({ ...settings(random), ...random.some({ Tags: pairs(tagsOf(random)) }) });
      const resource = () => ({
        Type: "AWS::S3::Bucket",
        ...random.some({ Properties: random.pick(null, properties(), properties()), DeletionPolicy: "Retain" }),
      });
      return [{ Resources: { A: resource(), ...random.some({ B: resource(), C: resource() }) } }];
    },
    parts: ([root]) => Object.values(root.Resources).map((it) => [it, "Properties", made(it, "Properties"), "Tags"]),
  },
  kubernetes: {
    prefix: "spec",
    make: (random) =>
      ["a", ...random.list(2, (index) => `b${index}`)].map((name) => ({
        apiVersion: "example.com/v1",
        kind: "Thing",
        metadata: { name, ...random.some({ labels: tagsOf(random) }) },
        ...random.some({ spec: settings(random) }),
      })),
    parts: (documents) => documents.map((it) => [it, "spec", it.metadata, "labels"]),
  },
  arm: {
    prefix: "properties",
    make: (random) => {
      const own = () => random.some({ properties: settings(random), tags: tagsOf(random) });
      const resource = (name) => ({ type: "Microsoft.Example/things", name, location: "westus", ...own() });
      const nested = random.some({ resources: [resource("child")] });
      return [{ contentVersion: "1.0.0.0", resources: [{ ...resource("a"), ...nested }, resource("b")] }];
    },
    parts: ([root]) =>
      root.resources.flatMap((it) => [it, ...(it.resources ?? [])]).map((it) => [it, "properties", it, "tags"]),
  },
};

function made(holder, key) {
  holder[key] ??= {};
  return holder[key];
}

function policiesFor(prefix, text) {
  const rules = `${prefix}.rules[*]`;
  const count = (field, where) => ({ count: { field, where } });
  return [
    tagging("owner", text),
    removing("tags['stale']", "stale"),
    setting("tags['env']", "prod", "env"),
    removing(`${prefix}.old`),
    setting(`${prefix}.outer.inner.mode`, text),
    fixing("logs", { field: `${prefix}.outer.logs`, exists: false }, [
      { operation: "add", field: `${prefix}.outer.logs`, value: [{ to: text, on: [true, 1] }, {}] },
    ]),
    fixing("rules", { ...count(rules, { field: `${rules}.open`, notEquals: "no" }), greater: 0 }, [
      { operation: "addOrReplace", field: `${rules}.open`, value: "no" },
      { operation: "remove", field: `${rules}.legacy` },
    ]),
    fixing("zones", { ...count(`${prefix}.zones[*]`, { field: `${prefix}.zones[*]`, equals: "west" }), equals: 0 }, [
      { operation: "add", field: `${prefix}.zones[*]`, value: "west" },
    ]),
  ];
}

/** The same changes, made in plain objects. */
function change([holder, key, tagHolder, tagKey], text) {
  const own = made(holder, key);
  delete own.old;
  made(made(own, "outer"), "inner").mode = text;
  own.outer.logs = [{ to: text, on: [true, 1] }, {}];
  own.rules &&= own.rules.map(({ legacy, ...rule }) => ({ ...rule, open: "no" }));
  own.zones = [...(own.zones ?? []), "west"];
  const isList = tagKey === "Tags";
  const old = tagHolder[tagKey] ?? [];
  const { stale, ...kept } = isList ? Object.fromEntries(old.map((tag) => [tag.Key, tag.Value])) : old;
  const tags = { ...kept, owner: text, env: "prod" };
  tagHolder[tagKey] = isList ? pairs(tags) : tags;
}

function asYaml(documents, { pick }) {
  const options = {
    indent: pick(2, 3, 4),
    indentSeq: pick(true, false),
    defaultStringType: pick("PLAIN", "PLAIN", "QUOTE_SINGLE", "QUOTE_DOUBLE"),
    defaultKeyType: pick("PLAIN", "PLAIN", "QUOTE_DOUBLE"),
    flowCollectionPadding: pick(true, false),
    nullStr: pick("", "null", "~"),
    lineWidth: pick(40, 0),
    directives: false,
  };
  const write = (value) => {
    const document = new Document(value, { version: "1.1", aliasDuplicateObjects: false });
    visit(document, {
      Collection(_, node, path) {
        node.flow = node.items.length === 0 || (path.length > 1 && pick(0, 0, 0, 0, 0, 1) === 1);
      },
      Pair(_, { key, value }) {
        if (key.value === "note" || key.value === "team") value.comment = " keep";
        if (key.value === "DeletionPolicy" || key.value === "kind") key.commentBefore = " keep";
      },
    });
    return document.toString(options);
  };
  return documents.map(write).join("---\n");
}

function asJson(documents, { pick }) {
  if (documents.length > 1) return `${documents.map((it) => JSON.stringify(it)).join("\n")}\n`;
  let text = JSON.stringify(documents[0], null, pick(0, 2, 4, "\t"));
  if (pick(0, 1)) text = text.replace(/([^[{,\s])(\n\s*[\]}])/g, "$1,$2");
  if (pick(0, 1)) text = text.replace(/^\s*"(note|team|Type|name)": .*$/gm, `$& ${pick("// keep", "/* keep */")}`);
  return `${text}\n`;
}

function parse(text, isJson) {
  if (isJson) {
    const bare = text.replace(/\/\/ keep|\/\* keep \*\//g, "").replace(/,(\s*[\]}])/g, "$1");
    return bare
      .trim()
      .split(/(?<=\})\r?\n(?=\{)/)
      .map((it) => JSON.parse(it));
  }
  return parseAllDocuments(text, { version: "1.1" }).map((document) => {
    assert.deepEqual(document.errors, []);
    return document.toJS();
  });
}

for (const [format, { prefix, make, parts }] of Object.entries(FORMATS)) {
  test(`${format}: fixes make exactly their changes, in any style`, () => {
    const engines = STRINGS.map((text) => new Engine({ policies: policiesFor(prefix, text) }));
    for (let seed = 0; seed < SEEDS; seed++) {
      const random = randomFrom(seed);
      const [documents, isJson] = [make(random), random.pick(true, false, false)];
      const lineEnd = random.pick("\n", "\r\n");
      let text = (isJson ? asJson : asYaml)(documents, random).replaceAll("\n", lineEnd);
      text = random.pick("", "", "\ufeff") + random.pick(text, text.trimEnd());
      const expected = parse(text, isJson);
      for (const resource of parts(expected)) change(resource, STRINGS[seed % STRINGS.length]);

      let fixed = "";
      try {
        const report = fixSoundly(engines[seed % STRINGS.length], isJson ? "a.json" : "a.yaml", text);
        fixed = report.text;
        assert.deepEqual(report.problems, []);
        assert.equal(report.left[0]?.reason, undefined);
        assert.deepEqual(withSortedTags(parse(fixed, isJson)), withSortedTags(expected));
        assert.equal(fixed.split("keep").length, text.split("keep").length, "comments stay");
        assert.equal(fixed.endsWith("\n"), text.endsWith("\n"));
        if (text.includes("\n")) assert.doesNotMatch(fixed.replaceAll(lineEnd, ""), /[\r\n]/);
      } catch (error) {
        assert.fail(`seed ${seed}: ${error.message}\n${text}\n${fixed}`);
      }
    }
  });
}

function withSortedTags(documents) {
  const sorted = (key, value) => (key === "Tags" ? value.toSorted((a, b) => a.Key.localeCompare(b.Key)) : value);
  return JSON.parse(JSON.stringify(documents, sorted));
}
