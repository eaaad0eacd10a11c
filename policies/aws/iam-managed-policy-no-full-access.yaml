name: iam-managed-policy-no-full-access
properties:
  displayName: A managed policy must not allow every action of a service
  description: A wildcard includes deleting resources and changing who may use them, and grows with each action that AWS adds.
  mode: All
  metadata:
    severity: medium
    fix: List the actions that are needed.
    alsoKnownAs: [IAM_MANAGEDPOLICY_NO_STATEMENTS_WITH_FULL_ACCESS, F5]
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::IAM::ManagedPolicy}
        - count:
            field: "properties.PolicyDocument.Statement[*]"
            where:
              allOf:
                - {field: "properties.PolicyDocument.Statement[*].Effect", equals: Allow}
                - count:
                    field: "properties.PolicyDocument.Statement[*].Action[*]"
                    where: {field: "properties.PolicyDocument.Statement[*].Action[*]", regex: '^([\w*-]+:)?\*$'}
                  greater: 0
          greater: 0
    then: {effect: deny}
tests:
  - name: all of S3
    expect: fail
    document:
      Resources:
        ManagedPolicy: {Type: AWS::IAM::ManagedPolicy, Properties: {PolicyDocument: {Statement: [{Effect: Allow, Action: ["s3:*"], Resource: "*"}]}}}
  - name: one action
    expect: pass
    document:
      Resources:
        ManagedPolicy: {Type: AWS::IAM::ManagedPolicy, Properties: {PolicyDocument: {Statement: [{Effect: Allow, Action: "s3:GetObject", Resource: "arn:aws:s3:::reports/*"}]}}}
