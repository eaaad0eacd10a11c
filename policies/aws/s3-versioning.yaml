name: s3-versioning
properties:
  displayName: A bucket must keep earlier versions of its objects
  description: Without versions, an object that is overwritten or deleted is gone for good.
  mode: All
  metadata:
    severity: medium
    fix: Set VersioningConfiguration.Status to Enabled.
    fixOperations:
      - {operation: addOrReplace, field: properties.VersioningConfiguration.Status, value: Enabled}
    alsoKnownAs: [S3_BUCKET_VERSIONING_ENABLED, CKV_AWS_21]
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::S3::Bucket}
        - {field: properties.VersioningConfiguration.Status, notEquals: Enabled}
    then: {effect: deny}
tests:
  - name: suspended
    expect: fail
    document: {Resources: {Bucket: {Type: AWS::S3::Bucket, Properties: {VersioningConfiguration: {Status: Suspended}}}}}
  - name: enabled
    expect: pass
    document: {Resources: {Bucket: {Type: AWS::S3::Bucket, Properties: {VersioningConfiguration: {Status: Enabled}}}}}
