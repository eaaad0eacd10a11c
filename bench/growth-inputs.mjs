// Shapes of work in which a cost that grows faster than the input could hide.
import { arm, bucket, json, keyed, times } from "./limit-inputs.mjs";

/** @typedef {typeof import("bylaw")} Bylaw */
/** @typedef {(bylaw: Bylaw, size: number) => () => unknown} Shape Makes the inputs, and returns the work to measure. */

const SUBSCRIPTION = "/subscriptions/00000000-0000-0000-0000-000000000001";
const DEFINITIONS = "/providers/Microsoft.Authorization/policyDefinitions";
/** @type {(name: string, condition?: object) => object} */
const definition = (name, condition = { field: "name", exists: true }) => ({
  name,
  id: `${DEFINITIONS}/${name}`,
  properties: { mode: "All", policyRule: { if: condition, then: { effect: "deny" } } },
});
/** @type {(name: string, policy: string, scope: string) => object} */
const assignment = (name, policy, scope) => ({
  name,
  id: `${scope}/providers/Microsoft.Authorization/policyAssignments/${name}`,
  type: "Microsoft.Authorization/policyAssignments",
  properties: { scope, policyDefinitionId: `${DEFINITIONS}/${policy}` },
});
/** @param {number} n */
const group = (n) => `${SUBSCRIPTION}/resourceGroups/g${n}`;
/** @param {number} n */
const account = (n) => {
  const type = "Microsoft.Storage/storageAccounts";
  return { id: `${group(n)}/providers/${type}/a${n}`, name: `a${n}`, type, location: "westus", properties: {} };
};
/** @param {number} size */
const buckets = (size) => json({ Resources: keyed(size, (n) => [`B${n}`, bucket()]) });
/** @param {unknown} Resource */
const reading = (Resource) => ({ Statement: [{ Effect: "Allow", Action: "s3:GetObject", Resource }] });

/** @type {(make: (size: number) => { sources: any[], policies?: object[], packs?: any[], options?: object }) => Shape} */
const checking = (make) => (bylaw, size) => {
  const { sources, policies = [definition("any")], packs, options } = make(size);
  const engineOptions = packs ? { packs } : { policies: json(policies, "policies.json") };
  return () => new bylaw.Engine(engineOptions).check(sources, options);
};

/** @type {(name: (n: number) => unknown, reference: (n: number) => unknown) => Shape} */
const linkedBuckets = (name, reference) =>
  checking((size) => {
    const policy = (/** @type {number} */ n) => ({
      Type: "AWS::S3::BucketPolicy",
      Properties: { Bucket: reference(n), PolicyDocument: reading("*") },
    });
    const Resources = {
      ...keyed(size, (n) => [`B${n}`, bucket({ BucketName: name(n) })]),
      ...keyed(size, (n) => [`P${n}`, policy(n)]),
    };
    return { packs: ["aws"], sources: json({ Resources }) };
  });
/** @param {number} n */
const regional = (n) => ({ "Fn::Sub": `\${AWS::Region}-logs-${n}` });

/** @type {Record<string, { estate: (size: number) => any[], question: any }>} */
const clouds = {
  AWS: {
    question: { action: "s3:GetObject", resource: "arn:aws:s3:::b1/key" },
    estate: (size) => {
      const Policies = (/** @type {number} */ n) => [
        { PolicyName: "p", PolicyDocument: reading(`arn:aws:s3:::b${n}/*`) },
      ];
      const users = keyed(size, (n) => [`U${n}`, { Type: "AWS::IAM::User", Properties: { Policies: Policies(n) } }]);
      return json({ Resources: { ...users, ...keyed(size, (n) => [`B${n}`, bucket({ BucketName: `b${n}` })]) } });
    },
  },
  "Google Cloud, one project": {
    question: { role: "roles/viewer", resource: "projects/shop" },
    estate: (size) => {
      const members = keyed(size, (n) => [
        `m${n}`,
        { project: "shop", role: "roles/viewer", member: `user:u${n}@example.com` },
      ]);
      return json({ resource: { google_project_iam_member: members } }, "main.tf.json");
    },
  },
  "Google Cloud, many projects": {
    question: { role: "roles/viewer", resource: "projects/p1" },
    estate: (size) => {
      const members = keyed(size, (n) => [
        `m${n}`,
        { project: `p${n}`, role: "roles/viewer", member: `user:u${n}@example.com` },
      ]);
      return json({ resource: { google_project_iam_member: members } }, "main.tf.json");
    },
  },
  Azure: {
    question: { role: "Reader", resource: SUBSCRIPTION },
    estate: (size) => {
      const principal = (/** @type {number} */ n) => `00000000-0000-0000-0000-${String(n + 1).padStart(12, "0")}`;
      const grants = keyed(size, (n) => [
        `a${n}`,
        { scope: SUBSCRIPTION, role_definition_name: "Reader", principal_id: principal(n) },
      ]);
      return json({ resource: { azurerm_role_assignment: grants } }, "main.tf.json");
    },
  },
};

