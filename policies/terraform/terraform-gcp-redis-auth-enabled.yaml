name: terraform-gcp-redis-auth-enabled
properties:
  displayName: A Redis instance must ask for a password
  description: Otherwise anything on its network can read and change its data.
  mode: All
  metadata:
    severity: medium
    fix: Set auth_enabled to true.
    alsoKnownAs: [CKV_GCP_95]
  policyRule:
    if:
      allOf:
        - {field: type, equals: google_redis_instance}
        - {field: properties.auth_enabled, notEquals: true}
    then: {effect: deny}
tests:
  - name: the default
    expect: fail
    document: {resource: {google_redis_instance: {main: {}}}}
  - name: turned on
    expect: pass
    document: {resource: {google_redis_instance: {main: {auth_enabled: true}}}}
