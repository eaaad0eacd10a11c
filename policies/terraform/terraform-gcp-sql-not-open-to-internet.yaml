name: terraform-gcp-sql-not-open-to-internet
properties:
  displayName: A Cloud SQL instance must not admit every address
  description: The database's password is then all that keeps the internet out.
  mode: All
  metadata:
    severity: high
    recommended: true
    fix: Remove the network, and connect through the Cloud SQL Auth Proxy or a private address.
    alsoKnownAs: [CKV_GCP_11]
  policyRule:
    if:
      allOf:
        - {field: type, equals: google_sql_database_instance}
        - count:
            field: "properties.settings.ip_configuration.authorized_networks[*]"
            where: {field: "properties.settings.ip_configuration.authorized_networks[*].value", coversInternet: true}
          greater: 0
    then: {effect: deny}
tests:
  - name: every address
    expect: fail
    document: {resource: {google_sql_database_instance: {main: {settings: {ip_configuration: {authorized_networks: [{value: "0.0.0.0/0"}]}}}}}}
  - name: an office
    expect: pass
    document: {resource: {google_sql_database_instance: {main: {settings: {ip_configuration: {authorized_networks: [{value: "203.0.113.0/24"}]}}}}}}
  - name: half the internet
    expect: fail
    document: {resource: {google_sql_database_instance: {main: {settings: {ip_configuration: {authorized_networks: [{value: 128.0.0.0/1}]}}}}}}
