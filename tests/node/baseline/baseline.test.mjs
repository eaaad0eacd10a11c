import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { stringify } from "yaml";
import { bylaw } from "../support/cli.mjs";
import { folderWith, writeFiles } from "../support/folders.mjs";

const FILE = "bylaw.baseline.json";
// Their baselines stand for the ones that users have committed. Never write them again.
const VERSION_1 = fileURLToPath(new URL("../fixtures/baseline-v1", import.meta.url));
const VERSION_2 = fileURLToPath(new URL("../fixtures/baseline-v2", import.meta.url));

function check(cwd, ...args) {
  const run = bylaw(["check", "--policy", join(VERSION_1, "policies.yaml"), "--format", "json", ...args], { cwd });
  return { ...run, ...JSON.parse(run.stdout || "{}") };
}

/** A folder whose baseline holds the findings of its files. */
function adopted(files, ...args) {
  const folder = folderWith(files);
  const run = check(folder, "--update-baseline", ...args);
  assert.equal(run.status, 0, run.stderr);
  return folder;
}

const stored = (folder) => readFileSync(join(folder, FILE), "utf8");
const storedFiles = (folder) => JSON.parse(stored(folder)).findings.map((entry) => entry.file);

const open = (FromPort) => ({ CidrIp: "0.0.0.0/0", FromPort });
const group = (...rules) => ({ Type: "AWS::EC2::SecurityGroup", Properties: { SecurityGroupIngress: rules } });
const database = (PubliclyAccessible, StorageEncrypted) => ({
  Type: "AWS::RDS::DBInstance",
  Properties: { PubliclyAccessible, StorageEncrypted },
});
const template = (Resources) => ({ Parameters: { P: { Type: "String" } }, Resources });
const web = (...ports) => template({ Web: group(...ports.map(open)) });
const orders = (...settings) => template({ Orders: database(...settings) });
const ENTRY = { file: "a.json", resource: "Web", type: "T", policy: "closed", verdict: "fail", evidence: [] };
const MANY_PORTS = Array.from({ length: 30 }, (_, index) => 8000 + index);

for (const [change, before, after, blocking] of [
  ["nothing", web(22), web(22), 0],
  ["JSON to YAML, further down", web(22), `# Moved\n\n${stringify(web(22))}`, 0],
  ["the order of the items", web(...MANY_PORTS), web(...MANY_PORTS.toReversed()), 0],
  ["the order of the keys", web(22), template({ Web: group({ FromPort: 22, CidrIp: "0.0.0.0/0" }) }), 0],
  ["quotes around a number", web(22), web("22"), 0],
  ["an item that does not offend", web(22), web(443, 22), 0],
  ["one of two ports closed", web(22, 80), web(80), 0],
  ["another resource", web(22), template({ Other: group(open(22)), Web: group(open(22)) }), 1],
  ["one more port", web(22), web(22, 80), 1],
  ["another port", web(22), web(80), 1],
  ["the same port twice", web(22), web(22, 22), 1],
  ["a port past the last reason that is listed", web(...MANY_PORTS), web(...MANY_PORTS, 22), 1],
  ["a port that is not known", web(22), web(22, { Ref: "P" }), 1],
  ["a second fault behind the one that settles the verdict", orders(true, true), orders(true, false), 1],
  ["an unknown that now fails", orders({ Ref: "P" }, true), orders(true, true), 1],
  ["a second identical finding", web(22), `${stringify(web(22))}---\n${stringify(web(22))}`, 1],
]) {
  test(`${blocking ? "blocks" : "survives"}: ${change}`, () => {
    const folder = adopted({ "a.yaml": before });
    writeFiles(folder, { "a.yaml": after });
    const { status, summary, results } = check(folder);
    assert.deepEqual([status, summary.blocking], [blocking, blocking]);
    assert.equal(summary.baselined, results.length - blocking);
    assert.ok(results.every((result) => result.blocking !== (result.baselined === true)));
  });
}

test("a version 1 baseline is read", () => {
  const { status, summary, problems } = check(VERSION_1, "infra", "--fail-on", "deny,audit,unknown");
  assert.deepEqual([status, summary.baselined, problems], [0, 4, []]);
});

