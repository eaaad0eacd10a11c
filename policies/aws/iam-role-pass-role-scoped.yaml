name: iam-role-pass-role-scoped
properties:
  displayName: The policies inside a role, user or group must not allow passing every role
  description: Whoever may pass any role can start a function or an instance with the most powerful one, and act as it.
  mode: All
  metadata:
    severity: high
    fix: Name the roles in Resource, or add a condition on iam:PassedToService.
    alsoKnownAs: [IAM_ROLE_NO_WILDCARD_RESOURCE_ON_PASSROLE, F38]
  policyRule:
    if:
      allOf:
        - {field: type, in: [AWS::IAM::Role, AWS::IAM::User, AWS::IAM::Group]}
        - count:
            field: "properties.Policies[*]"
            where:
              count:
                field: "properties.Policies[*].PolicyDocument.Statement[*]"
                where:
                  allOf:
                    - {field: "properties.Policies[*].PolicyDocument.Statement[*].Effect", equals: Allow}
                    - {field: "properties.Policies[*].PolicyDocument.Statement[*].Condition", exists: false}
                    - count:
                        field: "properties.Policies[*].PolicyDocument.Statement[*].Action[*]"
                        where: {field: "properties.Policies[*].PolicyDocument.Statement[*].Action[*]", regex: '(?i)^(\*|\*:\*|iam:(\*|P\*|Pass\*|\*Role|PassRole\*?))$'}
                      greater: 0
                    - count:
                        field: "properties.Policies[*].PolicyDocument.Statement[*].Resource[*]"
                        where: {field: "properties.Policies[*].PolicyDocument.Statement[*].Resource[*]", equals: "*"}
                      greater: 0
              greater: 0
          greater: 0
    then: {effect: deny}
tests:
  - name: any role
    expect: fail
    document:
      Resources:
        Role: {Type: AWS::IAM::Role, Properties: {Policies: [{PolicyName: app, PolicyDocument: {Statement: [{Effect: Allow, Action: "iam:PassRole", Resource: "*"}]}}]}}
  - name: to one service
    expect: pass
    document:
      Resources:
        Role: {Type: AWS::IAM::Role, Properties: {Policies: [{PolicyName: app, PolicyDocument: {Statement: [{Effect: Allow, Action: "iam:PassRole", Resource: "*", Condition: {StringEquals: {"iam:PassedToService": ecs-tasks.amazonaws.com}}}]}}]}}
