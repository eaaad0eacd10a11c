name: no-public-access
properties:
  displayName: Access must not be granted to everyone
  description: Anyone on the internet, or anyone with an account at that cloud, can use such a grant.
  mode: All
  metadata:
    severity: high
    fix: Name the principals that need it, or add a condition that pins the caller.
  policyRule:
    if:
      allOf:
        - {field: type, equals: Bylaw/binding}
        - {field: properties.effect, equals: allow}
        - {field: properties.public, equals: true}
    then: {effect: deny}
tests:
  - name: a Google role for all users
    expect: fail
    document: {apiVersion: iam.cnrm.cloud.google.com/v1beta1, kind: IAMPolicyMember, metadata: {name: p}, spec: {role: roles/storage.objectViewer, member: allUsers, resourceRef: {kind: StorageBucket, name: b}}}
  - name: a queue that anyone can write to
    expect: fail
    document: {Resources: {P: {Type: AWS::SQS::QueuePolicy, Properties: {Queues: [q], PolicyDocument: {Statement: [{Effect: Allow, Principal: "*", Action: sqs:SendMessage, Resource: "*"}]}}}}}
  - name: a deny to everyone
    expect: pass
    document: {Resources: {P: {Type: AWS::SQS::QueuePolicy, Properties: {Queues: [q], PolicyDocument: {Statement: [{Effect: Deny, Principal: "*", Action: sqs:SendMessage, Resource: "*"}]}}}}}
  - name: a group
    expect: pass
    document: {apiVersion: iam.cnrm.cloud.google.com/v1beta1, kind: IAMPolicyMember, metadata: {name: p}, spec: {role: roles/storage.objectViewer, member: "group:ops@example.com", resourceRef: {kind: StorageBucket, name: b}}}
  - name: ranges that are wide together
    expect: fail
    document: {Resources: {P: {Type: AWS::SQS::QueuePolicy, Properties: {Queues: [q], PolicyDocument: {Statement: [{Effect: Allow, Principal: "*", Action: sqs:SendMessage, Resource: "*", Condition: {IpAddress: {"aws:SourceIp": [2.0.0.0/8, 3.0.0.0/8]}}}]}}}}}
  - name: callers who do not sign
    expect: fail
    document: {Resources: {P: {Type: AWS::SQS::QueuePolicy, Properties: {Queues: [q], PolicyDocument: {Statement: [{Effect: Allow, Principal: "*", Action: sqs:SendMessage, Resource: "*", Condition: {StringEquals: {"aws:PrincipalAccount": anonymous}}}]}}}}}
  - name: any account above a number
    expect: fail
    document: {Resources: {P: {Type: AWS::SQS::QueuePolicy, Properties: {Queues: [q], PolicyDocument: {Statement: [{Effect: Allow, Principal: "*", Action: sqs:SendMessage, Resource: "*", Condition: {NumericGreaterThan: {"aws:PrincipalAccount": 0}}}]}}}}}
  - name: every identity pool
    expect: fail
    document: {Resources: {R: {Type: AWS::IAM::Role, Properties: {AssumeRolePolicyDocument: {Statement: [{Effect: Allow, Principal: {Federated: cognito-identity.amazonaws.com}, Action: sts:AssumeRoleWithWebIdentity}]}}}}}
  - name: one identity pool
    expect: pass
    document: {Resources: {R: {Type: AWS::IAM::Role, Properties: {AssumeRolePolicyDocument: {Statement: [{Effect: Allow, Principal: {Federated: cognito-identity.amazonaws.com}, Action: sts:AssumeRoleWithWebIdentity, Condition: {StringEquals: {"cognito-identity.amazonaws.com:aud": "eu-west-1:1234"}}}]}}}}}
