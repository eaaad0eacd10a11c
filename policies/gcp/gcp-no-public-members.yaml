name: gcp-no-public-members
properties:
  displayName: A role must not be granted to everyone
  description: allUsers is anyone on the internet, and allAuthenticatedUsers anyone with a Google account.
  mode: All
  metadata:
    severity: high
    recommended: true
    fix: Grant the role to a group or a service account.
    alsoKnownAs: [CKV_GCP_28]
  policyRule:
    if:
      allOf:
        - field: type
          in: [iam.cnrm.cloud.google.com/IAMPolicyMember, iam.cnrm.cloud.google.com/IAMPartialPolicy, iam.cnrm.cloud.google.com/IAMPolicy]
        - anyOf:
            - {field: spec.member, in: &public [allUsers, allAuthenticatedUsers]}
            - not: {field: "spec.bindings[*].members[*]", notIn: *public}
            - not: {field: "spec.bindings[*].members[*].member", notIn: *public}
    then: {effect: deny}
tests:
  - name: a public member of a partial policy
    expect: fail
    document: {apiVersion: iam.cnrm.cloud.google.com/v1beta1, kind: IAMPartialPolicy, metadata: {name: p}, spec: {bindings: [{role: roles/viewer, members: [{member: allUsers}]}]}}
  - name: a group
    expect: pass
    document: {apiVersion: iam.cnrm.cloud.google.com/v1beta1, kind: IAMPolicyMember, metadata: {name: p}, spec: {role: roles/viewer, member: "group:ops@example.com"}}
