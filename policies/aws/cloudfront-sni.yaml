name: cloudfront-sni
properties:
  displayName: A distribution must serve its own certificate by SNI
  description: Dedicated IP addresses cost a monthly fee and help only obsolete clients.
  mode: All
  metadata:
    severity: low
    fix: Use your own certificate, and set ViewerCertificate.SslSupportMethod to sni-only.
    alsoKnownAs: [CLOUDFRONT_SNI_ENABLED]
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::CloudFront::Distribution}
        - anyOf:
            - {field: properties.DistributionConfig.ViewerCertificate.CloudFrontDefaultCertificate, equals: true}
            - {field: properties.DistributionConfig.ViewerCertificate.SslSupportMethod, notEquals: sni-only}
    then: {effect: audit}
tests:
  - name: dedicated addresses
    expect: fail
    document: {Resources: {Distribution: {Type: AWS::CloudFront::Distribution, Properties: {DistributionConfig: {ViewerCertificate: {AcmCertificateArn: arn:aws:acm:us-east-1:111122223333:certificate/1, SslSupportMethod: vip}}}}}}
  - name: SNI
    expect: pass
    document: {Resources: {Distribution: {Type: AWS::CloudFront::Distribution, Properties: {DistributionConfig: {ViewerCertificate: {AcmCertificateArn: arn:aws:acm:us-east-1:111122223333:certificate/1, SslSupportMethod: sni-only}}}}}}
