name: bucket-versioning
properties:
  mode: All
  policyRule:
    if:
      allOf:
        - field: type
          equals: AWS::S3::Bucket
        - field: properties.VersioningConfiguration.Status
          notEquals: Enabled
    then:
      effect: deny
