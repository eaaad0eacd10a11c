name: sns-topic-not-public
properties:
  displayName: An SNS topic policy must not allow everyone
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
        - {field: properties.PolicyDocument, allowsEveryone: "*"}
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
  - name: a document written as text
    expect: fail
    document: {Resources: {TopicPolicy: {Type: AWS::SNS::TopicPolicy, Properties: {PolicyDocument: '{"Statement": [{"Effect": "Allow", "Principal": {"AWS": "*"}, "Action": "sns:Publish"}]}'}}}}
  - name: a condition that anyone can meet
    expect: fail
    document: {Resources: {TopicPolicy: {Type: AWS::SNS::TopicPolicy, Properties: {PolicyDocument: {Statement: [{Effect: Allow, Principal: {AWS: "*"}, Action: "sns:Publish", Condition: {Bool: {"aws:SecureTransport": true}}}]}}}}}
  - name: one account, with the key in lower case
    expect: pass
    document: {Resources: {TopicPolicy: {Type: AWS::SNS::TopicPolicy, Properties: {PolicyDocument: {Statement: [{Effect: Allow, Principal: {AWS: "*"}, Action: "sns:Publish", Condition: {StringEquals: {"aws:principalaccount": "111122223333"}}}]}}}}}