test("version 1 entries accept what they did, until an update of their own file and policy", () => {
  const folder = folderWith({});
  cpSync(VERSION_1, folder, { recursive: true });
  const stack = readFileSync(join(folder, "infra/stack.yaml"), "utf8");
  const statusWith = (rule) => {
    writeFiles(folder, { "infra/stack.yaml": stack.replace("FromPort: 22", rule) });
    return check(folder, "infra").status;
  };
  assert.deepEqual([statusWith("FromPort: 22, ToPort: 99"), statusWith("FromPort: 23")], [0, 1]);

  writeFiles(folder, { "other.json": web(22) });
  check(folder, "other.json", "--update-baseline");
  assert.equal(JSON.parse(stored(folder)).version, 2);
  assert.deepEqual([statusWith("FromPort: 23"), statusWith("FromPort: 22, ToPort: 99")], [1, 0]);

  assert.match(check(folder, "infra", "--update-baseline").stderr, /0 added, 0 removed, 5 in all/);
  assert.equal(statusWith("FromPort: 22, ToPort: 100"), 1);
});

test("a version 2 baseline is read, and written again byte for byte", () => {
  const args = ["infra", "--policy", join(VERSION_2, "policies.yaml"), "--fail-on", "deny,audit,unknown"];
  const { status, summary, problems } = check(VERSION_2, ...args);
  assert.deepEqual([status, summary.baselined, problems], [0, 7, []]);
  const folder = folderWith({});
  cpSync(join(VERSION_2, "infra"), join(folder, "infra"), { recursive: true });
  check(folder, ...args, "--update-baseline");
  assert.equal(stored(folder), stored(VERSION_2));
  assert.doesNotMatch(stored(folder), /hunter2/);
});

test("a run with fewer policies keeps the entries of the others, and does not call them stale", () => {
  const folder = adopted({ "a.json": orders(true, false) }, "--pack", "aws");
  const before = stored(folder);
  assert.deepEqual(check(folder).problems, []);
  assert.match(check(folder, "--update-baseline").stderr, /0 added, 0 removed, .* kept for policies that did not run/);
  writeFiles(folder, { "bylaw.config.yaml": { version: 1, effects: { "rds-not-public": "disabled" } } });
  check(folder, "--update-baseline", "--pack", "aws");
  assert.equal(stored(folder), before);

  writeFiles(folder, { "a.json": orders(false, true) });
  assert.match(check(folder, "--update-baseline").stderr, /0 added, 1 removed/);
  assert.match(stored(folder), /rds-storage-encrypted/);
});

test("a secret that a rule finds is kept out of the baseline", () => {
  const Properties = { MasterUsername: "admin", MasterUserPassword: "hunter2", PubliclyAccessible: true };
  const folder = adopted({ "a.json": template({ Db: { Type: "AWS::RDS::DBInstance", Properties } }) }, "--pack", "aws");
  assert.match(stored(folder), /MasterUserPassword is <secret>/);
  assert.doesNotMatch(stored(folder), /hunter2/);
});

test("no digest is made of a secret: another secret gives the same baseline", () => {
  const whole = { if: { field: "properties", exists: true }, then: { effect: "deny" } };
  const rules = folderWith({ "whole.json": whole });
  const storedWith = (secret) => {
    const Statement = [{ Effect: "Allow", Principal: "*", Condition: { StringEquals: { "aws:Referer": secret } } }];
    const Properties = {
      Note: "long ".repeat(30),
      Password: secret,
      Script: `export DB_PASSWORD=${secret}`,
      Target: `https://app:${secret}@example.com`,
      PolicyDocument: { Statement },
      Policy: JSON.stringify({ Statement }),
    };
    const document = template({ R: { Type: "AWS::S3::BucketPolicy", Properties } });
    return stored(adopted({ "a.json": document }, "--policy", rules, "--pack", "aws", "--pack", "iam"));
  };
  const first = storedWith("Kanarie4vogel");
  assert.match(first, /properties is sha256:/);
  assert.equal(first, storedWith("Merel7zangvogel"));
});

