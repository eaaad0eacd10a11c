name: gcp-gke-no-static-credentials
properties:
  displayName: A GKE cluster must not issue a client certificate or use a password
  description: These credentials bypass IAM, and the certificate cannot be revoked on its own.
  mode: All
  metadata:
    severity: medium
    fix: Remove masterAuth.username, and set issueClientCertificate to false.
    alsoKnownAs: [CKV_GCP_13]
  policyRule:
    if:
      allOf:
        - {field: type, equals: container.cnrm.cloud.google.com/ContainerCluster}
        - anyOf:
            - {field: spec.masterAuth.clientCertificateConfig.issueClientCertificate, equals: true, alsoKnownAs: CKV_GCP_13}
            - {field: spec.masterAuth.username, notEquals: ""}
    then: {effect: deny}
tests:
  - name: a certificate
    expect: fail
    document: {apiVersion: container.cnrm.cloud.google.com/v1beta1, kind: ContainerCluster, metadata: {name: main}, spec: {masterAuth: {clientCertificateConfig: {issueClientCertificate: true}}}}
  - name: basic authentication
    expect: fail
    document: {apiVersion: container.cnrm.cloud.google.com/v1beta1, kind: ContainerCluster, metadata: {name: main}, spec: {masterAuth: {username: admin}}}
  - name: the default
    expect: pass
    document: {apiVersion: container.cnrm.cloud.google.com/v1beta1, kind: ContainerCluster, metadata: {name: main}, spec: {location: europe-west1}}
