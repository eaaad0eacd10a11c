name: cloudfront-access-logs
properties:
  displayName: A distribution must write access logs
  description: Requests that the cache answers leave no trace at the origin.
  mode: All
  metadata:
    severity: low
    fix: Name a bucket in DistributionConfig.Logging.
    alsoKnownAs: [CLOUDFRONT_ACCESSLOGS_ENABLED, W10, CKV_AWS_86, AwsSolutions-CFR3]
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::CloudFront::Distribution}
        - {field: properties.DistributionConfig.Logging, exists: false}
    then: {effect: audit}
tests:
  - name: no logs
    expect: fail
    document: {Resources: {Distribution: {Type: AWS::CloudFront::Distribution, Properties: {DistributionConfig: {}}}}}
  - name: logs to a bucket
    expect: pass
    document: {Resources: {Distribution: {Type: AWS::CloudFront::Distribution, Properties: {DistributionConfig: {Logging: {Bucket: logs.s3.amazonaws.com}}}}}}
