// Documents that carry a canary from each source of secrets along each route. The canary ends in its case's number.

const ARM_SCHEMA = "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#";
const ROLE = "/providers/Microsoft.Authorization/roleDefinitions/b24988ac-6180-42a0-ab88-20f7382dd24c";

/** A case for each route, named after it. */
function along(routes, makeFiles) {
  const nameOf = (route) => (typeof route === "string" ? route : JSON.stringify(route));
  return Object.fromEntries(routes.map((route) => [nameOf(route), (c) => makeFiles(route, c)]));
}

const ref = { Ref: "Secret" };
const noEcho = (more) => ({ Secret: { Type: "String", NoEcho: true, ...more } });
const topic = (value) => ({
  Type: "AWS::SNS::Topic",
  Properties: { probe: value, TopicName: value, Tags: [{ Key: value, Value: value }] },
});
const stack = (value) => ({
  Topic: topic(value),
  Bucket: { Type: "AWS::S3::Bucket", Properties: { BucketName: value } },
  Role: {
    Type: "AWS::IAM::Role",
    Properties: {
      RoleName: value,
      ManagedPolicyArns: [value],
      AssumeRolePolicyDocument: {
        Statement: [{ Sid: value, Effect: "Allow", Principal: { AWS: value }, Action: "sts:AssumeRole" }],
      },
      Policies: [
        {
          PolicyName: value,
          PolicyDocument: {
            Statement: [
              { Effect: "Allow", Action: value, Resource: value },
              { Effect: "Allow", Action: "s3:*", Resource: "*", Condition: { StringEquals: { "aws:userid": value } } },
            ],
          },
        },
      ],
    },
  },
});
const CLOUDFORMATION_ROUTES = [
  ref,
  { "Fn::Sub": "a-${Secret}-${AWS::Region}" },
  { "Fn::Sub": ["${X}-${Bucket.Arn}", { X: ref }] },
  { "Fn::Join": [ref, ["a", "b"]] },
  { "Fn::Select": [0, { "Fn::Split": ["-", ref] }] },
  { "Fn::Base64": { "Fn::Join": ["", ["a", ref]] } },
  { "Fn::ToJsonString": { a: ref } },
  { "Fn::If": ["Open", ref, "b"] },
  { "Fn::If": ["Matches", "a", "b"] },
  { "Fn::ImportValue": ref },
  { "Fn::GetAZs": ref },
  { "Fn::FindInMap": ["Map", ref, "b"] },
  { "Fn::GetAtt": ["Bucket", ref] },
  { "Fn::Select": [ref, ["a"]] },
  { "Fn::Cidr": [ref, 1, 1] },
  { "Fn::Sub": "{{resolve:ssm:${Secret}}}" },
  { "Fn::Transform": { Name: ref } },
  { Ref: ref },
];
const template = (Parameters, Resources) => ({
  Transform: "AWS::LanguageExtensions",
  Parameters: { ...Parameters, Env: { Type: "String" } },
  Mappings: { Map: { a: { b: "c" } } },
  Conditions: { Open: { "Fn::Equals": [{ Ref: "Env" }, "a"] }, Matches: { "Fn::Equals": [{ Ref: "Env" }, ref] } },
  Resources,
});
const nested = (TemplateURL, value) => ({
  Type: "AWS::CloudFormation::Stack",
  Properties: { TemplateURL, Parameters: { Secret: value } },
});
const stackSet = (body, value) => ({
  Type: "AWS::CloudFormation::StackSet",
  Properties: { ...body, Parameters: [{ ParameterKey: "Secret", ParameterValue: value }] },
});
const child = (Parameters) => ({ Parameters, Resources: { Topic: topic(ref) } });
const declaring = (declaration) => ({ "t.json": template(noEcho(declaration), stack(ref)) });

