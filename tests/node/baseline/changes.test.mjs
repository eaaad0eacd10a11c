// Which edits make a baselined finding new. Each case is a file, and all are judged in one run.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { stringify } from "yaml";
import { bylaw } from "../support/cli.mjs";
import { folderWith, writeFiles } from "../support/folders.mjs";

const container = (name, privileged, more) => ({ name, image: name, securityContext: { privileged }, ...more });
const pod = (containers, metadata) => ({
  apiVersion: "v1",
  kind: "Pod",
  metadata: { name: "web", namespace: "dev", ...metadata },
  spec: { containers },
});
const [a, b, tame] = [container("a", true), container("b", true), container("b", false)];
const capable = (name, ...add) => ({ name, securityContext: { capabilities: { add } } });

const template = (Type, Properties) => ({
  Parameters: { A: { Type: "String" }, B: { Type: "String" } },
  Conditions: { C: { "Fn::Equals": [{ Ref: "A" }, "x"] } },
  Resources: { R: { Type, Properties } },
});
const rule = (port, more) => ({ IpProtocol: "tcp", CidrIp: "0.0.0.0/0", FromPort: port, ToPort: port, ...more });
const group = (...SecurityGroupIngress) => template("AWS::EC2::SecurityGroup", { SecurityGroupIngress });
const ingress = (more) => template("AWS::EC2::SecurityGroupIngress", { GroupId: "sg-1", ...rule(80), ...more });
const statement = (more) => ({ Effect: "Allow", Principal: "*", Action: "s3:GetObject", Resource: "a/*", ...more });
const bucketPolicy = (Statement, Bucket = "a") =>
  template("AWS::S3::BucketPolicy", { Bucket, PolicyDocument: { Statement } });
const allowing = (more) => bucketPolicy([statement(more)]);
const from = (range) => ({ Condition: { IpAddress: { "aws:SourceIp": range } } });
const inStackSet = (body) => template("AWS::CloudFormation::StackSet", { TemplateBody: JSON.stringify(body) });
const database = (more) => template("AWS::RDS::DBInstance", { PubliclyAccessible: true, Port: 5432, ...more });

const connector = (apiGroup, kind, spec) => ({
  apiVersion: `${apiGroup}.cnrm.cloud.google.com/v1beta1`,
  kind,
  metadata: { name: "m" },
  spec,
});
const resourceRef = { kind: "StorageBucket", external: "a" };
const VIEWER = "roles/storage.objectViewer";
const member = (more) =>
  connector("iam", "IAMPolicyMember", { member: "allUsers", role: VIEWER, resourceRef, ...more });
const bindings = (...list) => connector("iam", "IAMPolicy", { resourceRef, bindings: list });
const firewall = (more) =>
  connector("compute", "ComputeFirewall", { allow: [{ protocol: "tcp", ports: ["22"] }], ...more });

const arm = (resource) => ({
  $schema: "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#",
  resources: [{ apiVersion: "2022-04-01", name: "r", ...resource }],
});
const nsg = (name, more) => {
  const open = { access: "Allow", direction: "Inbound", protocol: "Tcp", sourceAddressPrefix: "*", priority: 100 };
  const properties = { ...open, destinationPortRange: "22", destinationAddressPrefix: "10.0.0.4", ...more };
  return arm({
    type: "Microsoft.Network/networkSecurityGroups",
    properties: { securityRules: [{ name, properties }] },
  });
};
const owner = (scope, principalId) =>
  arm({
    type: "Microsoft.Authorization/roleAssignments",
    scope: `/subscriptions/${scope}`,
    properties: {
      principalId,
      roleDefinitionId: "/providers/Microsoft.Authorization/roleDefinitions/8e3af657-a8ff-443c-a75c-2fe8c4bcb635",
    },
  });
const plannedAcl = (bucket) => {
  const change = { actions: ["create"], after: { acl: "public-read", bucket }, after_unknown: { bucket: !bucket } };
  const resource = { address: "aws_s3_bucket_acl.a", mode: "managed", type: "aws_s3_bucket_acl", name: "a", change };
  return { format_version: "1.2", terraform_version: "1.9.0", resource_changes: [resource] };
};

