- name: a property rule reads the state after the change
  document: |
    Changes:
      - ResourceChange:
          {Action: Modify, Replacement: "False", LogicalResourceId: Q, ResourceType: AWS::SQS::Queue, ChangeSetId: null,
           BeforeContext: '{"Properties": {"DelaySeconds": "0"}}',
           AfterContext: '{"Properties": {"DelaySeconds": "30", "Tags": [{"Key": "a", "Value": "b"}]}, "DeletionPolicy": "Retain"}'}
  rule: &slow {field: properties.DelaySeconds, greater: 10}
  verdicts: {Q: fail}
  values: {Q/before/properties/DelaySeconds: "0", Q/tags/a: b, Q/DeletionPolicy: Retain, Q/change/kind: update, Q/change/AfterContext/Properties/DelaySeconds: "30"}
  prints: ["document.yaml:5"]
- name: without property values the verdict is unknown, and names the flag
  document: {Changes: [{ResourceChange: {Action: Add, LogicalResourceId: Q, ResourceType: AWS::SQS::Queue}}]}
  rule: *slow
  verdicts: {Q: unknown}
  values: {Q/before: null, Q/tags: $unknown}
  prints: [--include-property-values]
- name: placeholders are unknown
  document:
    Changes:
      - ResourceChange:
          Action: Add
          LogicalResourceId: Q
          ResourceType: AWS::SQS::Queue
          AfterContext: '{"Properties": {"A": "{{changeSet:KNOWN_AFTER_APPLY}}", "B": "****", "C": "*", "D": "{{resolve:ssm:x}}"}}'
  values: {Q/properties/A: $unknown, Q/properties/B: $unknown, Q/properties/C: "*", Q/properties/D: $unknown}
- name: a conditional replacement may be one
  document: &kinds
    Changes:
      - ResourceChange: {Action: Modify, Replacement: Conditional, LogicalResourceId: Maybe, ResourceType: AWS::SQS::Queue}
      - ResourceChange: {Action: Modify, Replacement: "True", LogicalResourceId: Replaced, ResourceType: AWS::SQS::Queue}
      - ResourceChange: {Action: Dynamic, LogicalResourceId: Open, ResourceType: AWS::SQS::Queue}
      - ResourceChange: {Action: Remove, LogicalResourceId: Gone, ResourceType: AWS::SQS::QueuePolicy}
      - ResourceChange: {Action: Import, LogicalResourceId: Taken, ResourceType: AWS::SQS::Queue}
  rule: {field: change.kind, equals: replace}
  verdicts: {Maybe: unknown, Replaced: fail, Open: unknown, Gone: pass, Taken: pass}
  values: {Maybe/change/kind: $unknown, Taken/change/kind: import}
- name: but is no deletion, and a rule on changes sees types that take no tags
  document: *kinds
  tagTable: {"AWS::SQS::QueuePolicy": null}
  rule: {field: change.kind, equals: delete}
  verdicts: {Maybe: pass, Open: unknown, Gone: fail}
- name: a property rule does not see a removal
  document: *kinds
  rule: *slow
  verdicts: {Gone: not-applicable}
- name: a linked resource may be among those that do not change
  document: *kinds
  rule: {count: {linked: AWS::SQS::QueuePolicy, from: properties.Queues}, equals: 0}
  verdicts: {Taken: unknown}
- name: a page of a change set is an error
  document: {ChangeSetName: c, Changes: [], NextToken: more}
  problems: ["error at line 4: the change set has more changes"]
- name: a failed change set is an error
  document: {ChangeSetName: c, Changes: [], Status: FAILED, StatusReason: Template error}
  problems: ["the status of the change set is `FAILED`"]
- name: one with nothing to do is not
  document: {ChangeSetName: c, Changes: [], Status: FAILED, StatusReason: No updates are to be performed.}
  resources: []
- name: a warning in the status is passed on
  document: {ChangeSetName: c, Changes: [], Status: CREATE_COMPLETE, StatusReason: "[WARN] incomplete"}
  problems: [may be incomplete]
- name: a nested change set that is missing is reported
  document: &root {Changes: [{ResourceChange: {Action: Add, LogicalResourceId: Child, ResourceType: AWS::CloudFormation::Stack, ChangeSetId: inner}}]}
  problems: ["add the description of the change set `inner`"]
- name: and one among the inputs is not
  documents:
    a.json: *root
    b.json: {ChangeSetId: inner, ParentChangeSetId: outer, StackName: child, Changes: [{ResourceChange: {Action: Add, LogicalResourceId: Q, ResourceType: AWS::SQS::Queue}}]}
  resources: [Child, Q]
- name: a broken context or change is an error
  document: {Changes: [{ResourceChange: {Action: Add, LogicalResourceId: Q, ResourceType: AWS::SQS::Queue, AfterContext: "{"}}, {Type: Resource}]}
  rule: *slow
  verdicts: {Q: unknown}
  problems: ["`AfterContext` must hold a JSON object", a change needs]
