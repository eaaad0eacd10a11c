# What rules on `Bylaw/binding` see where a policy, a role or a part of one is not known.

- name: a policy that is known only after apply may make an administrator
  document:
    format_version: "1.2"
    resource_changes:
      - address: aws_iam_role_policy.admin
        mode: managed
        type: aws_iam_role_policy
        name: admin
        change: {actions: [create], after: {role: app}, after_unknown: {policy: true}}
  rule: &administrator
    allOf:
      - {field: type, equals: Bylaw/binding}
      - {field: properties.effect, equals: allow}
      - {field: properties.target, equals: "*"}
      - {count: {field: "properties.actions[*]", where: {field: "properties.actions[*]", equals: "*"}}, greater: 0}
  verdicts: {aws_iam_role_policy.admin: unknown}

- name: an unknown policy may hold a denial, a condition or an exception
  document:
    Parameters: {Policy: {Type: String}}
    Resources:
      User: {Type: AWS::IAM::User, Properties: {Policies: [{PolicyDocument: {Ref: Policy}}]}}
  rule:
    allOf:
      - {field: type, equals: Bylaw/binding}
      - {field: properties.effect, equals: deny}
      - {field: properties.condition, exists: true}
      - {count: {field: "properties.exceptActions[*]"}, greater: 1}
  verdicts: {User: unknown}
  failsWhen: null

- name: a managed policy that was not supplied may allow anything
  document: &attached
    Resources:
      User: {Type: AWS::IAM::User, Properties: {ManagedPolicyArns: ["arn:aws:iam::aws:policy/Example"]}}
  rule: *administrator
  verdicts: {User: unknown}
  prints: ["--roles"]

- name: a rule on the ARN needs no document
  document: *attached
  rule: &by-arn
    allOf:
      - {field: type, equals: Bylaw/binding}
      - {field: properties.effect, equals: allow}
      - {field: properties.role, like: "*/Example"}
  verdicts: {User: fail}

- name: a supplied managed policy is judged by its statements
  document: *attached
  roles: &everything
    Arn: arn:aws:iam::aws:policy/Example
    Document: {Statement: [{Effect: Allow, Action: "*", Resource: "*"}]}
  rule: *administrator
  verdicts: {User: fail}

- name: a supplied managed policy keeps its ARN
  document: *attached
  roles: *everything
  rule: *by-arn
  verdicts: {User: fail}

- name: the statements of a supplied managed policy are not mixed
  document: *attached
  roles:
    Arn: arn:aws:iam::aws:policy/Example
    Document:
      Statement:
        - {Effect: Allow, Action: "*", Resource: "arn:aws:s3:::logs"}
        - {Effect: Allow, Action: "s3:ListAllMyBuckets", Resource: "*"}
        - {Effect: Deny, Action: "*", Resource: "*"}
  rule: *administrator
  verdicts: {User: pass}

- name: an action that a condition adds is in one list with the others
  document:
    Parameters: {Write: {Type: String, AllowedValues: ["yes", "no"]}}
    Conditions: {Writes: {"Fn::Equals": [{Ref: Write}, "yes"]}}
    Resources:
      User:
        Type: AWS::IAM::User
        Properties:
          Policies:
            - PolicyDocument:
                Statement:
                  - Effect: Allow
                    Resource: "*"
                    Action: ["iam:PassRole", {"Fn::If": [Writes, "lambda:CreateFunction", {Ref: "AWS::NoValue"}]}]
  rule:
    allOf:
      - {field: type, equals: Bylaw/binding}
      - count:
          field: properties.actions[*]
          where: {field: "properties.actions[*]", in: ["iam:PassRole", "lambda:CreateFunction"]}
        equals: 2
  verdicts: {User: unknown}
  failsWhen: {Write: "yes"}

