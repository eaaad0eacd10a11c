name: terraform-rds-storage-encrypted
properties:
  displayName: A database's storage must be encrypted
  description: Encryption cannot be turned on later without a restore. A replica or a restored database takes its source's, so the verdict is unknown unless the source is shown to be encrypted.
  mode: All
  metadata:
    severity: high
    fix: Set storage_encrypted to true.
    alsoKnownAs: [CKV_AWS_16, CKV_AWS_96]
  policyRule:
    if:
      allOf:
        - {field: type, in: [aws_db_instance, aws_rds_cluster, aws_docdb_cluster, aws_neptune_cluster]}
        - {field: properties.storage_encrypted, notEquals: true}
        - {field: properties.engine_mode, notEquals: serverless}
        - anyOf:
            - allOf:
                - {field: properties.replicate_source_db, equals: ""}
                - {field: properties.snapshot_identifier, equals: ""}
                - count: {field: "properties.restore_to_point_in_time[*]"}
                  equals: 0
            - allOf:
                - count: {linked: aws_db_instance, to: properties.replicate_source_db, where: {field: properties.storage_encrypted, equals: true}}
                  equals: 0
                - {value: "[unknown('the snapshot or source database may or may not be encrypted')]", equals: false}
    then: {effect: deny}
tests:
  - name: an instance
    expect: fail
    document: {resource: {aws_db_instance: {main: {engine: postgres}}}}
  - name: a cluster
    expect: fail
    document: {resource: {aws_rds_cluster: {main: {engine: aurora-mysql}}}}
  - name: encrypted
    expect: pass
    document: {resource: {aws_db_instance: {main: {storage_encrypted: true}}}}
  - name: a replica of a database elsewhere
    expect: unknown
    document: {resource: {aws_db_instance: {main: {replicate_source_db: orders}}}}
  - name: a replica, by reference
    expect: pass
    document: {resource: {aws_db_instance: {main: {storage_encrypted: true}, copy: {replicate_source_db: "${aws_db_instance.main.arn}"}}}}
