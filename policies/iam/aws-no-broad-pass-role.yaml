name: aws-no-broad-pass-role
properties:
  displayName: An AWS identity must not be able to pass or assume any role
  description: It can then act with the permissions of the most powerful role that trusts a service or the account.
  mode: All
  metadata:
    severity: high
    fix: Name the roles in Resource.
  policyRule:
    if:
      allOf:
        - {field: type, equals: Bylaw/binding}
        - {field: properties.cloud, equals: aws}
        - {field: properties.effect, equals: allow}
        - {field: properties.anyRole, equals: true}
    then: {effect: deny}
tests:
  - name: any role
    expect: fail
    document:
      Resources:
        R:
          Type: AWS::IAM::RolePolicy
          Properties:
            RoleName: app
            PolicyDocument: {Statement: {Effect: Allow, Action: "iam:PassRole", Resource: "*"}}
  - name: through wildcards
    expect: fail
    document:
      Resources:
        R:
          Type: AWS::IAM::RolePolicy
          Properties:
            RoleName: app
            PolicyDocument: {Statement: {Effect: Allow, Action: "sts:Assume*", Resource: "arn:aws:iam::111122223333:role/*"}}
  - name: one role
    expect: pass
    document:
      Resources:
        R:
          Type: AWS::IAM::RolePolicy
          Properties:
            RoleName: app
            PolicyDocument: {Statement: {Effect: Allow, Action: "iam:PassRole", Resource: "arn:aws:iam::*:role/worker"}}