- name: two nested stacks with the same logical ids keep their own policies
  documents:
    parent.yaml:
      Resources:
        First: {Type: AWS::CloudFormation::Stack, Properties: {TemplateURL: first.yaml}}
        Second: {Type: AWS::CloudFormation::Stack, Properties: {TemplateURL: second.yaml}}
    first.yaml:
      Resources:
        User: &holder {Type: AWS::IAM::User, Properties: {ManagedPolicyArns: [{Ref: Policy}]}}
        Policy:
          Type: AWS::IAM::ManagedPolicy
          Properties: {PolicyDocument: {Statement: [{Effect: Allow, Action: "s3:GetObject", Resource: "*"}]}}
    second.yaml:
      Resources:
        User: *holder
        Policy:
          Type: AWS::IAM::ManagedPolicy
          Properties: {PolicyDocument: {Statement: [{Effect: Allow, Action: "*", Resource: "*"}]}}
  rule: *administrator
  verdicts: {Policy: fail}

- name: an Azure role that was not supplied may allow anything
  document: &assigned
    $schema: https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#
    resources:
      - type: Microsoft.Authorization/roleAssignments
        name: assignment
        properties:
          principalId: "[reference('identity', '2023-01-31').principalId]"
          roleDefinitionId: /providers/Microsoft.Authorization/roleDefinitions/11111111-1111-1111-1111-111111111111
  rule: &custom-wildcard
    allOf:
      - {field: type, equals: Bylaw/binding}
      - {field: properties.customRole, equals: true}
      - {count: {field: "properties.actions[*]", where: {field: "properties.actions[*]", equals: "*"}}, greater: 0}
  verdicts: {assignment: unknown}

- name: a supplied Azure role is judged by its actions
  document: *assigned
  roles: [{name: 11111111-1111-1111-1111-111111111111, roleName: Ops, roleType: CustomRole, permissions: [{actions: ["*"]}]}]
  rule: *custom-wildcard
  verdicts: {assignment: fail}

- name: a supplied Azure role may be a built-in one
  document: *assigned
  roles: [{name: 11111111-1111-1111-1111-111111111111, roleName: Ops, roleType: BuiltInRole, permissions: [{actions: ["*"]}]}]
  rule: *custom-wildcard
  verdicts: {assignment: pass}

- name: the id of an identity is not the one that means everyone
  document: *assigned
  rule: &public {allOf: [{field: type, equals: Bylaw/binding}, {field: properties.public, equals: true}]}
  verdicts: {assignment: pass}

- name: a list parameter may hold the principal that means everyone
  document:
    Parameters: {Readers: {Type: CommaDelimitedList}, Accounts: {Type: CommaDelimitedList, AllowedPattern: "[0-9]{12}"}}
    Resources:
      Open: {Type: AWS::S3::BucketPolicy, Properties: {Bucket: a, PolicyDocument: {Statement: [{Effect: Allow, Principal: {AWS: {Ref: Readers}}, Action: "s3:GetObject", Resource: "arn:aws:s3:::a/*"}]}}}
      Closed: {Type: AWS::S3::BucketPolicy, Properties: {Bucket: b, PolicyDocument: {Statement: [{Effect: Allow, Principal: {AWS: {Ref: Accounts}}, Action: "s3:GetObject", Resource: "arn:aws:s3:::b/*"}]}}}
  rule: *public
  verdicts: {Open: unknown, Closed: pass}

- name: a Google role that was not supplied may allow anything
  document: &granted
    resource: {google_project_iam_member: {ci: {project: p, role: roles/example.user, member: "user:ana@example.com"}}}
  rule: &acts-as
    allOf:
      - {field: type, equals: Bylaw/binding}
      - {not: {field: "properties.actions[*]", notEquals: iam.serviceAccounts.actAs}}
  verdicts: {google_project_iam_member.ci: unknown}

- name: a supplied Google role is judged by its permissions
  document: *granted
  roles: {name: roles/example.user, includedPermissions: [iam.serviceAccounts.actAs]}
  rule: *acts-as
  verdicts: {google_project_iam_member.ci: fail}

- name: two secret members are two bindings
  document:
    variable:
      first: {default: "user:ana@example.com", sensitive: true}
      second: {default: allUsers, sensitive: true}
    resource:
      google_project_iam_binding: {b: {project: p, role: roles/viewer, members: ["${var.first}", "${var.second}"]}}
  rule: {allOf: [{field: type, equals: Bylaw/binding}, {field: properties.principal, equals: allUsers}]}
  verdicts: {google_project_iam_binding.b: fail}
