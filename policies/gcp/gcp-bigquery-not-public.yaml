name: gcp-bigquery-not-public
properties:
  displayName: A BigQuery dataset must not be shared with everyone
  description: Anyone with a Google account can then query every table in it.
  mode: All
  metadata:
    severity: high
    recommended: true
    fix: Remove the entry from access, and grant the role to a group.
    alsoKnownAs: [CKV_GCP_15]
  policyRule:
    if:
      allOf:
        - {field: type, equals: bigquery.cnrm.cloud.google.com/BigQueryDataset}
        - anyOf:
            - not: {field: "spec.access[*].specialGroup", notIn: [allUsers, allAuthenticatedUsers]}
            - not: {field: "spec.access[*].iamMember", notIn: [allUsers, allAuthenticatedUsers]}
    then: {effect: deny}
tests:
  - name: a special group
    expect: fail
    document: {apiVersion: bigquery.cnrm.cloud.google.com/v1beta1, kind: BigQueryDataset, metadata: {name: main}, spec: {access: [{role: READER, specialGroup: allAuthenticatedUsers}]}}
  - name: an IAM member
    expect: fail
    document: {apiVersion: bigquery.cnrm.cloud.google.com/v1beta1, kind: BigQueryDataset, metadata: {name: main}, spec: {access: [{role: READER, iamMember: allUsers}]}}
  - name: the project's readers
    expect: pass
    document: {apiVersion: bigquery.cnrm.cloud.google.com/v1beta1, kind: BigQueryDataset, metadata: {name: main}, spec: {access: [{role: READER, specialGroup: projectReaders}]}}
