name: elasticache-encrypted-at-rest
properties:
  displayName: A replication group must be encrypted at rest
  description: Cached data reaches the disk in syncs, swap and backups, and encryption cannot be added later.
  mode: All
  metadata:
    severity: medium
    fix: Set AtRestEncryptionEnabled to true.
    alsoKnownAs: [ELASTICACHE_REPLICATION_GROUP_ENCRYPTION_AT_REST, F25, CKV_AWS_29]
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::ElastiCache::ReplicationGroup}
        - {field: properties.GlobalReplicationGroupId, exists: false}
        - {field: properties.AtRestEncryptionEnabled, notEquals: true}
        - anyOf:
            - {field: properties.Engine, notEquals: valkey}
            - {field: properties.AtRestEncryptionEnabled, exists: true}
    then: {effect: deny}
tests:
  - name: Redis by default
    expect: fail
    document: {Resources: {ReplicationGroup: {Type: AWS::ElastiCache::ReplicationGroup, Properties: {Engine: redis}}}}
  - name: encrypted
    expect: pass
    document: {Resources: {ReplicationGroup: {Type: AWS::ElastiCache::ReplicationGroup, Properties: {AtRestEncryptionEnabled: true}}}}
  - name: Valkey by default
    expect: pass
    document: {Resources: {ReplicationGroup: {Type: AWS::ElastiCache::ReplicationGroup, Properties: {Engine: valkey}}}}
