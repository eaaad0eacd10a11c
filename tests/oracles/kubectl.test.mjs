import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { read } from "bylaw";
import { condaProgram } from "../../scripts/lib/conda.mjs";
import { folderWith } from "../node/support/folders.mjs";
import { randomFrom } from "../node/support/random.mjs";

const KUBECTL = { name: "kubernetes-client", version: "1.34.3", program: "kubectl" };
const MANIFESTS = Number(process.env.BYLAW_SEEDS ?? 1500);

/** The objects that kubectl makes of a file. With `--local` and no configuration it asks no cluster. */
function kubectl(text) {
  const home = folderWith({ "in.yaml": text, config: "" });
  const args = ["annotate", "--local", "--filename", "in.yaml", "absent-", "--output", "json"];
  const options = { cwd: home, env: { HOME: home, KUBECONFIG: join(home, "config") }, maxBuffer: Infinity };
  const { status, stdout, stderr } = spawnSync(condaProgram(KUBECTL), args, { ...options, encoding: "utf8" });
  assert.equal(status, 0, stderr);
  return JSON.parse(`[${stdout.replaceAll("\n}\n{", "\n},{")}]`);
}

/** A file of one document is read apart from the others, so that none makes up for what another lacks. */
function assertSameObjects(documents) {
  const expected = kubectl(documents.join("\n---\n"));
  const { resources, problems } = read(documents.map((text, index) => ({ name: `${index}.yaml`, text })));
  const textOf = ({ location }) => documents[Number.parseInt(location.file, 10)];
  for (const problem of problems) assert.notEqual(problem.severity, "error", `${problem.message}\n${textOf(problem)}`);
  for (const [index, resource] of resources.entries()) {
    const { apiVersion, kind, metadata, spec } = expected[index];
    const type = `${apiVersion.includes("/") ? apiVersion.split("/")[0] : "core"}/${kind}`;
    // Adding zero makes -0 and 0 one number.
    const plain = (value) =>
      JSON.parse(JSON.stringify(value ?? null, (_, it) => (typeof it === "number" ? it + 0 : it)));
    const actual = [resource.type, resource.name, plain(resource.value.spec)];
    assert.deepEqual(actual, [type, metadata.name, plain(spec)], `${JSON.stringify(actual)}\n${textOf(resource)}`);
  }
  assert.equal(resources.length, expected.length);
}

const generated = (make) => Array.from({ length: MANIFESTS }, (_, seed) => make(randomFrom(seed), seed));
const manifest = (seed, rest) => `apiVersion: v1\nkind: Pod\nmetadata: {name: p${seed}}\n${rest}`;

const WORDS =
  "y Y n N yes Yes YES yEs no No NO on On ON oN off Off OFF true True TRUE tRue false ~ null Null NULL nULL t f";
const OTHER_SCALARS = [
  "2001-01-01",
  "2001-01-01T10:00:00Z",
  "1:30",
  "9223372036854775808",
  "1e999",
  "1e21",
  "0b-1",
  "=",
];
const TAGGED = [
  "!!str y",
  "!!bool y",
  '!!bool "on"',
  "!!int '010'",
  "!!float 1",
  "!!binary aGk=",
  "!Ref y",
  "! 1",
  "'y'",
];

function number({ pick, list }) {
  const piece = () => pick("0", "1", "7", "8", "9", "_", ".", "e", "E", "f", "e+", "e-");
  return (
    pick("", "", "", "-", "+") + pick("0", "0", "1", ".", "0x", "0X", "0o", "0O", "0b", "0B") + list(4, piece).join("")
  );
}

function scalar(random) {
  const { pick } = random;
  return pick(pick(...WORDS.split(" ")), number(random), number(random), pick(...OTHER_SCALARS), pick(...TAGGED));
}

test("scalars", () => {
  assertSameObjects(generated((random, seed) => manifest(seed, `spec:\n  value: ${scalar(random)}\n`)));
});

test("keys", () => {
  const key = ({ pick }) =>
    pick("y", "Off", "'on'", "010", "0x1f", "1_0", "1.50", "1e3", "0.00001", "1234567.5", "!!str no");
  assertSameObjects(generated((random, seed) => manifest(seed, `spec:\n  ${key(random)}: a\n`)));
});

test("merges and repeated keys", () => {
  const mapping = (random, depth) => {
    const { pick, list } = random;
    const source = () => (depth > 1 ? "*first" : pick("*first", "*second", mapping(random, depth + 1)));
    const merge = () => `${pick("<<", "<<", "!!merge <<")}: ${pick(source(), `[${list(3, source).join(", ")}]`)}`;
    const member = () => `${pick("a", "b", "c", "'<<'")}: ${pick(1, 2, 3, "null", source())}`;
    return `{${list(3, () => pick(member, member, merge)()).join(", ")}}`;
  };
  const anchors = "first: &first {a: 7, b: {c: 7}}\nsecond: &second {b: 8, c: 8}\n";
  assertSameObjects(generated((random, seed) => manifest(seed, `${anchors}spec: ${mapping(random, 0)}\n`)));
});

test("line breaks", () => {
  const lines = ({ pick, list }) => {
    const line = (index) => `  k${index}: ${pick("1", "a b", "'c'")}${pick("", " # note")}`;
    return list(4, (index) => line(index) + pick("\n", "\r\n", "\r", "\u0085", "\u2028", "\u2029")).join("");
  };
  const ending = ({ pick }) => `  last: ${pick("1", "|\n    a", ">\n    a\n    b", "|-\n    a")}`;
  assertSameObjects(generated((random, seed) => manifest(seed, `spec:\n${lines(random)}${ending(random)}`)));
});

test("lists", () => {
  const list = ({ pick, list }, seed) => {
    const kind = pick("List", "PodList", "ConfigMap", "AllowList");
    const item = (index) => {
      const header = pick("apiVersion: v1, kind: Pod, ", "apiVersion: apps/v1, kind: Deployment, ", "");
      const own = header === "" && kind === "List" ? "apiVersion: v1, kind: Service, " : header;
      return `{${own}metadata: {name: i${seed}-${index}}, spec: {a: y}${pick("", "", ", items: null")}}`;
    };
    const items = pick(`items: [${list(3, item).join(", ")}]`, `items: [${item(0)}]`, "items:");
    const metadata = pick("", `metadata: {name: l${seed}}\n`);
    return `apiVersion: ${pick("v1", "example.com/v1")}\nkind: ${kind}\n${metadata}${items}\n`;
  };
  assertSameObjects(generated(list));
});
