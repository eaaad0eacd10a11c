name: terraform-rds-deletion-protection
properties:
  displayName: A database should be protected from deletion
  description: A change that forces a replacement deletes the database with its data.
  mode: All
  metadata:
    severity: low
    fix: Set deletion_protection to true.
    fixOperations:
      - {operation: addOrReplace, field: properties.deletion_protection, value: true}
    alsoKnownAs: [CKV_AWS_293, CKV_AWS_139]
  policyRule:
    if:
      allOf:
        - {field: type, in: [aws_db_instance, aws_rds_cluster]}
        - {field: properties.deletion_protection, notEquals: true}
        - {field: properties.replicate_source_db, equals: ""}
    then: {effect: audit}
tests:
  - name: an instance
    expect: fail
    document: {resource: {aws_db_instance: {main: {}}}}
  - name: a cluster
    expect: fail
    document: {resource: {aws_rds_cluster: {main: {}}}}
  - name: protected
    expect: pass
    document: {resource: {aws_rds_cluster: {main: {deletion_protection: true}}}}
