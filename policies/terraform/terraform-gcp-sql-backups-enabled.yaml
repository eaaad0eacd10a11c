name: terraform-gcp-sql-backups-enabled
properties:
  displayName: A Cloud SQL instance must keep backups
  description: An instance made through the API has none unless it asks. A replica cannot have any.
  mode: All
  metadata:
    severity: medium
    fix: Set settings.backup_configuration.enabled to true.
    fixOperations:
      - operation: addOrReplace
        field: properties.settings.backup_configuration.enabled
        value: true
        # A clone may have no settings, and new ones would need a tier.
        condition: "[not(empty(field('properties.settings')))]"
    alsoKnownAs: [CKV_GCP_14]
  policyRule:
    if:
      allOf:
        - {field: type, equals: google_sql_database_instance}
        - {field: properties.settings.backup_configuration.enabled, notEquals: true}
        - {field: properties.master_instance_name, equals: ""}
    then: {effect: deny}
tests:
  - name: the default
    expect: fail
    document: {resource: {google_sql_database_instance: {main: {settings: {tier: db-f1-micro}}}}}
  - name: enabled
    expect: pass
    document: {resource: {google_sql_database_instance: {main: {settings: {backup_configuration: {enabled: true}}}}}}
  - name: a replica
    expect: pass
    document: {resource: {google_sql_database_instance: {main: {master_instance_name: orders}}}}
