name: terraform-gcp-gke-no-legacy-abac
properties:
  displayName: A cluster must not use legacy authorization
  description: It grants every service account broad rights, whatever RBAC says.
  mode: All
  metadata:
    severity: high
    recommended: true
    fix: Remove enable_legacy_abac.
    alsoKnownAs: [CKV_GCP_7]
  policyRule:
    if:
      allOf:
        - {field: type, equals: google_container_cluster}
        - {field: properties.enable_legacy_abac, equals: true}
    then: {effect: deny}
tests:
  - name: turned on
    expect: fail
    document: {resource: {google_container_cluster: {main: {enable_legacy_abac: true}}}}
  - name: turned off
    expect: pass
    document: {resource: {google_container_cluster: {main: {enable_legacy_abac: false}}}}
