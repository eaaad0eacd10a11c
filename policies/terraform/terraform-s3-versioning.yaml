name: terraform-s3-versioning
properties:
  displayName: A bucket must keep earlier versions of its objects
  description: Without versions, an overwrite or a delete cannot be undone.
  mode: All
  metadata:
    severity: medium
    fix: Add an aws_s3_bucket_versioning with the status Enabled.
    alsoKnownAs: [CKV_AWS_21]
  policyRule:
    if:
      allOf:
        - {field: type, equals: aws_s3_bucket}
        - {field: properties.versioning.enabled, notEquals: true}
        - {field: properties.object_lock_enabled, notEquals: true}
        - count:
            linked: aws_s3_bucket_versioning
            from: properties.bucket
            where: {field: properties.versioning_configuration.status, equals: Enabled}
          equals: 0
    then: {effect: deny}
tests:
  - name: the default
    expect: fail
    document: {resource: {aws_s3_bucket: {main: {}}}}
  - name: suspended
    expect: fail
    document: {resource: {aws_s3_bucket: {main: {}}, aws_s3_bucket_versioning: {main: {bucket: "${aws_s3_bucket.main.id}", versioning_configuration: {status: Suspended}}}}}
  - name: a separate resource
    expect: pass
    document: {resource: {aws_s3_bucket: {main: {}}, aws_s3_bucket_versioning: {main: {bucket: "${aws_s3_bucket.main.id}", versioning_configuration: {status: Enabled}}}}}
  - name: inline
    expect: pass
    document: {resource: {aws_s3_bucket: {main: {versioning: {enabled: true}}}}}
  - name: Object Lock, which turns versions on
    expect: pass
    document: {resource: {aws_s3_bucket: {main: {object_lock_enabled: true}}}}
