name: change-iam-reviewed
properties:
  displayName: A change to IAM must be reviewed
  description: A role, user or policy that changes can give access or take it away far outside the stack.
  mode: All
  metadata:
    severity: low
    fix: Have someone who owns access review the change.
  policyRule:
    if:
      allOf:
        - {field: type, like: "AWS::IAM::*"}
        - {field: change.kind, exists: true}
        - {field: change.kind, notEquals: none}
    then: {effect: audit}
tests:
  - name: a role changes
    expect: fail
    document: {Changes: [{ResourceChange: {LogicalResourceId: R, ResourceType: AWS::IAM::Role, Action: Modify, Replacement: "False"}}]}
  - name: a policy is removed
    expect: fail
    document: {Changes: [{ResourceChange: {LogicalResourceId: R, ResourceType: AWS::IAM::Policy, Action: Remove}}]}
  - name: only the record of a role changes
    expect: pass
    document: {Changes: [{ResourceChange: {LogicalResourceId: R, ResourceType: AWS::IAM::Role, Action: SyncWithActual}}]}
