name: gcp-no-expired-conditions
properties:
  displayName: A condition must not have expired
  description: The binding can never apply again, but still counts against the limits of the policy and misleads its readers.
  mode: All
  metadata:
    severity: low
    fix: Remove the binding, or move its date.
  policyRule:
    if:
      allOf:
        - {field: type, equals: Bylaw/binding}
        - {field: properties.cloud, equals: gcp}
        - {field: properties.expires, exists: true}
        - {field: properties.expires, less: "[utcNow()]"}
    then: {effect: deny}
tests:
  - name: expired
    expect: fail
    document: {apiVersion: iam.cnrm.cloud.google.com/v1beta1, kind: IAMPolicyMember, metadata: {name: m}, spec: {member: "group:ops@example.com", role: roles/storage.objectViewer, resourceRef: {kind: Project, external: projects/p}, condition: {title: t, expression: 'request.time < timestamp("2020-01-01T00:00:00Z")'}}}
  - name: not yet
    expect: pass
    document: {apiVersion: iam.cnrm.cloud.google.com/v1beta1, kind: IAMPolicyMember, metadata: {name: m}, spec: {member: "group:ops@example.com", role: roles/storage.objectViewer, resourceRef: {kind: Project, external: projects/p}, condition: {title: t, expression: 'request.time < timestamp("2999-01-01T00:00:00Z")'}}}
  - name: no condition
    expect: pass
    document: {apiVersion: iam.cnrm.cloud.google.com/v1beta1, kind: IAMPolicyMember, metadata: {name: m}, spec: {member: "group:ops@example.com", role: roles/storage.objectViewer, resourceRef: {kind: Project, external: projects/p}}}
