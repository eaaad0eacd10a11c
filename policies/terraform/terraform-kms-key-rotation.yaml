name: terraform-kms-key-rotation
properties:
  displayName: A symmetric key should rotate
  description: Rotation limits how much data one version of the key protects. Other kinds of key cannot rotate by themselves.
  mode: All
  metadata:
    severity: low
    fix: Set enable_key_rotation to true.
    fixOperations:
      - {operation: addOrReplace, field: properties.enable_key_rotation, value: true}
    alsoKnownAs: [CKV_AWS_7]
  policyRule:
    if:
      allOf:
        - {field: type, equals: aws_kms_key}
        - {field: properties.enable_key_rotation, notEquals: true}
        - {field: properties.customer_master_key_spec, in: ["", SYMMETRIC_DEFAULT]}
        - {field: properties.custom_key_store_id, equals: ""}
    then: {effect: audit}
tests:
  - name: the default
    expect: fail
    document: {resource: {aws_kms_key: {main: {}}}}
  - name: rotates
    expect: pass
    document: {resource: {aws_kms_key: {main: {enable_key_rotation: true}}}}
  - name: asymmetric
    expect: pass
    document: {resource: {aws_kms_key: {main: {customer_master_key_spec: RSA_2048}}}}
