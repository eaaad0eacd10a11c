name: gcp-one-owner-per-policy
properties:
  displayName: An IAMPolicy must be the only IAM object on its resource
  description: An IAMPolicy removes what other objects grant and they grant it again, so access comes and goes.
  mode: All
  metadata:
    severity: high
    fix: Change the IAMPolicy to an IAMPartialPolicy, or move the other grants into it.
  policyRule:
    if:
      allOf:
        - {field: type, equals: Bylaw/binding}
        - {field: properties.cloud, equals: gcp}
        - {count: {field: "properties.conflicts[*]"}, greater: 0}
    then: {effect: deny}
tests:
  - name: beside a partial policy
    expect: fail
    document:
      - {apiVersion: iam.cnrm.cloud.google.com/v1beta1, kind: IAMPolicy, metadata: {name: w}, spec: {resourceRef: {kind: Project, external: projects/p}, bindings: [{role: roles/browser, members: ["user:a@example.com"]}]}}
      - {apiVersion: iam.cnrm.cloud.google.com/v1beta1, kind: IAMPartialPolicy, metadata: {name: p}, spec: {resourceRef: {kind: Project, external: projects/p}, bindings: [{role: roles/browser, members: [{member: "user:b@example.com"}]}]}}
  - name: a partial policy and a member
    expect: pass
    document:
      - {apiVersion: iam.cnrm.cloud.google.com/v1beta1, kind: IAMPartialPolicy, metadata: {name: q}, spec: {resourceRef: {kind: Project, external: projects/q}, bindings: [{role: roles/browser, members: [{member: "user:b@example.com"}]}]}}
      - {apiVersion: iam.cnrm.cloud.google.com/v1beta1, kind: IAMPolicyMember, metadata: {name: m}, spec: {member: "group:ops@example.com", role: roles/storage.objectViewer, resourceRef: {kind: Project, external: projects/q}}}
