name: fsx-backups
properties:
  displayName: An FSx file system must state how long it keeps backups
  description: A period of 0 turns backups off. That is the default for Lustre, whose scratch deployments cannot be backed up at all.
  mode: All
  metadata:
    severity: medium
    fix: Set AutomaticBackupRetentionDays to 1 or more, and use a persistent deployment for Lustre.
    alsoKnownAs: [FSX_RESOURCES_PROTECTED_BY_BACKUP_PLAN]
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::FSx::FileSystem}
        - anyOf:
            - allOf:
                - {field: properties.FileSystemType, equals: LUSTRE}
                - anyOf:
                    - not: {field: properties.LustreConfiguration.AutomaticBackupRetentionDays, greaterOrEquals: 1}
                    - {field: properties.LustreConfiguration.DeploymentType, notLike: "PERSISTENT*"}
            - allOf:
                - {field: properties.FileSystemType, equals: WINDOWS}
                - not: {field: properties.WindowsConfiguration.AutomaticBackupRetentionDays, greaterOrEquals: 1}
            - allOf:
                - {field: properties.FileSystemType, equals: ONTAP}
                - not: {field: properties.OntapConfiguration.AutomaticBackupRetentionDays, greaterOrEquals: 1}
            - allOf:
                - {field: properties.FileSystemType, equals: OPENZFS}
                - not: {field: properties.OpenZFSConfiguration.AutomaticBackupRetentionDays, greaterOrEquals: 1}
    then: {effect: deny}
tests:
  - name: scratch storage
    expect: fail
    document: {Resources: {FileSystem: {Type: AWS::FSx::FileSystem, Properties: {FileSystemType: LUSTRE, LustreConfiguration: {DeploymentType: SCRATCH_2}}}}}
  - name: backups are off
    expect: fail
    document: {Resources: {FileSystem: {Type: AWS::FSx::FileSystem, Properties: {FileSystemType: OPENZFS, OpenZFSConfiguration: {AutomaticBackupRetentionDays: 0}}}}}
  - name: a week
    expect: pass
    document: {Resources: {FileSystem: {Type: AWS::FSx::FileSystem, Properties: {FileSystemType: WINDOWS, WindowsConfiguration: {AutomaticBackupRetentionDays: 7}}}}}