test("the same finding in another file blocks, and so does an old one under --no-baseline", () => {
  const folder = adopted({ "a.json": web(22) });
  assert.equal(check(folder, "--no-baseline").status, 1);
  writeFiles(folder, { "b.json": web(22) });
  const blocked = check(folder).results.filter((result) => result.blocking);
  assert.deepEqual(
    blocked.map((result) => result.location.file),
    ["b.json"],
  );
});

test("it works from another folder, and through the config", () => {
  const folder = adopted({ "infra/a.json": web(22) }, "--baseline", "ci/old.json");
  assert.match(readFileSync(join(folder, "ci/old.json"), "utf8"), /"file": "\.\.\/infra\/a\.json"/);
  assert.equal(check(join(folder, "infra"), "--baseline", "../ci/old.json").summary.baselined, 1);
  assert.equal(check(folder, join(folder, "infra"), "--baseline", "ci/old.json").summary.baselined, 1);
  writeFiles(folder, { "bylaw.config.yaml": "version: 1\nbaseline: ci/old.json\n" });
  assert.equal(check(join(folder, "infra"), "--config", "../bylaw.config.yaml").summary.baselined, 1);
});

test("it is never checked as a document", () => {
  const { status, summary } = check(adopted({ "a.json": web(22) }), "a.json", FILE);
  assert.deepEqual([status, summary.files, summary.ignored], [0, 1, 0]);
});

test("entries of fixed and deleted files are reported and removed, and those of other paths are kept", () => {
  const files = ["one/deleted.json", "one/fixed.json", "two/absent.json", "two/other.json"];
  const folder = adopted(Object.fromEntries(files.map((file) => [file, web(22)])));
  writeFiles(folder, { "one/fixed.json": web(443) });
  for (const file of [files[0], files[2]]) rmSync(join(folder, file));
  const { status, problems } = check(folder, "one");
  assert.equal(status, 0);
  assert.deepEqual(
    problems.map(({ severity, message }) => [severity, /in `(.*)` no longer matches/.exec(message)?.[1]]),
    files.slice(0, 2).map((file) => ["warning", file]),
  );
  assert.match(check(folder, "one", "--update-baseline").stderr, /0 added, 2 removed, 2 in all/);
  assert.deepEqual(storedFiles(folder), files.slice(2));
});

test("the entries of a file that is ignored because it does not parse are kept", () => {
  const folder = adopted({ "a.json": web(22), "b.json": web(22) });
  writeFiles(folder, { "a.json": "{" });
  assert.match(check(folder, "--update-baseline").stderr, /0 added, 0 removed, 2 in all/);
});

test("a version 1 entry of a bundled policy that has been rewritten accepts what it did", () => {
  const field = "properties.PolicyDocument.Statement[*]";
  const evidence = [`${field}.Action[*] is '*'`, `${field}.Effect is 'Allow'`, `${field}.Resource[*] is '*'`];
  const [policy, type] = ["iam-no-admin-statements", "AWS::IAM::ManagedPolicy"];
  const findings = [{ file: "a.json", resource: "Admin", type, policy, verdict: "fail", evidence }];
  const admin = { Effect: "Allow", Action: "*", Resource: "*" };
  const isBaselined = (...Statement) => {
    const document = template({ Admin: { Type: type, Properties: { PolicyDocument: { Statement } } } });
    const { results } = check(folderWith({ "a.json": document, [FILE]: { version: 1, findings } }), "--pack", "aws");
    return results.find((result) => result.policy === policy).baselined === true;
  };
  assert.deepEqual([isBaselined(admin), isBaselined(admin, admin)], [true, false]);
});

test("a version 1 entry of a binding is not upset by what is not known of its managed policy", () => {
  const role = "arn:aws:iam::aws:policy/AdministratorAccess";
  const facts = { cloud: "aws", effect: "allow", layer: "identity", role };
  const evidence = Object.entries(facts).map(([key, value]) => `properties.${key} is '${value}'`);
  const findings = [{ ...ENTRY, resource: "R", type: "Bylaw/binding", policy: "aws-no-administrator", evidence }];
  const document = template({ R: { Type: "AWS::IAM::Role", Properties: { ManagedPolicyArns: [role] } } });
  const { results } = check(folderWith({ "a.json": document, [FILE]: { version: 1, findings } }), "--pack", "iam");
  assert.equal(results.find(({ policy }) => policy === "aws-no-administrator").baselined, true);
});

