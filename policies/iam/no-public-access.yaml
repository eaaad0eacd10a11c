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
