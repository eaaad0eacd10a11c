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
            - {field: type, like: "aws_iam_*"}
            - {field: type, like: "aws:iam/*"}
            - {field: type, like: "aws-native:iam:*"}
            - {field: type, regex: "^google_(.+_)?iam_|^google_service_account(_key)?$"}
            - {field: type, regex: "^gcp:(iam/|service[aA]ccount/|.+(IAM|Iam)[A-Z])"}
            - field: type
              in:
                - azurerm_role_assignment
                - azurerm_role_definition
                - azure:authorization/assignment:Assignment
                - azure:authorization/roleDefinition:RoleDefinition
                - azure-native:authorization:RoleAssignment
                - azure-native:authorization:RoleDefinition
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
  - name: Terraform adds a member
    expect: fail
    document: {resource_changes: [{address: google_project_iam_member.r, type: google_project_iam_member, change: {actions: [create], after: {role: "roles/viewer", member: allUsers}}}]}
  - name: Terraform leaves a user alone
    expect: pass
    document: {resource_changes: [{address: aws_iam_user.r, type: aws_iam_user, change: {actions: [no-op], before: {}, after: {}}}]}
  - name: Pulumi removes a member
    expect: fail
    document: {steps: [{op: delete, urn: "urn:pulumi:d::p::t::r", oldState: {urn: "urn:pulumi:d::p::t::r", type: "gcp:projects/iAMMember:IAMMember", inputs: {}}}]}
