- name: inputs are properties, less Pulumi's own key, and only what the stack deploys is a resource
  document: &export
    version: 3
    deployment:
      resources:
        - {urn: "urn:pulumi:d::p::pulumi:pulumi:Stack::p-d", custom: false, type: "pulumi:pulumi:Stack"}
        - {urn: "urn:pulumi:d::p::pulumi:providers:aws::default", custom: true, type: "pulumi:providers:aws"}
        - {urn: "urn:pulumi:d::p::shop:index:Site::site", custom: false, type: "shop:index:Site"}
        - {urn: "urn:pulumi:d::p::aws:ec2/vpc:Vpc::shared", custom: true, external: true, type: "aws:ec2/vpc:Vpc"}
        - urn: "urn:pulumi:d::p::shop:index:Site$aws:s3/bucket:Bucket::a::b"
          type: &bucket "aws:s3/bucket:Bucket"
          id: a-1f
          inputs: {__defaults: [acl], acl: private, website: {__defaults: [], indexDocument: i}, tags: {x: "1"}, tagsAll: {x: "1", team: web}}
        - {urn: "urn:pulumi:d::p::aws:s3/bucket:Bucket::bare", type: *bucket, id: bare-2e, inputs: {}}
        - {urn: "urn:pulumi:d::p::aws:s3/bucketPolicy:BucketPolicy::tls", type: &policy "aws:s3/bucketPolicy:BucketPolicy", inputs: {bucket: a-1f}}
  resources: ["a::b", bare, tls]
  values: {"a::b/properties/website": {indexDocument: i}}