const PRIVILEGED = "kubernetes-no-privileged-containers";
const WORLD = "ec2-ingress-not-from-world";
const PUBLIC = "s3-policy-no-wildcard-principal";

const NEW = [
  ["another container", PRIVILEGED, pod([a, tame]), pod([container("a", false), b])],
  ["another namespace", PRIVILEGED, pod([a]), pod([a], { namespace: "prod" })],
  [
    "another container, under a count with no `where`",
    "no-ports",
    pod([{ ...a, ports: [{ containerPort: 80 }] }, b]),
    pod([a, { ...b, ports: [{ containerPort: 80 }] }]),
  ],
  ["no namespace", PRIVILEGED, pod([a]), pod([a], { namespace: undefined })],
  [
    "containers that swap their values",
    "kubernetes-no-extra-capabilities",
    pod([capable("a", "NET_ADMIN"), capable("b", "SYS_ADMIN")]),
    pod([capable("a", "SYS_ADMIN"), capable("b", "NET_ADMIN")]),
  ],
  [
    "a setting that another container lacks",
    "kubernetes-no-privilege-escalation",
    pod([{ name: "a" }, { name: "b", securityContext: { allowPrivilegeEscalation: false } }]),
    pod([{ name: "b" }, { name: "a", securityContext: { allowPrivilegeEscalation: false } }]),
  ],
  ["a port that the rule does not read", WORLD, group(rule(443)), group(rule(22))],
  ["the port of a rule that is a resource", WORLD, ingress(), ingress({ ToPort: 9000 })],
  ["another security group", WORLD, ingress(), ingress({ GroupId: "sg-2" })],
  [
    "rules that swap their ranges",
    WORLD,
    group(rule(443), rule(22, { CidrIp: undefined, CidrIpv6: "::/0" })),
    group(rule(22), rule(443, { CidrIp: undefined, CidrIpv6: "::/0" })),
  ],
  ["a port in an embedded template", WORLD, inStackSet(group(rule(443))), inStackSet(group(rule(22)))],
  ["one more action", PUBLIC, allowing(), allowing({ Action: ["s3:GetObject", "s3:PutObject"] })],
  ["a wider resource", PUBLIC, allowing(), allowing({ Resource: "*" })],
  ["a lone statement's action", PUBLIC, bucketPolicy(statement()), bucketPolicy(statement({ Action: "s3:*" }))],
  ["a condition removed", PUBLIC, allowing(from("192.0.2.0/24")), allowing()],
  ["a condition widened", PUBLIC, allowing(from("192.0.2.0/24")), allowing(from(["192.0.2.0/24", "0.0.0.0/0"]))],
  [
    "a condition that some deployments lack",
    PUBLIC,
    allowing(from("192.0.2.0/24")),
    allowing({ Condition: { "Fn::If": ["C", from("192.0.2.0/24").Condition, { Ref: "AWS::NoValue" }] } }),
  ],
  [
    "an action in one branch",
    PUBLIC,
    allowing({ Action: { "Fn::If": ["C", "s3:GetObject", "s3:ListBucket"] } }),
    allowing({ Action: { "Fn::If": ["C", "s3:GetObject", "s3:*"] } }),
  ],
  ["another bucket", PUBLIC, allowing(), bucketPolicy([statement()], "b")],
  ["another reference", PUBLIC, bucketPolicy(statement(), { Ref: "A" }), bucketPolicy(statement(), { Ref: "B" })],
  ["a wider role", "gcp-no-public-members", member(), member({ role: "roles/storage.admin" })],
  ["a binding's wider role", "no-public-access", member(), member({ role: "roles/storage.admin" })],
  ["a binding's target", "no-public-access", member(), member({ resourceRef: { ...resourceRef, external: "b" } })],
  [
    "a member that moves to another role",
    "gcp-no-public-members",
    bindings({ role: VIEWER, members: ["allUsers"] }, { role: "roles/storage.admin", members: ["user:a@example.com"] }),
    bindings({ role: VIEWER, members: ["user:a@example.com"] }, { role: "roles/storage.admin", members: ["allUsers"] }),
  ],
  ["a firewall's targets removed", "gcp-firewall-admin-ports-closed", firewall({ targetTags: ["a"] }), firewall()],
  ["a wider destination", "azure-nsg-admin-ports-closed", nsg("a"), nsg("a", { destinationAddressPrefix: "*" })],
  ["an assignment's scope", "azure-no-administrator-roles", owner("a", "1"), owner("b", "1")],
  ["an assignment's principal", "azure-no-administrator-roles", owner("a", "1"), owner("a", "2")],
  ["another bucket in a plan", "private-acl", plannedAcl("a"), plannedAcl("b")],
];

