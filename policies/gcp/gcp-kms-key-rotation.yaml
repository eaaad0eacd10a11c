name: gcp-kms-key-rotation
properties:
  displayName: A symmetric KMS key must rotate automatically
  description: Rotation limits how much data one key version protects. It is off unless a period is given.
  mode: All
  metadata:
    severity: low
    fix: Set rotationPeriod, such as 7776000s for 90 days.
    alsoKnownAs: [CKV_GCP_43]
  policyRule:
    if:
      allOf:
        - {field: type, equals: kms.cnrm.cloud.google.com/KMSCryptoKey}
        - {field: spec.rotationPeriod, exists: false}
        - {field: spec.purpose, in: [ENCRYPT_DECRYPT, ""]}
        - {field: spec.importOnly, notEquals: true}
        - {field: spec.versionTemplate.protectionLevel, notIn: [EXTERNAL, EXTERNAL_VPC]}
    then: {effect: audit}
tests:
  - name: no period
    expect: fail
    document: {apiVersion: kms.cnrm.cloud.google.com/v1beta1, kind: KMSCryptoKey, metadata: {name: main}, spec: {keyRingRef: {name: ring}}}
  - name: "90 days"
    expect: pass
    document: {apiVersion: kms.cnrm.cloud.google.com/v1beta1, kind: KMSCryptoKey, metadata: {name: main}, spec: {rotationPeriod: "7776000s"}}
  - name: a signing key
    expect: pass
    document: {apiVersion: kms.cnrm.cloud.google.com/v1beta1, kind: KMSCryptoKey, metadata: {name: main}, spec: {purpose: ASYMMETRIC_SIGN}}
