name: s3-no-public-acl
properties:
  displayName: A bucket must not have a public ACL
  description: These ACLs open the bucket to everyone, or to everyone who has an AWS account.
  mode: All
  metadata:
    severity: high
    recommended: true
    fix: Remove AccessControl, and grant access in a bucket policy.
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::S3::Bucket}
        - {field: properties.AccessControl, in: [PublicRead, PublicReadWrite, AuthenticatedRead]}
    then: {effect: deny}
tests:
  - name: public
    expect: fail
    document: {Resources: {B: {Type: AWS::S3::Bucket, Properties: {AccessControl: PublicRead}}}}
  - name: no ACL
    expect: pass
    document: {Resources: {B: {Type: AWS::S3::Bucket}}}