const cloudformation = {
  ...along(CLOUDFORMATION_ROUTES, (route, c) => ({ "t.json": template(noEcho({ Default: c }), stack(route)) })),
  "allowed values": (c) => declaring({ AllowedValues: [c, `${c}b`] }),
  "a default that is not allowed": (c) => declaring({ Default: c, AllowedValues: ["a"] }),
  "a default against its pattern and length": (c) => declaring({ Default: c, AllowedPattern: "[0-9]+", MaxLength: 2 }),
  "a default that is no number": (c) => declaring({ Default: c, Type: "Number" }),
  "a default that is a list": (c) => declaring({ Default: `${c},b`, Type: "CommaDelimitedList", NoEcho: "True" }),
  "a default that names an SSM parameter": (c) => declaring({ Default: c, Type: "AWS::SSM::Parameter::Value<String>" }),
  "a list that Fn::ForEach goes through": (c) => ({
    "t.json": template(noEcho({ Default: c, Type: "CommaDelimitedList" }), {
      "Fn::ForEach::Topics": ["X", ref, { "Topic&{X}": topic({ Ref: "X" }) }],
      Keys: { Type: "AWS::SNS::Topic", Properties: { probe: { "Fn::ForEach::K": ["X", ref, { "${X}": 1 }] } } },
    }),
  }),
  "the URL of a nested stack": (c) => ({
    "t.json": { Parameters: noEcho({ Default: c }), Resources: { S: nested(ref, ref) } },
  }),
  "passed to a nested stack's plain parameter": (c) => ({
    "t.json": { Parameters: noEcho({ Default: c }), Resources: { S: nested("child.json", ref) } },
    "child.json": child({ Secret: { Type: "String" } }),
  }),
  "written for a nested stack's NoEcho parameter": (c) => ({
    "t.json": { Resources: { S: nested("child.json", c) } },
    "child.json": child(noEcho()),
  }),
  "written for a nested stack that cannot be parsed": (c) => ({
    "t.json": { Resources: { S: nested("child.json", c) } },
    "child.json": "{",
  }),
  "written for a remote nested stack": (c) => ({
    "t.json": { Resources: { S: nested("https://example.com/child.json", c) } },
  }),
  "written for a stack set's NoEcho parameter": (c) => ({
    "t.json": { Resources: { S: stackSet({ TemplateBody: JSON.stringify(child(noEcho())) }, c) } },
  }),
  "written for a remote stack set": (c) => ({
    "t.json": { Resources: { S: stackSet({ TemplateURL: "https://example.com/child.json" }, c) } },
  }),
  "a default in a stack set's body": (c) => ({
    "t.json": { Resources: { S: stackSet({ TemplateBody: JSON.stringify(child(noEcho({ Default: c }))) }, "a") } },
  }),
  "a default with a YAML anchor": (c) => ({
    "t.yaml": `Parameters:\n  Secret: {Type: String, NoEcho: yes, Default: &a ${c}}\nResources:\n  B: {Type: AWS::S3::Bucket, Properties: {probe: *a}}\n`,
  }),
  "a default that looks like a YAML alias": (c) => ({
    "t.yaml": `Parameters:\n  Secret:\n    Type: String\n    NoEcho: true\n    Default: *${c}\nResources:\n  T: {Type: AWS::SNS::Topic}\n`,
  }),
  "a default that looks like a YAML tag": (c) => ({
    "t.yaml": `Parameters:\n  Secret:\n    Type: String\n    NoEcho: true\n    Default: !${c}\nResources:\n  T: {Type: AWS::SNS::Topic, Properties: {probe: !Ref Secret}}\n`,
  }),
};

