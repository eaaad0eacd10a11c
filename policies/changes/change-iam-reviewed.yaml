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
        - anyOf:
            - {field: type, like: "AWS::IAM::*"}
            - {field: type, like: "AWS::SSO::*"}
            - {field: type, like: "*::ResourcePolicy"}
            - field: type
              in:
                - AWS::Events::EventBusPolicy
                - AWS::Lambda::LayerVersionPermission
                - AWS::Lambda::Permission
                - AWS::Organizations::Policy
                - AWS::S3::BucketPolicy
                - AWS::SNS::TopicInlinePolicy
                - AWS::SNS::TopicPolicy
                - AWS::SQS::QueueInlinePolicy
                - AWS::SQS::QueuePolicy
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
  - name: a bucket's policy changes
    expect: fail
    document: {Changes: [{ResourceChange: {LogicalResourceId: R, ResourceType: AWS::S3::BucketPolicy, Action: Modify, Replacement: "False"}}]}
  - name: only the record of a role changes
    expect: pass
    document: {Changes: [{ResourceChange: {LogicalResourceId: R, ResourceType: AWS::IAM::Role, Action: SyncWithActual}}]}
