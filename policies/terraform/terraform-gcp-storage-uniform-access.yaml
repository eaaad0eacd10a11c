name: terraform-gcp-storage-uniform-access
properties:
  displayName: A bucket must use uniform access
  description: Otherwise each object has an ACL of its own, which can make it public whatever IAM says.
  mode: All
  metadata:
    severity: medium
    fix: Set uniform_bucket_level_access to true.
    alsoKnownAs: [CKV_GCP_29]
  policyRule:
    if:
      allOf:
        - {field: type, equals: google_storage_bucket}
        - {field: properties.uniform_bucket_level_access, notEquals: true}
    then: {effect: deny}
tests:
  - name: the default
    expect: fail
    document: {resource: {google_storage_bucket: {main: {}}}}
  - name: turned on
    expect: pass
    document: {resource: {google_storage_bucket: {main: {uniform_bucket_level_access: true}}}}
