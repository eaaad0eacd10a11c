name: database-encrypted
properties:
  displayName: A database must be encrypted
  metadata:
    fix: Set StorageEncrypted to true.
  policyRule:
    # The `if` describes the violation.
    if:
      allOf:
        - field: type
          equals: AWS::RDS::DBInstance
        - field: properties.StorageEncrypted
          notEquals: true
    then:
      effect: deny
