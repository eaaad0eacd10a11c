name: terraform-gcp-storage-no-public-members
properties:
  displayName: A role on a bucket must not be granted to everyone
  description: allUsers is anyone, and allAuthenticatedUsers is anyone with a Google account.
  mode: All
  metadata:
    severity: high
    recommended: true
    fix: Grant the role to a group or a service account, and use signed URLs for downloads.
    alsoKnownAs: [CKV_GCP_28]
  policyRule:
    if:
      anyOf:
        - allOf:
            - {field: type, equals: google_storage_bucket_iam_member}
            - {field: properties.member, in: [allUsers, allAuthenticatedUsers]}
        - allOf:
            - {field: type, equals: google_storage_bucket_iam_binding}
            - not: {field: "properties.members[*]", notIn: [allUsers, allAuthenticatedUsers]}
        - allOf:
            - {field: type, equals: google_storage_bucket_iam_policy}
            - not: {field: "properties.policy_data.bindings[*].members[*]", notIn: [allUsers, allAuthenticatedUsers]}
    then: {effect: deny}
tests:
  - name: one member
    expect: fail
    document: {resource: {google_storage_bucket_iam_member: {main: {member: allUsers}}}}
  - name: a list of members
    expect: fail
    document: {resource: {google_storage_bucket_iam_binding: {main: {members: ["user:ann@example.com", allAuthenticatedUsers]}}}}
  - name: a whole policy
    expect: fail
    document: {resource: {google_storage_bucket_iam_policy: {main: {policy_data: '{"bindings": [{"role": "roles/storage.objectViewer", "members": ["allUsers"]}]}'}}}}
  - name: a whole policy from a data source, which is read at apply
    expect: unknown
    document: {data: {google_iam_policy: {site: {binding: [{role: roles/storage.objectViewer, members: [allUsers]}]}}}, resource: {google_storage_bucket_iam_policy: {main: {policy_data: "${data.google_iam_policy.site.policy_data}"}}}}
  - name: a service account
    expect: pass
    document: {resource: {google_service_account: {app: {account_id: app-runner}}, google_storage_bucket_iam_member: {main: {member: "serviceAccount:${google_service_account.app.email}"}}}}
  - name: a whole policy for a group
    expect: pass
    document: {resource: {google_storage_bucket_iam_policy: {main: {policy_data: '{"bindings": [{"role": "roles/storage.objectViewer", "members": ["group:ops@example.com"]}]}'}}}}
