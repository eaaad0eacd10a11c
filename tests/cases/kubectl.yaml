# Each result is also what kubectl 1.34 gives. `tests/oracles/kubectl.test.mjs` compares many more.

- name: y and Y are true
  document: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p}
    spec: {hostNetwork: Y, hostPID: n, containers: [{securityContext: {privileged: y}}], word: "y"}
  rule: {field: "spec.containers[*].securityContext.privileged", equals: true}
  verdicts: {p: fail}
  values: {p/spec/hostNetwork: true, p/spec/hostPID: false, p/spec/word: "y"}

- name: y stays a word in a template beside a manifest
  document: |
    Resources: {Q: {Type: AWS::SQS::Queue, Properties: {QueueName: y}}}
    ---
    {apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {hostNetwork: y}}
  values: {Q/properties/QueueName: "y", p/spec/hostNetwork: true}

- name: numbers, tags and keys
  document: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p}
    spec:
      numbers: [0644, 08, 0X1f, 1e3, 1_0, 2.0, 1:30]
      tagged: [!Ref y, !x {a: y}, !!binary aGk=, !!bool "y"]
      keys: {on: a, 010: b, "off": c}
  values:
    p/spec/numbers: [420, 8, 31, 1000, 10, 2, "1:30"]
    p/spec/tagged: ["y", {a: true}, hi, true]
    p/spec/keys: {"true": a, "8": b, "off": c}

- name: a merge replaces the keys above it
  document: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p}
    spec:
      hostNetwork: false
      <<: [{hostNetwork: true, hostPID: true}, {hostNetwork: false}]
      hostPID: false
  rule: {field: spec.hostNetwork, equals: true}
  verdicts: {p: fail}
  values: {p/spec/hostPID: false}
  problems: ["warning at line 5: duplicate key `hostNetwork`"]

- name: the later of two keys wins
  document: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p}
    spec: {hostPID: true}
    spec: {hostNetwork: true}
  values: {p/spec: {hostNetwork: true}}
  problems: ["warning at line 4: duplicate key `spec`"]

- name: a next-line character ends a comment
  document: "apiVersion: v1\nkind: Pod\nmetadata: {name: p}\nspec:\n  a: 1 # note\u0085  hostNetwork: true\n"
  values: {p/spec/hostNetwork: true}

- name: an object of any kind with items is a list
  document: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: m}
    items:
      - {apiVersion: v1, kind: Pod, metadata: {name: p}}
      - {metadata: {name: own}}
  rule: {field: type, equals: core/Pod}
  resources: [p, own]
  verdicts: {p: fail, own: not-applicable}
  problems: ["warning at line 4: kubectl takes this `ConfigMap` for a list"]

- name: a list needs no version
  document: {kind: List, items: [{apiVersion: v1, kind: Pod, metadata: {name: p}}]}
  resources: [p]

- name: a key of another format does not hide a list
  document: {apiVersion: v1, kind: List, Resources: {}, items: [{apiVersion: v1, kind: Pod, metadata: {name: p}}]}
  resources: [p]

- name: data with keys named kind and apiVersion is no manifest
  documents:
    a.json: {id: {S: "1"}, kind: {S: Order}, apiVersion: {S: "2"}}
    b.json: {apiVersion: v1, kind: "calendar#event"}
    c.json: {kind: Event, metadata: {source: web}}
    d.json: {apiVersion: 2, kind: Order}
  resources: []
  problems: [not a document of a known format, not a document of a known format, not a document of a known format, not a document of a known format]