const shared = { privileged: true };
const aliased = stringify(pod(["a", "b"].map((name) => ({ name, securityContext: shared }))));

const OLD = [
  ["containers reordered", PRIVILEGED, pod([a, tame]), pod([tame, a])],
  ["one of two containers fixed", PRIVILEGED, pod([a, b]), pod([a, tame])],
  ["an image and a label", PRIVILEGED, pod([a]), pod([{ ...a, image: "a:2" }], { labels: { team: "x" } })],
  ["a setting moved into an anchor", PRIVILEGED, pod([a, b]), aliased],
  ["an anchor written out", PRIVILEGED, aliased, pod([a, b])],
  [
    "rules reordered and described",
    WORLD,
    group(rule(80), rule(443)),
    group(rule("443", { Description: "x" }), rule(80)),
  ],
  [
    "a rule that does not offend",
    WORLD,
    inStackSet(group(rule(80))),
    inStackSet(group(rule(22, { CidrIp: "10.0.0.0/8" }), rule(80))),
  ],
  [
    "a statement's Sid, and a list of one",
    PUBLIC,
    allowing(),
    bucketPolicy(statement({ Sid: "x", Action: ["s3:GetObject"] })),
  ],
  ["an action removed", PUBLIC, allowing({ Action: ["s3:PutObject", "s3:GetObject"] }), allowing()],
  ["a condition added", PUBLIC, allowing(), allowing(from("192.0.2.0/24"))],
  ["a port of what is no grant", "rds-not-public", database(), database({ Port: 5433, DBInstanceClass: "large" })],
  ["a rule's name and priority", "azure-nsg-admin-ports-closed", nsg("a"), nsg("b", { priority: 200 })],
  ["a plan that has been applied", "private-acl", plannedAcl(), plannedAcl("a")],
];

const cases = [...NEW, ...OLD];
const filesAt = (side) => Object.fromEntries(cases.map((it, index) => [`${index}.yaml`, it[side]]));
const policies = fileURLToPath(new URL("../fixtures/baseline-v2/policies.yaml", import.meta.url));
const packs = ["aws", "azure", "gcp", "iam", "kubernetes"].flatMap((pack) => ["--pack", pack]);
const hasPorts = { count: { field: "$..containers[*].ports[*]" }, greater: 0 };
const noPorts = folderWith({ "no-ports.json": { if: hasPorts, then: { effect: "deny" } } });
const rules = ["--policy", policies, "--policy", noPorts, ...packs];
const cwd = folderWith(filesAt(2));
const check = (...args) => bylaw(["check", ...rules, "--format", "json", ...args], { cwd });
const adoption = check("--update-baseline");
writeFiles(cwd, filesAt(3));
const after = check();

function baselinedIn({ stdout }, index, policy) {
  const results = JSON.parse(stdout).results.filter((it) => it.location.file === `${index}.yaml`);
  return results.filter((it) => it.policy === policy).map((it) => it.baselined === true);
}

for (const [index, [change, policy]] of cases.entries()) {
  const isOld = index >= NEW.length;
  test(`${isOld ? "old" : "new"}: ${change}`, () => {
    assert.deepEqual(baselinedIn(adoption, index, policy), [true], adoption.stderr);
    assert.deepEqual(baselinedIn(after, index, policy), [isOld]);
  });
}
