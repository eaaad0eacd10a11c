name: gcp-compute-no-default-service-account
properties:
  displayName: A virtual machine must not run as the default service account
  description: That account is shared by the whole project, and often holds the Editor role.
  mode: All
  metadata:
    severity: medium
    fix: Give serviceAccount.serviceAccountRef an account made for this workload.
    alsoKnownAs: [CKV_GCP_30]
  policyRule:
    if:
      allOf:
        - {field: type, in: [compute.cnrm.cloud.google.com/ComputeInstance, compute.cnrm.cloud.google.com/ComputeInstanceTemplate]}
        - {field: spec.serviceAccount, exists: true}
        - anyOf:
            - {field: spec.serviceAccount.serviceAccountRef, exists: false}
            - {field: spec.serviceAccount.serviceAccountRef.external, regex: '^default$|-compute@developer\.gserviceaccount\.com$'}
    then: {effect: deny}
tests:
  - name: scopes without an account
    expect: fail
    document: {apiVersion: compute.cnrm.cloud.google.com/v1beta1, kind: ComputeInstance, metadata: {name: main}, spec: {serviceAccount: {scopes: [cloud-platform]}}}
  - name: named in a template
    expect: fail
    document: {apiVersion: compute.cnrm.cloud.google.com/v1beta1, kind: ComputeInstanceTemplate, metadata: {name: main}, spec: {serviceAccount: {serviceAccountRef: {external: "123-compute@developer.gserviceaccount.com"}}}}
  - name: its own account
    expect: pass
    document: {apiVersion: compute.cnrm.cloud.google.com/v1beta1, kind: ComputeInstance, metadata: {name: main}, spec: {serviceAccount: {serviceAccountRef: {name: web}, scopes: [cloud-platform]}}}
