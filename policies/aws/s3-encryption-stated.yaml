name: s3-encryption-stated
properties:
  displayName: A bucket must state how it is encrypted
  description: S3 encrypts new objects by default. Stating the algorithm shows an auditor the choice, and lets drift detection notice a change.
  mode: All
  metadata:
    severity: low
    fix: Set SSEAlgorithm in BucketEncryption to AES256 or aws:kms.
    fixOperations:
      - operation: addOrReplace
        field: properties.BucketEncryption.ServerSideEncryptionConfiguration
        value: [{ServerSideEncryptionByDefault: {SSEAlgorithm: AES256}}]
        condition: "[empty(field('properties.BucketEncryption.ServerSideEncryptionConfiguration'))]"
    alsoKnownAs: [S3_BUCKET_SERVER_SIDE_ENCRYPTION_ENABLED, W41, CKV_AWS_19]
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::S3::Bucket}
        - count:
            field: "properties.BucketEncryption.ServerSideEncryptionConfiguration[*]"
            where: {field: "properties.BucketEncryption.ServerSideEncryptionConfiguration[*].ServerSideEncryptionByDefault.SSEAlgorithm", in: [AES256, "aws:kms", "aws:kms:dsse"]}
          equals: 0
    then: {effect: audit}
tests:
  - name: not stated
    expect: fail
    document: {Resources: {Bucket: {Type: AWS::S3::Bucket}}}
  - name: keys that S3 manages
    expect: pass
    document:
      Resources:
        Bucket: {Type: AWS::S3::Bucket, Properties: {BucketEncryption: {ServerSideEncryptionConfiguration: [{ServerSideEncryptionByDefault: {SSEAlgorithm: AES256}}]}}}