const secret = "parameters('secret')";
const ARM_ROUTES = [
  "S",
  "concat('a', S)",
  "concat(S, reference('x').y)",
  "format('{0}-{1}', S, resourceGroup().name)",
  "format(S, 1)",
  "base64(S)",
  "dataUri(S)",
  "uri('https://a/', S)",
  "toUpper(S)",
  "split(S, '-')[0]",
  "replace('a', 'a', S)",
  "string(createObject('a', S))",
  "createObject(S, 1)",
  "items(createObject(S, 1))[0].key",
  "join(createArray('a', 'b'), S)",
  "string(map(createArray(1), lambda('x', S)))",
  "toObject(createArray(S), lambda('x', lambdaVariables('x')))",
  "first(objectKeys(union(createObject('a', 1), createObject(S, 1))))",
  "string(shallowMerge(createArray(createObject(S, 1))))",
  "resourceId('A.B/c', S)",
  "resourceId(S, 'A.B/c', 'd')",
  "resourceId(S, 'a')",
  "reference(S).x",
  "listKeys(S, '2020-01-01').x",
  "reference('x')[S]",
  "if(parameters('open'), S, 'b')",
  "coalesce(null(), S)",
  "int(S)",
  "json(S)",
  "bool(S)",
  "variables(S)",
  "parameters(S)",
  "createObject('a', 1)[S]",
  "fail(S)",
  "dateTimeAdd(S, S)",
  "parseCidr(S)",
  "substring(S, 99)",
  "copyIndex(S)",
  "my.same(S)",
].map((route) => `[${route.replaceAll(/\bS\b/g, secret)}]`);
const account = (value) => ({
  type: "Microsoft.Storage/storageAccounts",
  apiVersion: "2023-01-01",
  name: value,
  location: value,
  tags: value.includes("Object") ? value : { [value]: value },
  properties: { probe: value },
  resources: [{ type: "blobServices", apiVersion: "2023-01-01", name: "default", dependsOn: [value] }],
});
const grant = (value, more) => ({
  type: "Microsoft.Authorization/roleAssignments",
  apiVersion: "2022-04-01",
  name: value,
  properties: { principalId: value, roleDefinitionId: value, condition: value },
  ...more,
});
const arm = (declared, resources) => ({
  $schema: ARM_SCHEMA,
  contentVersion: "1.0.0.0",
  parameters: { secret: declared, open: { type: "bool" } },
  functions: [
    {
      namespace: "my",
      members: {
        same: { parameters: [{ name: "x", type: "string" }], output: { type: "string", value: "[parameters('x')]" } },
      },
    },
  ],
  resources,
});
const secure = (defaultValue, more) => ({ type: "secureString", defaultValue, ...more });
const used = `[${secret}]`;
const deployment = (properties, value, more) => ({
  type: "Microsoft.Resources/deployments",
  apiVersion: "2022-09-01",
  name: "inner",
  properties: {
    mode: "Incremental",
    expressionEvaluationOptions: { scope: "inner" },
    parameters: { secret: { value } },
    ...properties,
  },
  ...more,
});
const armParameters = (value) => ({ contentVersion: "1.0.0.0", parameters: { secret: { value } } });

const azure = {
  ...along(ARM_ROUTES, (route, c) => ({ "t.json": arm(secure(c), [account(route), grant(route)]) })),
  "a parameter file's value": (c) => ({
    "t.json": arm(secure(), [account(used)]),
    "t.parameters.json": armParameters(c),
  }),
  "a parameter file's value that is not allowed": (c) => ({
    "t.json": arm(secure(undefined, { allowedValues: ["a"] }), [account(used)]),
    "t.parameters.json": armParameters(c),
  }),
  "allowed values": (c) => ({ "t.json": arm(secure(undefined, { allowedValues: [c, `${c}b`] }), [account(used)]) }),
  "a default that is an expression": (c) => ({ "t.json": arm(secure(`[concat('${c}', 'a')]`), [account(used)]) }),
  "a default that is a faulty expression": (c) => ({ "t.json": arm(secure(`[${c}]`), [account(used)]) }),
  "a secure object": (c) => ({
    "t.json": arm({ type: "secureObject", defaultValue: { [c]: c } }, [
      { ...account("a"), tags: used, properties: used },
    ]),
  }),
  "a resource's type": (c) => ({ "t.json": arm(secure(c), [{ ...account("a"), type: used }]) }),
  "a resource's API version, kind and condition": (c) => ({
    "t.json": arm(secure(c), [{ ...account("a"), apiVersion: used, kind: used, condition: used }]),
  }),
  "a copy's count": (c) => ({ "t.json": arm(secure(c), [{ ...account("a"), copy: { name: "n", count: used } }]) }),
  "a role assignment's scope": (c) => ({
    "t.json": arm(secure(c), [grant("a", { scope: used, properties: { principalId: "p", roleDefinitionId: ROLE } })]),
  }),
  "passed to a nested deployment": (c) => ({
    "t.json": arm(secure(c), [
      deployment({ template: arm({ type: "string" }, [account(used), grant("a")]) }, used, {
        name: used,
        resourceGroup: used,
        subscriptionId: used,
      }),
    ]),
  }),
  "written for a nested deployment's secure parameter": (c) => ({
    "t.json": arm(secure("a"), [deployment({ template: arm(secure(), [account(used)]) }, c)]),
  }),
  "a linked template's path": (c) => ({
    "t.json": arm(secure(c), [deployment({ templateLink: { relativePath: used } }, "a", { name: used })]),
  }),
  "written for a remote template": (c) => ({
    "t.json": arm(secure("a"), [deployment({ templateLink: { uri: "https://example.com" } }, c), account("a")]),
  }),
  "a linked template's URI": (c) => ({ "t.json": arm(secure(c), [deployment({ templateLink: { uri: used } }, "a")]) }),
};

