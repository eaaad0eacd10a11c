name: terraform-gcp-bigquery-not-public
properties:
  displayName: A dataset must not be public
  description: Anyone with a Google account can then query its tables.
  mode: All
  metadata:
    severity: high
    recommended: true
    fix: Remove the entry, and name the groups that need access.
    alsoKnownAs: [CKV_GCP_15]
  policyRule:
    if:
      anyOf:
        - allOf:
            - {field: type, equals: google_bigquery_dataset}
            - count:
                field: "properties.access[*]"
                where:
                  anyOf:
                    - {field: "properties.access[*].special_group", in: [allUsers, allAuthenticatedUsers]}
                    - {field: "properties.access[*].iam_member", in: [allUsers, allAuthenticatedUsers]}
              greater: 0
        - allOf:
            - {field: type, equals: google_bigquery_dataset_access}
            - anyOf:
                - {field: properties.special_group, in: [allUsers, allAuthenticatedUsers]}
                - {field: properties.iam_member, in: [allUsers, allAuthenticatedUsers]}
    then: {effect: deny}
tests:
  - name: inline
    expect: fail
    document: {resource: {google_bigquery_dataset: {main: {access: [{role: READER, special_group: allAuthenticatedUsers}]}}}}
  - name: a separate entry
    expect: fail
    document: {resource: {google_bigquery_dataset_access: {main: {role: READER, iam_member: allUsers}}}}
  - name: the project
    expect: pass
    document: {resource: {google_bigquery_dataset: {main: {access: [{role: READER, special_group: projectReaders}]}}}}
