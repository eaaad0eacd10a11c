name: rds-minor-upgrades
properties:
  displayName: A database must opt in to automatic minor upgrades
  description: Minor versions carry the engine's security fixes. Stating the setting keeps a replica or a restored database from inheriting another.
  mode: All
  metadata:
    severity: low
    fix: Set AutoMinorVersionUpgrade to true.
    alsoKnownAs: [RDS_AUTOMATIC_MINOR_VERSION_UPGRADE_ENABLED, CKV_AWS_226]
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::RDS::DBInstance}
        - {field: properties.AutoMinorVersionUpgrade, notEquals: true}
    then: {effect: audit}
tests:
  - name: not set
    expect: fail
    document: {Resources: {DBInstance: {Type: AWS::RDS::DBInstance}}}
  - name: turned off
    expect: fail
    document: {Resources: {DBInstance: {Type: AWS::RDS::DBInstance, Properties: {AutoMinorVersionUpgrade: false}}}}
  - name: turned on
    expect: pass
    document: {Resources: {DBInstance: {Type: AWS::RDS::DBInstance, Properties: {AutoMinorVersionUpgrade: true}}}}