const TERRAFORM_ROUTES = [
  "S",
  '"a-${S}-${aws_vpc.v.id}"',
  "base64encode(S)",
  "upper(S)",
  'format("%s", S)',
  "format(S, 1)",
  'join(S, ["a", "b"])',
  'split("-", S)[0]',
  "jsonencode({a = S})",
  "{(S) = 1}",
  "keys({(S) = 1})[0]",
  "{for x in [S] : x => 1}",
  "zipmap([S], [1])",
  "keys(merge({a = 1}, {(S) = 1}))",
  "[for k, v in {(S) = 1} : k]",
  "lookup({a = 1}, S)",
  "{a = 1}[S]",
  "aws_vpc.v[S]",
  "tonumber(S)",
  "jsondecode(S)",
  "file(S)",
  "try(S, 1)",
  "var.open ? S : 1",
  "local.same",
  'replace("a", "a", S)',
  '"%{for x in [S]}${x}%{endfor}"',
].map((route) => `\${${route.replaceAll(/\bS\b/g, "var.secret")}}`);
const FOR_EACH_ROUTES = [
  "toset([var.secret])",
  "{(var.secret) = 1}",
  "{for x in [var.secret] : x => x}",
  "var.open ? {(var.secret) = 1} : {}",
];
const bucket = (value, more) => ({ bucket: value, probe: value, tags: { [value]: value }, ...more });
const configuration = (variable, resource) => ({
  variable: { secret: { sensitive: true, ...variable }, open: { type: "bool" } },
  locals: { same: "${var.secret}" },
  resource: { aws_vpc: { v: {} }, ...resource },
});
const member = (value) => ({
  google_storage_bucket_iam_member: {
    m: { bucket: value, role: value, member: value, condition: { title: value, expression: value } },
  },
});
const plan = (type, after, after_sensitive, more) => ({
  format_version: "1.2",
  ...more,
  resource_changes: [
    {
      address: `${type}.a`,
      mode: "managed",
      type,
      name: "a",
      change: { actions: ["update"], before: after, after, after_sensitive },
    },
  ],
});
const hosted = (body) => (c) => ({
  "t.json": plan("aws_cloudformation_stack", { ...body, parameters: { Secret: c } }, {}),
});

