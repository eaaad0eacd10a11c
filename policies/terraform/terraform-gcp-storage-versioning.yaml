name: terraform-gcp-storage-versioning
properties:
  displayName: A bucket should keep earlier versions of its objects
  description: Without versions, an overwritten or deleted object is gone once soft delete lets go of it.
  mode: All
  metadata:
    severity: low
    fix: Set versioning.enabled to true.
    fixOperations:
      - operation: addOrReplace
        field: properties.versioning.enabled
        value: true
        condition: "[and(empty(field('properties.retention_policy')), empty(field('properties.hierarchical_namespace')))]"
    alsoKnownAs: [CKV_GCP_78]
  policyRule:
    if:
      allOf:
        - {field: type, equals: google_storage_bucket}
        - {field: properties.versioning.enabled, notEquals: true}
    then: {effect: audit}
tests:
  - name: the default
    expect: fail
    document: {resource: {google_storage_bucket: {main: {}}}}
  - name: turned on
    expect: pass
    document: {resource: {google_storage_bucket: {main: {versioning: {enabled: true}}}}}
