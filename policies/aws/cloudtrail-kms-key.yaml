name: cloudtrail-kms-key
properties:
  displayName: A trail must encrypt its logs with a KMS key
  description: With a key, access to the bucket is not enough to read the audit log.
  mode: All
  metadata:
    severity: low
    fix: Set KMSKeyId to a key that CloudTrail may use.
    alsoKnownAs: [CLOUD_TRAIL_ENCRYPTION_ENABLED, CKV_AWS_35]
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::CloudTrail::Trail}
        - {field: properties.KMSKeyId, exists: false}
    then: {effect: audit}
tests:
  - name: the setting is left out
    expect: fail
    document: {Resources: {Trail: {Type: AWS::CloudTrail::Trail}}}
  - name: KMSKeyId is set
    expect: pass
    document: {Resources: {Trail: {Type: AWS::CloudTrail::Trail, Properties: {KMSKeyId: alias/app}}}}
