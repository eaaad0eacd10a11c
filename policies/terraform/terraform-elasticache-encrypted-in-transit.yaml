name: terraform-elasticache-encrypted-in-transit
properties:
  displayName: A replication group must encrypt its connections
  description: Otherwise keys and values cross the network in the clear, and no password can be set.
  mode: All
  metadata:
    severity: medium
    fix: Set transit_encryption_enabled to true.
    alsoKnownAs: [CKV_AWS_30]
  policyRule:
    if:
      allOf:
        - {field: type, equals: aws_elasticache_replication_group}
        - {field: properties.transit_encryption_enabled, notEquals: true}
    then: {effect: deny}
tests:
  - name: the default
    expect: fail
    document: {resource: {aws_elasticache_replication_group: {main: {}}}}
  - name: turned on
    expect: pass
    document: {resource: {aws_elasticache_replication_group: {main: {transit_encryption_enabled: true}}}}
