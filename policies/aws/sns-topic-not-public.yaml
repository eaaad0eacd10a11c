name: sns-topic-not-public
properties:
  displayName: An SNS topic policy must not allow everyone without a condition
  description: Nothing then keeps strangers from publishing or subscribing.
  mode: All
  metadata:
    severity: high
    recommended: true
    fix: Name who is allowed in Principal, or add a condition on aws:SourceArn or aws:PrincipalOrgID.
    alsoKnownAs: [F18]
  policyRule:
    if:
      allOf:
        - {field: type, in: [AWS::SNS::TopicPolicy, AWS::SNS::TopicInlinePolicy]}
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
        TopicPolicy: {Type: AWS::SNS::TopicPolicy, Properties: {PolicyDocument: {Statement: [{Effect: Allow, Principal: "*", Action: "sns:Publish"}]}}}
  - name: every account
    expect: fail
    document:
      Resources:
        TopicPolicy: {Type: AWS::SNS::TopicPolicy, Properties: {PolicyDocument: {Statement: [{Effect: Allow, Principal: {AWS: ["*"]}, Action: "sns:Publish"}]}}}
  - name: one organization
    expect: pass
    document:
      Resources:
        TopicPolicy: {Type: AWS::SNS::TopicPolicy, Properties: {PolicyDocument: {Statement: [{Effect: Allow, Principal: "*", Action: "sns:Publish", Condition: {StringEquals: {"aws:PrincipalOrgID": o-a1b2c3d4e5}}}]}}}
