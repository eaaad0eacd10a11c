name: iam-no-administrator-access
properties:
  displayName: A role, user or group must not have AdministratorAccess
  description: This policy allows everything in the account, including removing its audit trail and its other administrators.
  mode: All
  metadata:
    severity: high
    fix: Attach a policy with only the permissions that are needed.
    alsoKnownAs: [IAM_ROLE_ADMINISTRATOR_ACCESS_POLICY_RULE, W43, CKV_AWS_274]
  policyRule:
    if:
      allOf:
        - {field: type, in: [AWS::IAM::Role, AWS::IAM::User, AWS::IAM::Group]}
        - count:
            field: "properties.ManagedPolicyArns[*]"
            where: {field: "properties.ManagedPolicyArns[*]", like: "*:aws:policy/AdministratorAccess"}
          greater: 0
    then: {effect: deny}
tests:
  - name: an administrator
    expect: fail
    document:
      Resources:
        Role: {Type: AWS::IAM::Role, Properties: {ManagedPolicyArns: [{"Fn::Sub": "arn:${AWS::Partition}:iam::aws:policy/AdministratorAccess"}]}}
  - name: read only
    expect: pass
    document:
      Resources:
        Role: {Type: AWS::IAM::Role, Properties: {ManagedPolicyArns: [{"Fn::Sub": "arn:${AWS::Partition}:iam::aws:policy/ReadOnlyAccess"}]}}
