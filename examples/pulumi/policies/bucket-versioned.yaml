name: bucket-versioned
properties:
  displayName: A bucket must keep earlier versions of its objects
  mode: All
  metadata:
    fix: Add an aws.s3.BucketVersioning whose status is Enabled.
  policyRule:
    if:
      allOf:
        - {field: type, equals: "aws:s3/bucket:Bucket"}
        - count:
            linked: "aws:s3/bucketVersioning:BucketVersioning"
            from: properties.bucket
            where: {field: properties.versioningConfiguration.status, equals: Enabled}
          equals: 0
    then: {effect: deny}
