name: terraform-gcp-storage-no-public-acl
properties:
  displayName: A bucket or an object must not have a public ACL
  description: allUsers is anyone, and allAuthenticatedUsers is anyone with a Google account.
  mode: All
  metadata:
    severity: high
    recommended: true
    fix: Remove the entry, and grant access with IAM.
  policyRule:
    if:
      anyOf:
        - allOf:
            - {field: type, in: [google_storage_bucket_access_control, google_storage_object_access_control, google_storage_default_object_access_control]}
            - {field: properties.entity, in: [allUsers, allAuthenticatedUsers]}
        - allOf:
            - {field: type, in: [google_storage_bucket_acl, google_storage_object_acl, google_storage_default_object_acl]}
            - anyOf:
                - {field: properties.predefined_acl, in: [publicRead, publicReadWrite, authenticatedRead]}
                - {field: properties.default_acl, in: [publicRead, publicReadWrite, authenticatedRead]}
                - count:
                    field: "properties.role_entity[*]"
                    where:
                      anyOf:
                        - {field: "properties.role_entity[*]", like: "*:allUsers"}
                        - {field: "properties.role_entity[*]", like: "*:allAuthenticatedUsers"}
                  greater: 0
    then: {effect: deny}
tests:
  - name: an entry
    expect: fail
    document: {resource: {google_storage_bucket_access_control: {main: {entity: allUsers}}}}
  - name: a predefined ACL
    expect: fail
    document: {resource: {google_storage_bucket_acl: {main: {predefined_acl: publicRead}}}}
  - name: a list of entries
    expect: fail
    document: {resource: {google_storage_default_object_acl: {main: {role_entity: ["READER:allUsers"]}}}}
  - name: one user
    expect: pass
    document: {resource: {google_storage_bucket_acl: {main: {role_entity: ["READER:user-ann@example.com"]}}}}
