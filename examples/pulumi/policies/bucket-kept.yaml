name: bucket-kept
properties:
  displayName: A bucket must not be emptied when it is destroyed
  mode: All
  metadata:
    fix: Remove forceDestroy.
  policyRule:
    if:
      allOf:
        - {field: type, equals: "aws:s3/bucket:Bucket"}
        - {field: properties.forceDestroy, equals: true}
    then: {effect: deny}
