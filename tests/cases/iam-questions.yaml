# A mistake in a question must not read as "not granted".

- name: Google answers a role in full or in short, and a permission
  document: &google
    apiVersion: iam.cnrm.cloud.google.com/v1beta1
    kind: IAMPolicyMember
    metadata: {name: grant}
    spec:
      member: user:ana@example.com
      role: roles/compute.instanceAdmin.v1
      resourceRef: {kind: Project, external: projects/p}
      condition: {title: until, expression: "request.time < timestamp('2027-01-01T00:00:00Z')"}
  can:
    - {principal: "user:ana@example.com", role: roles/compute.instanceAdmin.v1, resource: projects/p, decision: conditional}
    - {principal: "user:ana@example.com", role: compute.instanceAdmin.v1, resource: projects/p, decision: conditional}
    - {principal: "user:ana@example.com", role: storage.admin, resource: projects/p, decision: implicit-deny}
    - {principal: "user:ana@example.com", action: compute.instances.get, resource: projects/p, decision: unknown}
    - principal: user:ana@example.com
      role: roles/compute.instanceAdmin.v1
      resource: projects/p
      context: {request: {time: "2026-01-01T00:00:00Z", host: null}, destination: {port: 22}, tags: []}
      decision: allow

- name: a permission of Google's as a role
  document: *google
  can: [{principal: "user:ana@example.com", role: compute.instances.get, resource: projects/p}]
  error: ask about it as an action

- name: a deny rule's spelling of a permission as a role
  document: *google
  whoCan: [{role: compute.googleapis.com/instances.get, resource: projects/p}]
  error: ask about it as an action

- name: a role of Google's as an action
  document: *google
  whoCan: [{action: roles/viewer, resource: projects/p}]
  error: "`roles/viewer` is a role, not an action"

- name: the short name of a role, which has the form of a permission, as an action
  document: *google
  whoCan: [{action: compute.instanceAdmin.v1, resource: projects/p}]
  error: is a role, not an action

- name: a date for request.time
  document: *google
  can: [{principal: "user:ana@example.com", role: roles/viewer, resource: projects/p, context: {request: {time: "2026-01-01"}}}]
  error: "`request.time` in the context must be an RFC 3339 timestamp"

- name: a number for request.time
  document: *google
  whoCan: [{role: roles/viewer, resource: projects/p, context: {request: {time: 1767225600}}}]
  error: "`request.time` in the context must be"

- name: a date for request.time would hide a gain from the diff
  document: *google
  earlier: {Resources: {Jobs: {Type: AWS::SQS::Queue}}}
  options: {context: {request: {time: "2026-01-01"}}}
  problems: ["unknown key `request`"]
  error: "`request.time` in the context must be"

- name: a port in quotes
  document: *google
  whoCan: [{role: roles/viewer, resource: projects/p, context: {destination: {port: "22"}}}]
  error: "`destination.port` in the context must be an integer"

- name: one access level in place of a list
  document: *google
  whoCan: [{role: roles/viewer, resource: projects/p, context: {request: {auth: {access_levels: corp}}}}]
  error: "`request.auth.access_levels` in the context must be a list of strings"

- name: tags as a map
  document: *google
  whoCan: [{role: roles/viewer, resource: projects/p, context: {tags: {123/env: prod}}}]
  error: "`tags` in the context must be a list of tags"

- name: a port in quotes for a condition alone
  language: cel
  condition: destination.port == 22
  context: {destination: {port: "22"}}
  error: must be an integer

