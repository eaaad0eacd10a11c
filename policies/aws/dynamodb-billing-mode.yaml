name: dynamodb-billing-mode
properties:
  displayName: A table must state its billing mode
  description: The default is provisioned capacity, which is billed when idle and throttles at its limit.
  mode: All
  metadata:
    severity: low
    fix: Set BillingMode to PAY_PER_REQUEST or PROVISIONED.
    alsoKnownAs: [DYNAMODB_BILLING_MODE_RULE, W73]
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::DynamoDB::Table}
        - {field: properties.BillingMode, notIn: [PAY_PER_REQUEST, PROVISIONED]}
    then: {effect: audit}
tests:
  - name: not stated
    expect: fail
    document: {Resources: {Table: {Type: AWS::DynamoDB::Table}}}
  - name: on demand
    expect: pass
    document: {Resources: {Table: {Type: AWS::DynamoDB::Table, Properties: {BillingMode: PAY_PER_REQUEST}}}}