- {name: tags include the provider's defaults, document: *export, rule: {field: tags.team, exists: false}, verdicts: {"a::b": pass, bare: fail}}
- name: an export lists everything, and an id is a link
  document: *export
  rule: &uncovered
    allOf: [{field: type, equals: *bucket}, {count: {linked: *policy, from: properties.bucket}, equals: 0}]
  verdicts: {"a::b": pass, bare: fail}
- name: labels, and tags in a list
  document:
    deployment:
      resources:
        - {urn: "urn:pulumi:d::p::t::vm", type: "gcp:compute/instance:Instance", inputs: {tags: [web], labels: {team: a}}}
        - {urn: "urn:pulumi:d::p::t::queue", type: "aws-native:sqs:Queue", inputs: {tags: [{key: team, value: a}]}}
  rule: {field: tags.team, equals: a}
  verdicts: {vm: fail, queue: fail}

- name: an unknown input links to what it depends on, and a preview proves nothing missing
  document:
    steps:
      - {op: create, urn: &logs "urn:pulumi:d::p::aws:s3/bucket:Bucket::logs", newState: {urn: *logs, type: *bucket}}
      - {op: create, urn: &bare "urn:pulumi:d::p::aws:s3/bucket:Bucket::bare", newState: {urn: *bare, type: *bucket}}
      - op: create
        urn: &tls "urn:pulumi:d::p::aws:s3/bucketPolicy:BucketPolicy::tls"
        newState: {urn: *tls, type: *policy, inputs: {bucket: &unknown 04da6b54-80e4-46f7-96ec-b56ff0331ba9}, propertyDependencies: {bucket: [*logs]}}
  rule: *uncovered
  verdicts: {logs: pass, bare: unknown}
- name: every mark of an unknown
  document: &marks
    steps:
      - op: create
        urn: *logs
        newState:
          urn: *logs
          type: *bucket
          inputs:
            acl: public-read
            a: *unknown
            b: *unknown
            all: [1c4a061d-8072-4f0a-a4cb-0ff528b18fe7, 3eeb2bf0-c639-47a8-9e75-3b44932eb421, 6a19a0b0-7e62-4c92-b797-7f8e31da9cc2, dd056dcd-154b-4c76-9bd3-c8f88648b5ff, 030794c1-ac77-496b-92df-f27374a8bd58, e48ece36-62e2-4504-bad9-02848725956a, {__pulumiUnknown: true}]
          propertyDependencies: {a: [*bare], b: [*bare]}
  values: {logs/properties/all/0: $unknown, logs/properties/all/1: $unknown, logs/properties/all/2: $unknown, logs/properties/all/3: $unknown, logs/properties/all/4: $unknown, logs/properties/all/5: $unknown, logs/properties/all/6: $unknown}
- {name: a known input fails beside an unknown one, document: *marks, rule: {field: properties.acl, equals: public-read}, verdicts: {logs: fail}}
- {name: two unknowns are not one value, document: *marks, rule: {field: properties.a, notEquals: "[field('properties.b')]"}, verdicts: {logs: unknown}}

- name: a secret in the clear is judged and never printed, and a hidden one is unknown
  document: |
    {"deployment": {"resources": [
      {"urn": "urn:pulumi:d::p::t::shown", "type": "a:b:C", "inputs": {"password": {"4dabf18193072939515e22adb298388d": "1b47061264138c4ac30d75fd1eb44270", "plaintext": "\"hunter2\""}}, "outputs": {"key": {"4dabf18193072939515e22adb298388d": "1b47061264138c4ac30d75fd1eb44270", "plaintext": "\"swordfish\""}}},
      {"urn": "urn:pulumi:d::p::t::sealed", "type": "a:b:C", "inputs": {"password": {"4dabf18193072939515e22adb298388d": "1b47061264138c4ac30d75fd1eb44270", "ciphertext": "v1:abc"}}},
      {"urn": "urn:pulumi:d::p::t::masked", "type": "a:b:C", "inputs": {"password": "[secret]"}}
    ]}}
  rule: {field: properties.password, like: "h*"}
  verdicts: {shown: fail, sealed: unknown, masked: unknown}
  neverPrints: [hunter2, swordfish]
- name: a policy document reads alike as text and as an object
  document:
    deployment:
      resources:
        - {urn: "urn:pulumi:d::p::t::text", type: "aws:iam/policy:Policy", inputs: {policy: '{"Statement": {"Action": "*"}}'}}
        - {urn: "urn:pulumi:d::p::t::object", type: "aws:iam/policy:Policy", inputs: {policy: {Statement: [{Action: ["*"]}]}}}
  rule: {count: {field: "properties.policy.Statement[*].Action[*]", where: {field: "properties.policy.Statement[*].Action[*]", equals: "*"}}, greater: 0}
  verdicts: {text: fail, object: fail}

- name: a replacement's steps are one resource
  document: &changes
    steps:
      - {op: create-replacement, urn: *logs, oldState: &old {urn: *logs, type: *bucket, inputs: {acl: public-read}}, newState: &new {urn: *logs, type: *bucket, inputs: {acl: private}}}
      - {op: replace, urn: *logs, oldState: *old, newState: *new, replaceReasons: [bucket]}
      - {op: delete-replaced, urn: *logs, oldState: *old}
      - {op: delete, urn: *bare, oldState: {urn: *bare, type: *bucket, inputs: {acl: public-read}}}
      - {op: read, urn: *tls, newState: {urn: *tls, type: *policy}}
  resources: [logs, bare]
  values: {logs/change/kind: replace, logs/change/replaceReasons: [bucket], logs/before/properties/acl: public-read, logs/properties/acl: private}
- {name: a deleted resource is not judged as it was, document: *changes, rule: {field: properties.acl, equals: public-read}, verdicts: {logs: pass, bare: not-applicable}}
- {name: but a rule on changes sees it, document: *changes, rule: {field: change.kind, equals: delete}, verdicts: {logs: pass, bare: fail}}
- name: a failed preview is an error, and a faulty step does not stop the others
  document:
    steps: [{op: create, urn: *bare}, {op: create, urn: *logs, newState: *new}]
    diagnostics: [{severity: error, message: hunter2}]
  resources: [logs]
  problems: [did not succeed, has no `newState`]

- name: a Kubernetes resource is also its object
  document:
    deployment:
      resources:
        - {urn: "urn:pulumi:d::p::t::web", type: "kubernetes:apps/v1:Deployment", inputs: {spec: {replicas: 1}}}
        - {urn: "urn:pulumi:d::p::t::later", type: "kubernetes:apps/v1:Deployment", inputs: {spec: *unknown}}
        - {urn: "urn:pulumi:d::p::t::patch", type: "kubernetes:apps/v1:DeploymentPatch", inputs: {spec: {}}}
        - {urn: "urn:pulumi:d::p::t::chart", type: "kubernetes:helm.sh/v3:Release", inputs: {chart: nginx}}
  rule: {allOf: [{field: type, equals: apps/Deployment}, {field: spec.replicas, equals: 1}]}
  verdicts: {web: fail, later: unknown, patch: unknown}
  problems: [it is a Helm release]
- name: a Kubernetes Secret's data is secret in both views
  document: {deployment: {resources: [{urn: "urn:pulumi:d::p::t::s", type: "kubernetes:core/v1:Secret", inputs: {stringData: {k: hunter2}}, outputs: {stringData: {k: hunter2}}}]}}
  rule: {anyOf: [{field: stringData.k, like: "h*"}, {field: properties.stringData.k, like: "h*"}]}
  verdicts: {s: fail}
  neverPrints: [hunter2]
- name: a stack set's and a stack's body are CloudFormation
  document:
    deployment:
      resources:
        - urn: "urn:pulumi:d::p::t::set"
          type: "aws:cloudformation/stackSet:StackSet"
          inputs:
            templateBody: "{Parameters: {Acl: {Type: String, Default: Private}}, Resources: {Site: {Type: 'AWS::S3::Bucket', Properties: {AccessControl: !Ref Acl}}}}"
            parameters: {Acl: PublicRead}
        - urn: "urn:pulumi:d::p::t::stack"
          type: "aws:cloudformation/stack:Stack"
          inputs:
            templateBody: "{Parameters: {Acl: {Type: String, Default: Private}}, Resources: {Later: {Type: 'AWS::S3::Bucket', Properties: {AccessControl: !Ref Acl}}}}"
            parameters: {Acl: *unknown}
        - {urn: "urn:pulumi:d::p::t::far", type: "aws:cloudformation/stack:Stack", inputs: {templateUrl: "https://example.com/t"}}
  rule: {field: properties.AccessControl, equals: PublicRead}
  verdicts: {Site: fail, Later: unknown}
  problems: ["`far` were not checked"]

- name: an azure-native resource has ARM's type, names and keys
  document: &azure
    deployment:
      resources:
        - {urn: "urn:pulumi:d::p::t::files", type: "azure-native:storage:StorageAccount", inputs: {accountName: files1, resourceGroupName: g, kind: StorageV2, enableHttpsTrafficOnly: false}}
        - {urn: "urn:pulumi:d::p::t::vault", type: "azure-native:keyvault/v20230701:Vault", inputs: {vaultName: v, resourceGroupName: g, properties: {enablePurgeProtection: false}}}
        - {urn: "urn:pulumi:d::p::t::nsg", type: "azure-native:network:NetworkSecurityGroup", inputs: {resourceGroupName: g, securityRules: [{name: ssh, access: Allow}]}}
        - {urn: "urn:pulumi:d::p::t::db", type: "azure-native:sql:Database", inputs: {resourceGroupName: g, serverName: s, databaseName: orders}}
        - {urn: "urn:pulumi:d::p::t::job", type: "azure-native:automation:Runbook", inputs: {automationAccountName: a, runbookName: r}}
  rule:
    anyOf:
      - allOf: [{field: type, equals: Microsoft.Storage/storageAccounts}, {field: name, equals: files1}, {field: properties.supportsHttpsTrafficOnly, equals: false}]
      - allOf: [{field: type, equals: Microsoft.KeyVault/vaults}, {field: properties.enablePurgeProtection, equals: false}]
      - allOf: [{field: type, equals: Microsoft.Network/networkSecurityGroups}, {field: "properties.securityRules[0].properties.access", equals: Allow}]
      - allOf: [{field: type, equals: Microsoft.Sql/servers/databases}, {field: fullName, equals: s/orders}]
  verdicts: {files: fail, vault: fail, nsg: fail, db: fail}
- name: a token with no known ARM type is a warning where rules of its service would miss it
  document: *azure
  rule: {field: type, equals: Microsoft.Automation/automationAccounts/runbooks}
  problems: ["`job` was not checked as an Azure resource"]
- name: an azure-native role definition is named by its roleDefinitionId
  document:
    deployment:
      resources:
        - {urn: "urn:pulumi:d::p::t::own", type: "azure-native:authorization:RoleDefinition", inputs: {scope: /subscriptions/s, roleDefinitionId: 7f3a, roleName: Own}}
        - {urn: "urn:pulumi:d::p::t::other", type: "azure-native:authorization:RoleDefinition", inputs: {scope: /subscriptions/s, roleDefinitionId: 91c0, roleName: Other}}
        - {urn: "urn:pulumi:d::p::t::later", type: "azure-native:authorization:RoleDefinition", inputs: {scope: /subscriptions/s, roleName: Later}}
  rule: {allOf: [{field: type, equals: Microsoft.Authorization/roleDefinitions}, {field: name, equals: 7f3a}]}
  verdicts: {own: fail, other: pass, later: unknown}
- name: a NoEcho value is secret before a change and in an instance
  document:
    steps:
      - op: update
        oldState: {inputs: {parameters: {Word: hunter1}}, outputs: {parameters: {Word: hunter1}}}
        newState:
          urn: "urn:pulumi:d::p::t::set"
          type: "aws:cloudformation/stackSet:StackSet"
          inputs: {name: s, templateBody: "{Parameters: {Word: {Type: String, NoEcho: true}}, Resources: {B: {Type: 'AWS::S3::Bucket'}}}"}
        urn: "urn:pulumi:d::p::t::set"
      - op: create
        urn: "urn:pulumi:d::p::t::one"
        newState: {urn: "urn:pulumi:d::p::t::one", type: "aws:cloudformation/stackSetInstance:StackSetInstance", inputs: {stackSetName: s, parameterOverrides: {Word: hunter2}}}
  rule: {anyOf: [{field: before.properties.parameters, exists: true}, {field: properties.parameterOverrides, exists: true}]}
  values: {set/before/properties/parameters/Word: $secret, one/properties/parameterOverrides/Word: $secret}
  neverPrints: [hunter]
