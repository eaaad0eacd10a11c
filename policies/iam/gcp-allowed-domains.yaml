name: gcp-allowed-domains
properties:
  displayName: Users, groups and domains must be of an allowed domain
  description: An account in another domain is not closed when its holder leaves your organization.
  mode: All
  metadata:
    severity: high
    fix: Grant the role to an account of yours, or add the domain to allowedDomains.
  parameters:
    allowedDomains:
      type: Array
      defaultValue: []
      metadata: {description: "The domains that members may be of. If empty, any."}
  policyRule:
    if:
      allOf:
        - {field: type, equals: Bylaw/binding}
        - {field: properties.cloud, equals: gcp}
        - {field: properties.effect, equals: allow}
        - {value: "[length(parameters('allowedDomains'))]", greater: 0}
        - {field: properties.domain, exists: true}
        - {field: properties.domain, notIn: "[parameters('allowedDomains')]"}
    then: {effect: deny}
tests:
  - name: a personal account
    expect: fail
    parameters: {allowedDomains: [example.com]}
    document: {apiVersion: iam.cnrm.cloud.google.com/v1beta1, kind: IAMPolicyMember, metadata: {name: m}, spec: {member: "user:ana@gmail.com", role: roles/storage.objectViewer, resourceRef: {kind: Project, external: projects/p}}}
  - name: a group of the domain
    expect: pass
    parameters: {allowedDomains: [example.com]}
    document: {apiVersion: iam.cnrm.cloud.google.com/v1beta1, kind: IAMPolicyMember, metadata: {name: m}, spec: {member: "group:ops@example.com", role: roles/storage.objectViewer, resourceRef: {kind: Project, external: projects/p}}}
  - name: a service account
    expect: pass
    parameters: {allowedDomains: [example.com]}
    document: {apiVersion: iam.cnrm.cloud.google.com/v1beta1, kind: IAMPolicyMember, metadata: {name: m}, spec: {member: "serviceAccount:ci@p.iam.gserviceaccount.com", role: roles/storage.objectViewer, resourceRef: {kind: Project, external: projects/p}}}
  - name: no domains are given
    expect: pass
    document: {apiVersion: iam.cnrm.cloud.google.com/v1beta1, kind: IAMPolicyMember, metadata: {name: m}, spec: {member: "user:ana@gmail.com", role: roles/storage.objectViewer, resourceRef: {kind: Project, external: projects/p}}}