test("a version 1 unknown that now has a failing value is new only where that blocks", () => {
  const document = {
    Parameters: { Acl: { Type: "String" } },
    Resources: { B: { Type: "AWS::S3::Bucket", Properties: { AccessControl: { Ref: "Acl" } } } },
  };
  const names = { resource: "B", type: "AWS::S3::Bucket", policy: "s3-no-public-acl", verdict: "unknown" };
  const findings = [{ ...ENTRY, ...names, evidence: ["properties.AccessControl is <unknown>"] }];
  const folder = folderWith({ "a.json": document, [FILE]: { version: 1, findings } });
  const isAccepted = (...flags) => check(folder, "--pack", "recommended", ...flags).summary.baselined === 1;
  assert.deepEqual([isAccepted(), isAccepted("--any-parameters")], [true, false]);
});

test("every condition that is kept for version 1 still compiles in its policy", () => {
  const kept = readFileSync(new URL("../../../pkg/src/node/baseline/version-1-conditions.json", import.meta.url));
  const findings = Object.keys(JSON.parse(kept)).map((policy) => ({ ...ENTRY, file: "other.json", policy }));
  const packs = JSON.parse(bylaw(["policies", "--format", "json"]).stdout).flatMap(({ name }) => ["--pack", name]);
  const folder = folderWith({
    "a.json": template({ T: { Type: "AWS::SNS::Topic" } }),
    [FILE]: { version: 1, findings },
  });
  assert.equal(check(folder, ...packs).summary?.errors, 0);
});

test("a run with an error, or with nothing to check, updates nothing and calls no entry stale", () => {
  const folder = adopted({ "a.json": web(22) });
  const before = stored(folder);
  writeFiles(folder, { "a.json": '{"AWSTemplateFormatVersion": "2010-09-09",', "b.json": web(22) });
  const run = check(folder, "--update-baseline");
  assert.deepEqual([run.status, run.summary.blocking, run.summary.warnings, stored(folder)], [2, 1, 0, before]);
  assert.match(run.stderr, /was not updated/);
  const empty = folderWith({});
  assert.deepEqual([check(empty, "--update-baseline").status, existsSync(join(empty, FILE))], [2, false]);
});

for (const [form, encode] of [
  ["a BOM", (text) => `\ufeff${text}`],
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
]) {
  test(`a baseline saved with ${form} is read`, () => {
    const folder = adopted({ "a.json": web(22) });
    writeFiles(folder, { [FILE]: encode(stored(folder)) });
    assert.equal(check(folder).summary.baselined, 1);
  });
}

for (const [fault, content, message] of [
  ["is cut short", '{"version": 1, "findings": [', /bylaw\.baseline\.json:1:/],
  ["is empty", "", /bylaw\.baseline\.json/],
  ["is another kind of file", web(22), /not a baseline/],
  ["is of a later version", { version: 3, findings: [] }, /reads baselines of version 1 and 2/],
  ["has a broken item", { version: 2, findings: [{ ...ENTRY, items: [{}] }] }, /list of texts for `evidence`/],
  ["has half an entry", { version: 1, findings: [{ file: "a.json" }] }, /`findings\[0\]` needs text for `resource`/],
]) {
  test(`a baseline that ${fault} is an error, and is not overwritten`, () => {
    const folder = folderWith({ "a.json": web(22), [FILE]: content });
    const before = stored(folder);
    for (const run of [check(folder), check(folder, "--update-baseline")]) {
      assert.equal(run.status, 2);
      assert.match(run.stderr, message);
    }
    assert.equal(stored(folder), before);
  });
}

test("a missing baseline is an error", () => {
  const run = check(folderWith({ "a.json": web(443) }), "--baseline", "old.json");
  assert.equal(run.status, 2);
  assert.match(run.stderr, /old\.json: there is no such baseline/);
});
