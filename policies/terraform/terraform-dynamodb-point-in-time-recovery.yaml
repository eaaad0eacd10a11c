name: terraform-dynamodb-point-in-time-recovery
properties:
  displayName: A table must have point-in-time recovery
  description: Without it, a bad write or a delete cannot be undone.
  mode: All
  metadata:
    severity: medium
    fix: Set point_in_time_recovery.enabled to true.
    fixOperations:
      - {operation: addOrReplace, field: properties.point_in_time_recovery.enabled, value: true}
    alsoKnownAs: [CKV_AWS_28]
  policyRule:
    if:
      allOf:
        - {field: type, equals: aws_dynamodb_table}
        - {field: properties.point_in_time_recovery.enabled, notEquals: true}
    then: {effect: deny}
tests:
  - name: the default
    expect: fail
    document: {resource: {aws_dynamodb_table: {main: {}}}}
  - name: turned on
    expect: pass
    document: {resource: {aws_dynamodb_table: {main: {point_in_time_recovery: {enabled: true}}}}}
