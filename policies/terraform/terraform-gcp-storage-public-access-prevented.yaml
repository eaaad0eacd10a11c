name: terraform-gcp-storage-public-access-prevented
properties:
  displayName: A bucket must prevent public access
  description: Unless the organization enforces it, one binding can make the bucket public.
  mode: All
  metadata:
    severity: medium
    fix: Set public_access_prevention to enforced.
    alsoKnownAs: [CKV_GCP_114]
  policyRule:
    if:
      allOf:
        - {field: type, equals: google_storage_bucket}
        - {field: properties.public_access_prevention, notEquals: enforced}
    then: {effect: deny}
tests:
  - name: the default
    expect: fail
    document: {resource: {google_storage_bucket: {main: {}}}}
  - name: enforced
    expect: pass
    document: {resource: {google_storage_bucket: {main: {public_access_prevention: enforced}}}}
