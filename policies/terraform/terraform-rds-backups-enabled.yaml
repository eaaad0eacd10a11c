name: terraform-rds-backups-enabled
properties:
  displayName: A database must keep automatic backups
  description: The provider keeps none unless told to, so there is no point in time to restore to.
  mode: All
  metadata:
    severity: medium
    fix: Set backup_retention_period to 7 or more.
    alsoKnownAs: [CKV_AWS_133]
  policyRule:
    if:
      allOf:
        - {field: type, equals: aws_db_instance}
        - {field: properties.backup_retention_period, in: ["", 0]}
        - {field: properties.replicate_source_db, equals: ""}
    then: {effect: deny}
tests:
  - name: the default
    expect: fail
    document: {resource: {aws_db_instance: {main: {}}}}
  - name: turned off
    expect: fail
    document: {resource: {aws_db_instance: {main: {backup_retention_period: 0}}}}
  - name: a week
    expect: pass
    document: {resource: {aws_db_instance: {main: {backup_retention_period: 7}}}}
  - name: a replica
    expect: pass
    document: {resource: {aws_db_instance: {main: {replicate_source_db: orders}}}}
