name: iam-policy-pass-role-scoped
properties:
  displayName: A policy must not allow passing every role
  description: Whoever may pass any role can start a function or an instance with the most powerful one, and act as it.
  mode: All
  metadata:
    severity: high
    fix: Name the roles in Resource, or add a condition on iam:PassedToService.
    alsoKnownAs: [IAM_POLICY_NO_WILDCARD_RESOURCE_ON_PASSROLE, F39, F40]
  policyRule:
    if:
      allOf:
        - {field: type, in: [AWS::IAM::Policy, AWS::IAM::RolePolicy, AWS::IAM::UserPolicy, AWS::IAM::GroupPolicy, AWS::IAM::ManagedPolicy]}
        - count:
            field: "properties.PolicyDocument.Statement[*]"
            where:
              allOf:
                - {field: "properties.PolicyDocument.Statement[*].Effect", equals: Allow}
                - {field: "properties.PolicyDocument.Statement[*].Condition", exists: false}
                - count:
                    field: "properties.PolicyDocument.Statement[*].Action[*]"
                    where: {field: "properties.PolicyDocument.Statement[*].Action[*]", regex: '(?i)^(\*|\*:\*|iam:(\*|P\*|Pass\*|\*Role|PassRole\*?))$'}
                  greater: 0
                - count:
                    field: "properties.PolicyDocument.Statement[*].Resource[*]"
                    where: {field: "properties.PolicyDocument.Statement[*].Resource[*]", equals: "*"}
                  greater: 0
          greater: 0
    then: {effect: deny}
tests:
  - name: any role
    expect: fail
    document:
      Resources:
        Policy: {Type: AWS::IAM::Policy, Properties: {PolicyDocument: {Statement: [{Effect: Allow, Action: "iam:PassRole", Resource: "*"}]}}}
  - name: through a wildcard action
    expect: fail
    document:
      Resources:
        ManagedPolicy: {Type: AWS::IAM::ManagedPolicy, Properties: {PolicyDocument: {Statement: [{Effect: Allow, Action: ["iam:*"], Resource: "*"}]}}}
  - name: one role
    expect: pass
    document:
      Resources:
        Policy: {Type: AWS::IAM::Policy, Properties: {PolicyDocument: {Statement: [{Effect: Allow, Action: "iam:PassRole", Resource: "arn:aws:iam::111122223333:role/app"}]}}}