/** @type {Record<string, Shape>} */
export const shapes = {
  "resources linked by Ref": linkedBuckets(
    (n) => `b${n}`,
    (n) => ({ Ref: `B${n}` }),
  ),
  "resources linked by name": linkedBuckets(
    (n) => `b${n}`,
    (n) => `b${n}`,
  ),
  "resources linked by a partly known name": linkedBuckets(regional, regional),
  files: checking((size) => ({
    sources: times(size, (n) => json({ Resources: { B: bucket() } }, `${n}.json`)).flat(),
  })),
  "nested stacks": checking((size) => {
    const stacks = keyed(size, (n) => [
      `S${n}`,
      { Type: "AWS::CloudFormation::Stack", Properties: { TemplateURL: `${n}.json` } },
    ]);
    return {
      sources: [
        json({ Resources: stacks }),
        ...times(size, (n) => json({ Resources: { B: bucket() } }, `${n}.json`)),
      ].flat(),
    };
  }),
  parameters: checking((size) => ({
    sources: json({
      Parameters: keyed(size, (n) => [`P${n}`, { Type: "String" }]),
      Resources: keyed(size, (n) => [`B${n}`, bucket({ BucketName: { Ref: `P${n}` } })]),
    }),
    options: { parameters: keyed(size, (n) => [`P${n}`, "x"]) },
  })),
  "ARM parameters and references": checking((size) => {
    const resource = (/** @type {number} */ n) => ({
      type: account(n).type,
      name: `[parameters('p${n}')]`,
      properties: { peer: `[reference(resourceId('${account(n).type}', 'a${n >> 1}')).id]` },
    });
    const parameters = keyed(size, (n) => [`p${n}`, { type: "string", defaultValue: `a${n}` }]);
    return { sources: json(arm(times(size, resource), { parameters })) };
  }),
  "ARM children of partly known parents": checking((size) => {
    const [type, child] = [account(0).type, `${account(0).type}/blobServices`];
    const name = (/** @type {number} */ n, end = "") => `[concat('a${n}', uniqueString(resourceGroup().id), '${end}')]`;
    const pair = (/** @type {number} */ n) => [
      { type, name: name(n) },
      ...(n % 2 ? [] : [{ type: child, name: name(n, "/default") }]),
    ];
    const then = { effect: "auditIfNotExists", details: { type: child } };
    const policyRule = { if: { field: "type", equals: type }, then };
    return { policies: [{ name: "blobs", properties: { policyRule } }], sources: json(arm(times(size, pair).flat())) };
  }),
  "ARM copies of a computed list": checking((size) => {
    // A loop has 800 copies at most.
    const count = Math.ceil(size / 8);
    const variables = { list: times(count, (n) => ({ name: `a${n}`, note: "a".repeat(900) })) };
    const item = "union(variables('list'), createArray())[copyIndex()]";
    const properties = keyed(8, (n) => [`p${n}`, `[${item}.note]`]);
    const resource = { type: account(0).type, name: `[${item}.name]`, copy: { name: "each", count }, properties };
    return { sources: json(arm([resource], { variables })) };
  }),
  "manifests with one name in many namespaces": checking((size) => {
    /** @type {(kind: string, n: number) => object} */
    const manifest = (kind, n) => ({
      apiVersion: "v1",
      kind,
      metadata: { name: "app", namespace: `n${n}` },
      to: "app",
    });
    const pair = (/** @type {number} */ n) => [manifest("Pod", n), ...(n % 2 ? [] : [manifest("ServiceAccount", n)])];
    const unlinked = { count: { linked: "core/ServiceAccount", to: "to" }, equals: 0 };
    const policies = [definition("linked", { allOf: [{ field: "type", equals: "core/Pod" }, unlinked] })];
    return { policies, sources: json(times(size, pair).flat()) };
  }),
  "Terraform references": checking((size) => {
    const aws_s3_bucket = keyed(size, (n) => [`b${n}`, { bucket: `b${n}` }]);
    const aws_s3_bucket_acl = keyed(size, (n) => [`a${n}`, { bucket: `\${aws_s3_bucket.b${n}.id}` }]);
    return { sources: json({ resource: { aws_s3_bucket, aws_s3_bucket_acl } }, "main.tf.json") };
  }),
  "Kubernetes manifests": checking((size) => {
    const manifest = (/** @type {number} */ n) =>
      `apiVersion: v1\nkind: Pod\nmetadata: {name: p${n}}\nspec: {containers: [{name: a, image: a}]}\n`;
    return { sources: [{ name: "pods.yaml", text: times(size, manifest).join("---\n") }] };
  }),
  suppressions: checking((size) => ({
    sources: buckets(size),
    options: { suppressions: times(size, (n) => ({ policy: "any", resource: `B${n}`, reason: "agreed" })) },
  })),
  policies: checking((size) => ({ sources: buckets(1), policies: times(size, (n) => definition(`p${n}`)) })),
  "assignments, a policy each": checking((size) => ({
    sources: json([account(0)]),
    policies: times(size, (n) => [definition(`p${n}`), assignment(`a${n}`, `p${n}`, SUBSCRIPTION)]).flat(),
  })),
  "assignments, a resource each": checking((size) => ({
    sources: json(times(size, account)),
    policies: [definition("any"), ...times(size, (n) => assignment(`a${n}`, "any", group(n)))],
  })),
  "exemptions, a resource each": checking((size) => {
    const exemption = (/** @type {number} */ n) => ({
      name: `e${n}`,
      id: `${group(n)}/providers/Microsoft.Authorization/policyExemptions/e${n}`,
      type: "Microsoft.Authorization/policyExemptions",
      properties: {
        policyAssignmentId: `${SUBSCRIPTION}/providers/Microsoft.Authorization/policyAssignments/all`,
        exemptionCategory: "Waiver",
      },
    });
    return {
      sources: json(times(size, account)),
      policies: [definition("any"), assignment("all", "any", SUBSCRIPTION), ...times(size, exemption)],
    };
  }),
};

for (const [cloud, { estate, question }] of Object.entries(clouds)) {
  shapes[`who-can: ${cloud}`] = ({ Access }, size) => {
    const sources = estate(size);
    return () => new Access(sources).whoCan(question);
  };
  shapes[`diff: ${cloud}`] = ({ Access }, size) => {
    const [before, after] = [estate(size / 2), estate(size)];
    return () => new Access(after).diff(new Access(before));
  };
}
