name: aws-no-administrator
properties:
  displayName: An AWS identity must not be an administrator
  description: Whoever takes over such an identity can do anything in the account, and can hide having done it.
  mode: All
  metadata:
    severity: high
    fix: Grant the actions that the identity needs, on the resources that it needs them on.
  policyRule:
    if:
      allOf:
        - {field: type, equals: Bylaw/binding}
        - {field: properties.cloud, equals: aws}
        - {field: properties.effect, equals: allow}
        - {field: properties.layer, equals: identity}
        - anyOf:
            - {field: properties.role, like: "arn:*:iam::aws:policy/AdministratorAccess"}
            - allOf:
                - {field: properties.target, coversResource: "*"}
                - {field: properties.actions, coversAction: "*"}
                # Whoever may do everything in IAM can grant themselves the exceptions.
                - count:
                    field: properties.exceptActions[*]
                    where: {field: "properties.exceptActions[*]", regex: '(?i)^(iam:|[^:]*[*?])'}
                  equals: 0
    then: {effect: deny}
tests:
  - name: the managed policy
    expect: fail
    document:
      Resources:
        R:
          Type: AWS::IAM::Role
          Properties:
            ManagedPolicyArns: [{"Fn::Sub": "arn:${AWS::Partition}:iam::aws:policy/AdministratorAccess"}]
  - name: everything on everything
    expect: fail
    document:
      Resources:
        R:
          Type: AWS::IAM::RolePolicy
          Properties:
            RoleName: app
            PolicyDocument: {Statement: {Effect: Allow, Action: "*", Resource: "*"}}
  - name: a boundary grants nothing
    expect: pass
    document:
      Resources:
        R:
          Type: AWS::IAM::Role
          Properties:
            PermissionsBoundary: arn:aws:iam::aws:policy/AdministratorAccess
  - name: one action
    expect: pass
    document:
      Resources:
        R:
          Type: AWS::IAM::RolePolicy
          Properties:
            RoleName: app
            PolicyDocument: {Statement: {Effect: Allow, Action: "s3:GetObject", Resource: "*"}}
  - name: other patterns for everything
    expect: fail
    document: {Resources: {R: {Type: AWS::IAM::RolePolicy, Properties: {RoleName: app, PolicyDocument: {Statement: {Effect: Allow, Action: "*:?*", Resource: "arn:*"}}}}}}
  - name: everything but one action
    expect: fail
    document: {Resources: {R: {Type: AWS::IAM::RolePolicy, Properties: {RoleName: app, PolicyDocument: {Statement: {Effect: Allow, NotAction: "s3:DeleteBucket", Resource: "*"}}}}}}
  - name: everything but IAM
    expect: pass
    document: {Resources: {R: {Type: AWS::IAM::RolePolicy, Properties: {RoleName: app, PolicyDocument: {Statement: {Effect: Allow, NotAction: "IAM:*", Resource: "*"}}}}}}