- name: AWS answers a managed policy by any of its names, and says which key has the wrong type
  document: &aws
    Resources:
      Own:
        Type: AWS::IAM::ManagedPolicy
        Properties:
          ManagedPolicyName: own-policy
          PolicyDocument:
            Statement:
              - {Effect: Allow, Action: "s3:*", Resource: "*"}
              - {Effect: Deny, Action: "s3:GetObject", Resource: "*", Condition: {Bool: {"aws:SecureTransport": "false"}}}
              - {Effect: Allow, Action: "sqs:SendMessage", Resource: "*", Condition: {DateLessThan: {"aws:CurrentTime": "2027-01-01T00:00:00Z"}}}
              - {Effect: Allow, Action: "sqs:PurgeQueue", Resource: "*", Condition: {IpAddress: {"aws:SourceIp": 10.0.0.0/8}}}
              - {Effect: Allow, Action: "sns:Publish", Resource: "*", Condition: {NumericLessThan: {"aws:MultiFactorAuthAge": 60}}}
              - {Effect: Allow, Action: "sns:Subscribe", Resource: "*", Condition: {NumericLessThan: {"aws:PrincipalTag/level": 3}}}
      App:
        Type: AWS::IAM::Role
        Properties: {ManagedPolicyArns: [{Ref: Own}]}
      Admin:
        Type: AWS::IAM::Role
        Properties: {ManagedPolicyArns: ["arn:aws:iam::aws:policy/job-function/ViewOnlyAccess"]}
  can:
    - {principal: App, role: Own, resource: "*", decision: allow}
    - {principal: App, role: own-policy, resource: "*", decision: allow}
    - {principal: Admin, role: ViewOnlyAccess, resource: "*", decision: allow}
    - {principal: Admin, role: OnlyAccess, resource: "*", decision: implicit-deny}
    - {principal: App, role: ViewOnlyAccess, resource: "*", decision: implicit-deny}
    - {principal: App, action: "s3:GetObject", resource: "*", context: {"aws:SecureTransport": true}, decision: allow}
    - {principal: App, action: "s3:GetObject", resource: "*", context: {"aws:SecureTransport": "no"}, decision: unknown, needs: true or false}
    - {principal: App, action: "s3:PutObject", resource: "*", context: {"aws:SecureTransport": "no"}, decision: allow}
    - {principal: App, action: "sqs:SendMessage", resource: "*", context: {"aws:CurrentTime": "2026-01-01"}, decision: allow}
    - {principal: App, action: "sqs:SendMessage", resource: "*", context: {"aws:CurrentTime": 1/1/2026}, decision: unknown, needs: "`aws:CurrentTime` in the context must be a time"}
    - {principal: App, action: "sqs:PurgeQueue", resource: "*", context: {"aws:SourceIp": "10.0.1"}, decision: unknown, needs: an IP address}
    - {principal: App, action: "sns:Publish", resource: "*", context: {"aws:MultiFactorAuthAge": 30s}, decision: unknown, needs: a number}
    - {principal: App, action: "sns:Subscribe", resource: "*", context: {"aws:PrincipalTag/level": high}, decision: implicit-deny}

- name: an action of AWS's as a role
  document: *aws
  can: [{principal: App, role: "s3:GetObject", resource: "*"}]
  error: ask about it as an action

- name: a managed policy's ARN as an action
  document: *aws
  whoCan: [{action: "arn:aws:iam::aws:policy/AdministratorAccess", resource: "*"}]
  error: is a role, not an action

- name: a managed policy's logical id as an action
  document: *aws
  whoCan: [{action: Own, resource: "*"}]
  error: is a role, not an action

- name: an action without its service
  document: *aws
  whoCan: [{action: GetObject, resource: "*"}]
  error: "`GetObject` is not an action such as"

- name: an IAM role as a role to hold
  document: *aws
  can: [{principal: App, role: Admin, resource: "*"}]
  error: ask about the action `sts:AssumeRole` on it

- name: the simulator refuses a value of the wrong type
  simulate:
    request: {principal: "arn:aws:iam::111122223333:user/ana", action: "s3:GetObject", resource: "*", context: {"aws:SecureTransport": "no"}}
    policies:
      identity:
        - Statement: [{Effect: Deny, Action: "*", Resource: "*", Condition: {Bool: {"aws:SecureTransport": "false"}}}]
  error: "`aws:SecureTransport` in the context must be true or false"

- name: Azure says which attribute has the wrong type
  document: &azure
    $schema: https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#
    contentVersion: 1.0.0.0
    resources:
      - type: Microsoft.Authorization/roleAssignments
        apiVersion: "2022-04-01"
        name: grant
        scope: /subscriptions/s
        properties:
          principalId: ana
          roleDefinitionId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
          condition: "@Environment[UtcNow] DateTimeLessThan '2027-01-01T00:00:00.0Z'"
  can:
    - {principal: ana, role: Reader, resource: /subscriptions/s, context: {attributes: {"@Environment[UtcNow]": "2026-01-01"}}, decision: allow}
    - principal: ana
      role: Reader
      resource: /subscriptions/s
      context: {attributes: {"@Environment[UtcNow]": tomorrow}}
      decision: unknown
      needs: "`@Environment[UtcNow]`: the operator compares times"

- name: an action of Azure's as a role
  document: *azure
  whoCan: [{role: Microsoft.Compute/disks/read, resource: /subscriptions/s}]
  error: ask about it as an action

- name: a role of Azure's as an action
  document: *azure
  whoCan: [{action: reader, resource: /subscriptions/s}]
  error: is a role, not an action

- name: a role's id as an action
  document: *azure
  whoCan: [{action: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7, resource: /subscriptions/s}]
  error: ask about it as a role

- name: dataAction in quotes
  document: *azure
  whoCan: [{action: Microsoft.Compute/disks/read, resource: /subscriptions/s, context: {dataAction: "true"}}]
  error: "`dataAction` in the context must be true or false"
