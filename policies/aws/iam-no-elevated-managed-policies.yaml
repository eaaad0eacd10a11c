name: iam-no-elevated-managed-policies
properties:
  displayName: A role, user or group must not have PowerUserAccess or IAMFullAccess
  description: The first reaches nearly all data in the account, and the second lets its holder grant itself anything.
  mode: All
  metadata:
    severity: medium
    fix: Attach a policy with only the permissions that are needed.
    alsoKnownAs: [IAM_ROLE_ELEVATED_MANAGED_POLICY_RULE, W44]
  policyRule:
    if:
      allOf:
        - {field: type, in: [AWS::IAM::Role, AWS::IAM::User, AWS::IAM::Group]}
        - count:
            field: "properties.ManagedPolicyArns[*]"
            where:
              anyOf:
                - {field: "properties.ManagedPolicyArns[*]", like: "*:aws:policy/PowerUserAccess"}
                - {field: "properties.ManagedPolicyArns[*]", like: "*:aws:policy/IAMFullAccess"}
          greater: 0
    then: {effect: deny}
tests:
  - name: a power user
    expect: fail
    document:
      Resources:
        Role: {Type: AWS::IAM::Role, Properties: {ManagedPolicyArns: [{"Fn::Sub": "arn:${AWS::Partition}:iam::aws:policy/PowerUserAccess"}]}}
  - name: all of IAM
    expect: fail
    document:
      Resources:
        Group: {Type: AWS::IAM::Group, Properties: {ManagedPolicyArns: [{"Fn::Sub": "arn:${AWS::Partition}:iam::aws:policy/IAMFullAccess"}]}}
  - name: read only
    expect: pass
    document:
      Resources:
        Role: {Type: AWS::IAM::Role, Properties: {ManagedPolicyArns: [{"Fn::Sub": "arn:${AWS::Partition}:iam::aws:policy/ReadOnlyAccess"}]}}
