name: terraform-gcp-sql-requires-tls
properties:
  displayName: A Cloud SQL instance must refuse unencrypted connections
  description: By default a client may send queries and results in the clear.
  mode: All
  metadata:
    severity: medium
    fix: Set settings.ip_configuration.ssl_mode to ENCRYPTED_ONLY.
    alsoKnownAs: [CKV_GCP_6]
  policyRule:
    if:
      allOf:
        - {field: type, equals: google_sql_database_instance}
        - {field: properties.settings.ip_configuration.ssl_mode, notIn: [ENCRYPTED_ONLY, TRUSTED_CLIENT_CERTIFICATE_REQUIRED]}
        - {field: properties.settings.ip_configuration.require_ssl, notEquals: true}
        - {field: properties.settings.connector_enforcement, notEquals: REQUIRED}
    then: {effect: deny}
tests:
  - name: the default
    expect: fail
    document: {resource: {google_sql_database_instance: {main: {settings: {tier: db-f1-micro}}}}}
  - name: encrypted only
    expect: pass
    document: {resource: {google_sql_database_instance: {main: {settings: {ip_configuration: {ssl_mode: ENCRYPTED_ONLY}}}}}}
  - name: the older attribute
    expect: pass
    document: {resource: {google_sql_database_instance: {main: {settings: {ip_configuration: {require_ssl: true}}}}}}
  - name: connectors only
    expect: pass
    document: {resource: {google_sql_database_instance: {main: {settings: {connector_enforcement: REQUIRED}}}}}
