name: s3-encrypted-with-kms
properties:
  displayName: A bucket must be encrypted with a KMS key
  description: With a KMS key, reading an object also takes permission on the key, and its use is logged.
  mode: All
  metadata:
    severity: low
    fix: Set SSEAlgorithm in BucketEncryption to aws:kms.
    alsoKnownAs: [S3_DEFAULT_ENCRYPTION_KMS, CKV_AWS_145]
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::S3::Bucket}
        - count:
            field: "properties.BucketEncryption.ServerSideEncryptionConfiguration[*]"
            where: {field: "properties.BucketEncryption.ServerSideEncryptionConfiguration[*].ServerSideEncryptionByDefault.SSEAlgorithm", in: ["aws:kms", "aws:kms:dsse"]}
          equals: 0
    then: {effect: audit}
tests:
  - name: keys that S3 manages
    expect: fail
    document:
      Resources:
        Bucket: {Type: AWS::S3::Bucket, Properties: {BucketEncryption: {ServerSideEncryptionConfiguration: [{ServerSideEncryptionByDefault: {SSEAlgorithm: AES256}}]}}}
  - name: a KMS key
    expect: pass
    document:
      Resources:
        Bucket: {Type: AWS::S3::Bucket, Properties: {BucketEncryption: {ServerSideEncryptionConfiguration: [{ServerSideEncryptionByDefault: {SSEAlgorithm: "aws:kms"}}]}}}
