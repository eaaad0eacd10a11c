name: iam-role-not-public
properties:
  displayName: A role must not trust everyone without a condition
  description: Anyone with an AWS account can assume the role once they know its name.
  mode: All
  metadata:
    severity: high
    recommended: true
    fix: Name the accounts or roles in Principal, or add a condition on aws:PrincipalOrgID.
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::IAM::Role}
        - count:
            field: "properties.AssumeRolePolicyDocument.Statement[*]"
            where:
              allOf:
                - {field: "properties.AssumeRolePolicyDocument.Statement[*].Effect", equals: Allow}
                - {field: "properties.AssumeRolePolicyDocument.Statement[*].Condition", exists: false}
                - anyOf:
                    - {field: "properties.AssumeRolePolicyDocument.Statement[*].Principal", equals: "*"}
                    - count:
                        field: "properties.AssumeRolePolicyDocument.Statement[*].Principal.AWS[*]"
                        where: {field: "properties.AssumeRolePolicyDocument.Statement[*].Principal.AWS[*]", equals: "*"}
                      greater: 0
          greater: 0
    then: {effect: deny}
tests:
  - name: everyone
    expect: fail
    document:
      Resources:
        Role: {Type: AWS::IAM::Role, Properties: {AssumeRolePolicyDocument: {Statement: [{Effect: Allow, Principal: {AWS: "*"}, Action: "sts:AssumeRole"}]}}}
  - name: one account
    expect: pass
    document:
      Resources:
        Role: {Type: AWS::IAM::Role, Properties: {AssumeRolePolicyDocument: {Statement: [{Effect: Allow, Principal: {AWS: "arn:aws:iam::111122223333:root"}, Action: "sts:AssumeRole"}]}}}
