- name: the core group has a name
  document: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
  rule: {"field": "type", "equals": "core/Pod"}
  verdicts: {"web": "fail"}

- name: a custom resource is read as it is written
  document: |
    apiVersion: example.com/v1
    kind: Widget
    metadata: {name: w}
    spec: {size: 3}
  rule: {"field": "type", "equals": "example.com/Widget"}
  verdicts: {"w": "fail"}
  values:
    w/spec/size: 3

- name: labels are tags
  document: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web, labels: {team: a}}
  rule: {"field": "tags['team']", "equals": "a"}
  verdicts: {"web": "fail"}

- name: a manifest with no name has its prefix or its kind
  document: |
    apiVersion: batch/v1
    kind: Job
    metadata: {generateName: run-}
    ---
    apiVersion: v1
    kind: Pod
  resources: ["run-", "Pod"]

- name: a list is opened and a faulty item stops no other
  document: |
    apiVersion: v1
    kind: List
    items:
      - {kind: Pod, metadata: {name: a}}
      - {apiVersion: v1, kind: Pod, metadata: {name: b}}
  resources: ["b"]
  problems: ["has no `apiVersion`"]

- name: a typed list gives its items their kind
  document: |
    apiVersion: v1
    kind: SecretList
    items: [{metadata: {name: a}, data: {k: dg==}}]
  rule: {"field": "type", "equals": "core/Secret"}
  verdicts: {"a": "fail"}
  values:
    a/data/k: "$secret"

- name: a kind that only ends in List is a resource
  document: |
    apiVersion: example.com/v1
    kind: AllowList
    metadata: {name: office}
    spec: {}
  resources: ["office"]

- name: an array of manifests is opened
  document: |
    [{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "a"}}]
  resources: ["a"]

- name: the header minds letter case
  document: |
    apiversion: v1
    kind: Pod
    metadata: {name: a}
  resources: []
  problems: ["must be written `apiVersion`"]

- name: the data of a secret is judged and never printed
  document: |
    apiVersion: v1
    kind: Secret
    metadata: {name: s}
    stringData: {password: open-sesame}
  rule: {"field": "stringData.password", "equals": "open-sesame"}
  verdicts: {"s": "fail"}
  values:
    s/stringData/password: "$secret"

- name: a group may start with a digit
  document: {apiVersion: 3d.example.com/v1, kind: Scene, metadata: {name: hall}}
  resources: [hall]

- name: only the lines of secrets are left out
  document: |
    {apiVersion: v1, kind: Secret, stringData: {a: &word open-sesame, b: *word}, metadata: {name: one}}
    ---
    apiVersion: v1
    kind: Secret
    stringData: {a: abracadabra}
    metadata: {name: two}
  rule: {field: metadata.name, exists: true}
  prints: ["metadata: {name: two}"]
  neverPrints: [open-sesame, abracadabra]
