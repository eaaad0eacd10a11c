name: aws-no-wildcard-actions
properties:
  displayName: An AWS policy must not allow every action of a service
  description: A wildcard, or an Allow with NotAction, also grants the actions that change permissions and those that AWS adds later.
  mode: All
  metadata:
    severity: medium
    fix: List the actions that are needed.
  policyRule:
    if:
      allOf:
        - {field: type, equals: Bylaw/binding}
        - {field: properties.cloud, equals: aws}
        - {field: properties.effect, equals: allow}
        - {field: properties.layer, in: [identity, resource, trust]}
        - count:
            field: properties.actions[*]
            where:
              anyOf:
                - {field: "properties.actions[*]", equals: "*"}
                - {value: "[endsWith(current('properties.actions[*]'), ':*')]", equals: true}
                # Other runs of wildcards that match every name, such as ?* and **.
                - allOf:
                    - anyOf:
                        - {value: "[endsWith(current('properties.actions[*]'), '?*')]", equals: true}
                        - {value: "[endsWith(current('properties.actions[*]'), '*?')]", equals: true}
                        - {value: "[endsWith(current('properties.actions[*]'), '**')]", equals: true}
                    - {field: "properties.actions[*]", regex: '(^|:)\**\??\**$'}
          greater: 0
        # This is how a key lets its account's IAM policies decide.
        - not:
            allOf:
              - {field: properties.ownAccount, equals: true}
              - {field: "properties.actions[*]", like: "kms:*"}
    then: {effect: deny}
tests:
  - name: a whole service
    expect: fail
    document:
      Resources:
        R:
          Type: AWS::IAM::RolePolicy
          Properties:
            RoleName: app
            PolicyDocument: {Statement: {Effect: Allow, Action: ["sqs:SendMessage", "s3:*"], Resource: "*"}}
  - name: NotAction
    expect: fail
    document:
      Resources:
        R:
          Type: AWS::IAM::RolePolicy
          Properties:
            RoleName: app
            PolicyDocument: {Statement: {Effect: Allow, NotAction: "iam:*", Resource: "*"}}
  - name: a family of actions
    expect: pass
    document:
      Resources:
        R:
          Type: AWS::IAM::RolePolicy
          Properties:
            RoleName: app
            PolicyDocument: {Statement: {Effect: Allow, Action: "s3:Get*", Resource: "*"}}
  - name: a key's own account
    expect: pass
    document:
      Resources:
        R:
          Type: AWS::KMS::Key
          Properties:
            KeyPolicy:
              Statement: {Effect: Allow, Principal: {AWS: {Ref: "AWS::AccountId"}}, Action: "kms:*", Resource: "*"}
  - name: another pattern for a whole service
    expect: fail
    document: {Resources: {R: {Type: AWS::IAM::RolePolicy, Properties: {RoleName: app, PolicyDocument: {Statement: {Effect: Allow, Action: "s3:?*", Resource: "*"}}}}}}
  - name: another pattern for every action
    expect: fail
    document: {Resources: {R: {Type: AWS::IAM::RolePolicy, Properties: {RoleName: app, PolicyDocument: {Statement: {Effect: Allow, Action: "**", Resource: "*"}}}}}}
