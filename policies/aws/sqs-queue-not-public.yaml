name: sqs-queue-not-public
properties:
  displayName: An SQS queue policy must not allow everyone without a condition
  description: Nothing then keeps strangers from sending or taking messages.
  mode: All
  metadata:
    severity: high
    recommended: true
    fix: Name who is allowed in Principal, or add a condition on aws:SourceArn or aws:PrincipalOrgID.
    alsoKnownAs: [F21]
  policyRule:
    if:
      allOf:
        - {field: type, in: [AWS::SQS::QueuePolicy, AWS::SQS::QueueInlinePolicy]}
        - count:
            field: "properties.PolicyDocument.Statement[*]"
            where:
              allOf:
                - {field: "properties.PolicyDocument.Statement[*].Effect", equals: Allow}
                - {field: "properties.PolicyDocument.Statement[*].Condition", exists: false}
                - anyOf:
                    - {field: "properties.PolicyDocument.Statement[*].Principal", equals: "*"}
                    - count:
                        field: "properties.PolicyDocument.Statement[*].Principal.AWS[*]"
                        where: {field: "properties.PolicyDocument.Statement[*].Principal.AWS[*]", equals: "*"}
                      greater: 0
          greater: 0
    then: {effect: deny}
tests:
  - name: everyone
    expect: fail
    document:
      Resources:
        QueuePolicy: {Type: AWS::SQS::QueuePolicy, Properties: {PolicyDocument: {Statement: [{Effect: Allow, Principal: "*", Action: "sqs:SendMessage"}]}}}
  - name: every account
    expect: fail
    document:
      Resources:
        QueuePolicy: {Type: AWS::SQS::QueuePolicy, Properties: {PolicyDocument: {Statement: [{Effect: Allow, Principal: {AWS: ["*"]}, Action: "sqs:SendMessage"}]}}}
  - name: one organization
    expect: pass
    document:
      Resources:
        QueuePolicy: {Type: AWS::SQS::QueuePolicy, Properties: {PolicyDocument: {Statement: [{Effect: Allow, Principal: "*", Action: "sqs:SendMessage", Condition: {StringEquals: {"aws:PrincipalOrgID": o-a1b2c3d4e5}}}]}}}
