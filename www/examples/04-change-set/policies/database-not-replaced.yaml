name: database-not-replaced
properties:
  displayName: A deployment must not replace or delete a database
  metadata:
    fix: Undo the change, or move the data first.
  policyRule:
    if:
      allOf:
        - field: type
          in: [AWS::RDS::DBInstance, AWS::DynamoDB::Table]
        - field: change.kind
          in: [replace, delete]
    then:
      effect: deny
