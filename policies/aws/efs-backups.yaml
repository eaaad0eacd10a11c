name: efs-backups
properties:
  displayName: A file system must have automatic backups
  description: Replication across zones does not bring back a deleted or overwritten file.
  mode: All
  metadata:
    severity: medium
    fix: Set BackupPolicy.Status to ENABLED.
    fixOperations:
      - {operation: addOrReplace, field: properties.BackupPolicy.Status, value: ENABLED}
    alsoKnownAs: [EFS_RESOURCES_PROTECTED_BY_BACKUP_PLAN]
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::EFS::FileSystem}
        - {field: properties.BackupPolicy.Status, notEquals: ENABLED}
    then: {effect: deny}
tests:
  - name: no backups
    expect: fail
    document: {Resources: {FileSystem: {Type: AWS::EFS::FileSystem}}}
  - name: automatic backups
    expect: pass
    document: {Resources: {FileSystem: {Type: AWS::EFS::FileSystem, Properties: {BackupPolicy: {Status: ENABLED}}}}}