const terraform = {
  ...along(TERRAFORM_ROUTES, (route, c) => ({
    "main.tf.json": configuration({ default: c }, { aws_s3_bucket: { b: bucket(route) }, ...member(route) }),
  })),
  ...along(FOR_EACH_ROUTES, (each, c) => ({
    "main.tf.json": configuration(
      { default: c },
      {
        aws_s3_bucket: { b: bucket("${each.key}", { for_each: `\${${each}}` }) },
        aws_sqs_queue: { q: { probe: "${aws_s3_bucket.b}" } },
      },
    ),
  })),
  "a key of another resource's map": (c) => ({
    "main.tf.json": configuration(
      { default: c },
      {
        a_b: {
          c: { map: { "${var.secret}": { a: 1 } } },
          d: {
            probe: "${[for v in a_b.c.map : v.other]}",
            tags: { a: "${values(a_b.c.map)[0].other}", b: "${a_b.c.map[var.secret].other}" },
          },
        },
      },
    ),
  }),
  "a value in a variables file": (c) => ({
    "main.tf.json": configuration({}, { aws_s3_bucket: { b: bucket("${var.secret}") } }),
    "terraform.tfvars.json": { secret: c },
  }),
  "a default of the wrong type": (c) => ({
    "main.tf.json": configuration({ type: "number", default: c }, { aws_s3_bucket: { b: bucket("${var.secret}") } }),
  }),
  "a call of sensitive": (c) => ({
    "main.tf.json": configuration({}, { aws_s3_bucket: { b: bucket(`\${sensitive("${c}")}`) } }),
  }),
  "what a plan marks as sensitive": (c) => ({
    "t.json": plan(
      "aws_s3_bucket",
      { ...bucket(c), id: c, tags_all: { [c]: c } },
      { bucket: true, probe: true, id: true, tags: true },
      { variables: { secret: { value: c } } },
    ),
  }),
  "an IAM policy in a plan": (c) => ({
    "t.json": plan(
      "aws_iam_policy",
      {
        name: c,
        policy: JSON.stringify({
          Statement: [
            { Effect: c, Action: c, Resource: c },
            { Effect: "Allow", Action: c, Resource: c, Condition: { Bool: { a: c } } },
          ],
        }),
      },
      { name: true, policy: true },
    ),
  }),
  "a trust policy in a plan": (c) => ({
    "t.json": plan(
      "aws_iam_role",
      {
        name: "r",
        assume_role_policy: JSON.stringify({
          Statement: [
            {
              Sid: c,
              Effect: "Allow",
              Action: "sts:AssumeRole",
              Principal: { AWS: c },
              Condition: { StringEquals: { a: c } },
            },
          ],
        }),
      },
      { assume_role_policy: true },
    ),
  }),
  "a Kubernetes Secret in a plan": (c) => ({
    "t.json": plan(
      "kubernetes_manifest",
      { manifest: { apiVersion: "v1", kind: "Secret", metadata: { name: "s" }, data: { probe: c } } },
      {},
    ),
  }),
  "an azapi resource in a plan": (c) => ({
    "t.json": plan(
      "azapi_resource",
      {
        type: "A.B/c@2020-01-01",
        name: c,
        parent_id: c,
        identity: [{ type: "UserAssigned", identity_ids: [c] }],
        body: JSON.stringify({ properties: { probe: c } }),
      },
      { name: true, parent_id: true, identity: true, body: true },
    ),
  }),
  "a CloudFormation stack in a plan": hosted({ template_body: JSON.stringify(child(noEcho())) }),
  "a remote CloudFormation stack in a plan": hosted({ template_url: "https://example.com/child.json" }),
  "what a state marks as sensitive": (c) => ({
    "t.json": {
      version: 4,
      terraform_version: "1.9.0",
      outputs: { o: { value: c, sensitive: true } },
      resources: [
        {
          mode: "managed",
          type: "aws_s3_bucket",
          name: "b",
          instances: [{ attributes: { probe: c }, sensitive_attributes: [[{ type: "get_attr", value: "probe" }]] }],
        },
      ],
    },
  }),
};

const wrapped = (value) => ({
  "4dabf18193072939515e22adb298388d": "1b47061264138c4ac30d75fd1eb44270",
  plaintext: JSON.stringify(value),
});
const exported = (type, inputs) => ({
  "t.json": {
    version: 3,
    deployment: {
      manifest: {},
      resources: [{ urn: `urn:pulumi:dev::app::${type}::a`, custom: true, type, inputs, outputs: inputs }],
    },
  },
});
const manifest = (more) => ({ apiVersion: "v1", kind: "Secret", metadata: { name: "s" }, ...more });
const state = (auth) =>
  `g:\n  azurerm_resource.resource_group_present:\n    - location: westus\n    - connection_auth: ${auth}\n`;

