name: gcp-no-broad-impersonation
properties:
  displayName: The right to act as a service account must be narrow
  description: On a project or above, these roles give the access of every service account there, present and future.
  mode: All
  metadata:
    severity: high
    fix: Grant the role on one service account, to named principals.
  policyRule:
    if:
      allOf:
        - {field: type, equals: Bylaw/binding}
        - {field: properties.cloud, equals: gcp}
        - {field: properties.effect, equals: allow}
        - field: properties.role
          in:
            - roles/iam.serviceAccountAdmin
            - roles/iam.serviceAccountKeyAdmin
            - roles/iam.serviceAccountOpenIdTokenCreator
            - roles/iam.serviceAccountTokenCreator
            - roles/iam.serviceAccountUser
            - roles/iam.workloadIdentityUser
        - anyOf:
            - {field: properties.level, in: [project, folder, organization]}
            - {field: properties.public, equals: true}
            - {field: properties.principal, like: "domain:*"}
    then: {effect: deny}
tests:
  - name: on a project
    expect: fail
    document: {apiVersion: iam.cnrm.cloud.google.com/v1beta1, kind: IAMPolicyMember, metadata: {name: m}, spec: {member: "group:ops@example.com", role: roles/iam.serviceAccountTokenCreator, resourceRef: {kind: Project, external: projects/p}}}
  - name: to a whole domain
    expect: fail
    document: {apiVersion: iam.cnrm.cloud.google.com/v1beta1, kind: IAMPolicyMember, metadata: {name: m}, spec: {member: "domain:example.com", role: roles/iam.serviceAccountUser, resourceRef: {kind: IAMServiceAccount, name: ci}}}
  - name: on one account
    expect: pass
    document: {apiVersion: iam.cnrm.cloud.google.com/v1beta1, kind: IAMPolicyMember, metadata: {name: m}, spec: {member: "group:ops@example.com", role: roles/iam.serviceAccountTokenCreator, resourceRef: {kind: IAMServiceAccount, name: ci}}}
