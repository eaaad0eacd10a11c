name: change-drift-not-overwritten
properties:
  displayName: A change must not overwrite what was changed outside CloudFormation
  description: A setting that was changed by hand is often the fix for an incident, and deploying undoes it.
  mode: All
  metadata:
    severity: medium
    fix: Put the actual value in the template, or confirm that it should be reverted.
  policyRule:
    if:
      allOf:
        - {field: change.kind, notIn: [delete, none]}
        - anyOf:
            - {field: change.ResourceDriftStatus, equals: DELETED}
            - allOf:
                - {field: change.ResourceDriftStatus, equals: MODIFIED}
                - {field: change.kind, equals: replace}
            - count:
                field: change.Details[*]
                where:
                  allOf:
                    - {field: "change.Details[*].Target.Drift", exists: true}
                    - {field: "change.Details[*].Target.AttributeChangeType", notEquals: SyncWithActual}
              greater: 0
    then: {effect: deny}
tests:
  - name: a drifted value is reverted
    expect: fail
    document: {Changes: [{ResourceChange: {LogicalResourceId: R, ResourceType: AWS::SQS::Queue, Action: Modify, Replacement: "False", ResourceDriftStatus: MODIFIED, Details: [{Target: {AttributeChangeType: Modify, Drift: {PreviousValue: "1", ActualValue: "5"}}}]}}]}
  - name: a resource that was deleted by hand comes back
    expect: fail
    document: {Changes: [{ResourceChange: {LogicalResourceId: R, ResourceType: AWS::SQS::Queue, Action: Add, ResourceDriftStatus: DELETED}}]}
  - name: the template adopts the actual value
    expect: not-applicable
    document: {Changes: [{ResourceChange: {LogicalResourceId: R, ResourceType: AWS::SQS::Queue, Action: SyncWithActual, ResourceDriftStatus: MODIFIED, Details: [{Target: {AttributeChangeType: SyncWithActual, Drift: {PreviousValue: "1", ActualValue: "5"}}}]}}]}
  - name: a resource with no drift is updated
    expect: pass
    document: {Changes: [{ResourceChange: {LogicalResourceId: R, ResourceType: AWS::SQS::Queue, Action: Modify, Replacement: "False", ResourceDriftStatus: IN_SYNC}}]}