const others = {
  "a Pulumi bucket": (c) =>
    exported("aws:s3/bucket:Bucket", { bucket: wrapped(c), probe: wrapped(c), tags: wrapped({ [c]: c }) }),
  "a Pulumi storage account": (c) =>
    exported("azure-native:storage:StorageAccount", {
      accountName: wrapped(c),
      resourceGroupName: wrapped(c),
      probe: wrapped(c),
    }),
  "a Pulumi Kubernetes Secret": (c) => exported("kubernetes:core/v1:Secret", manifest({ stringData: { probe: c } })),
  "a Pulumi ConfigMap's metadata": (c) =>
    exported(
      "kubernetes:core/v1:ConfigMap",
      manifest({ kind: "ConfigMap", metadata: wrapped({ name: c, namespace: c, labels: { [c]: c } }) }),
    ),
  "a Pulumi CloudFormation stack": (c) =>
    exported("aws:cloudformation/stack:Stack", {
      templateBody: wrapped(JSON.stringify({ Resources: { Topic: topic(c) } })),
    }),
  "a Secret's data and stringData": (c) => ({
    "t.json": manifest({ data: { probe: btoa(c) }, stringData: { probe: c } }),
  }),
  "a SecretList": (c) => ({
    "t.json": { apiVersion: "v1", kind: "SecretList", items: [{ metadata: { name: "s" }, data: { probe: c } }] },
  }),
  "a Secret's last applied configuration": (c) => ({
    "t.json": manifest({
      metadata: { name: "s", annotations: { "kubectl.kubernetes.io/last-applied-configuration": c } },
    }),
  }),
  "a Secret's value, aliased in a label": (c) => ({
    "t.yaml": `apiVersion: v1\nkind: Secret\nstringData: {a: &a ${c}}\nmetadata:\n  name: s\n  labels: {probe: *a}\n`,
  }),
  "a Secret's value that looks like a YAML tag": (c) => ({
    "t.yaml": `apiVersion: v1\nkind: Secret\nmetadata: {name: s}\nstringData:\n  probe: !${c}\n`,
  }),
  "a Secret's value that looks like a YAML tag with a handle": (c) => ({
    "t.yaml": `apiVersion: v1\nkind: Secret\nmetadata: {name: s}\nstringData:\n  probe: !${c}!a b\n`,
  }),
  "a Secret in an OpenShift template": (c) => ({
    "t.yaml": `apiVersion: template.openshift.io/v1\nkind: Template\nmetadata: {name: t}\nobjects:\n- {apiVersion: v1, kind: Secret, metadata: {name: s}, stringData: {a: &a ${c}}}\nprobe: *a\n`,
  }),
  "a Secret in a custom resource": (c) => ({
    "t.json": { apiVersion: "a.io/v1", kind: "Object", metadata: { name: "o" }, probe: manifest({ data: { a: c } }) },
  }),
  "a SecretList in a custom resource": (c) => ({
    "t.yaml": `apiVersion: a.io/v1\nkind: Object\nmetadata: {name: o}\nprobe: {kind: SecretList, items: [{data: {a: ${c}}}]}\n`,
  }),
  "a Secret that is invalid JSON": (c) => ({
    "t.json": `{"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "s"}, "data": {"a": ${c}}}`,
  }),
  "a Secret's value that is an alias of a ConfigMap's": (c) => ({
    "t.yaml": `apiVersion: v1\nkind: List\nitems:\n- {apiVersion: v1, kind: ConfigMap, metadata: {name: m}, data: {probe: &a ${c}}}\n- {apiVersion: v1, kind: Secret, metadata: {name: s}, stringData: {a: *a}}\n`,
  }),
  "Salt's connection_auth": (c) => ({ "t.sls": state(`{secret: ${c}}`) }),
  "Salt's connection_auth that looks like a YAML alias": (c) => ({ "t.sls": state(`*${c}`) }),
  "Salt's connection_auth from Jinja": (c) => ({
    "t.sls": `{% set auth = {'secret': '${c}'} %}\n${state("{{ auth }}")}`,
  }),
};

/** A case's place in this list is its number. */
export const secretCases = Object.entries({ cloudformation, azure, terraform, others }).flatMap(([group, cases]) =>
  Object.entries(cases).map(([name, makeFiles]) => ({ name: `${group}: ${name}`, makeFiles })),
);

/** Every case's files, each case in a folder of its own. `canary` gives the secret of a numbered case. */
export function secretFiles(canary, indent) {
  const text = (content) => (typeof content === "string" ? content : JSON.stringify(content, null, indent));
  const files = secretCases.flatMap(({ makeFiles }, index) =>
    Object.entries(makeFiles(canary(index))).map(([name, content]) => [`${index}/${name}`, text(content)]),
  );
  return Object.fromEntries(files);
}

/** Documents whose parameter `Secret` or `secret` has no value, and may refuse the one that it is given. */
export const awaitingFiles = {
  "stack.json": template(noEcho(), stack({ "Fn::Base64": ref })),
  "picky.json": template(noEcho({ AllowedValues: ["a"] }), stack(ref)),
  "arm.json": arm(secure(), [account(used), grant(used)]),
  "object.json": arm({ type: "secureObject" }, [account(used)]),
  "main.tf.json": configuration({}, { aws_s3_bucket: { b: bucket("${var.secret}") } }),
};
