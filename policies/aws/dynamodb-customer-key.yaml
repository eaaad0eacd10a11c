name: dynamodb-customer-key
properties:
  displayName: A table must be encrypted with a key of your own
  description: Only a customer managed key has a policy that you can narrow or revoke.
  mode: All
  metadata:
    severity: low
    fix: In SSESpecification, set SSEEnabled to true, SSEType to KMS and KMSMasterKeyId to your key.
    alsoKnownAs: [DYNAMODB_TABLE_ENCRYPTED_KMS, W74, CKV_AWS_119]
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::DynamoDB::Table}
        - anyOf:
            - {field: properties.SSESpecification.SSEEnabled, notEquals: true}
            - {field: properties.SSESpecification.SSEType, notEquals: KMS}
            - {field: properties.SSESpecification.KMSMasterKeyId, exists: false}
            - {field: properties.SSESpecification.KMSMasterKeyId, awsManagedKey: true}
    then: {effect: audit}
tests:
  - name: the managed key
    expect: fail
    document: {Resources: {Table: {Type: AWS::DynamoDB::Table, Properties: {SSESpecification: {SSEEnabled: true}}}}}
  - name: a customer key
    expect: pass
    document: {Resources: {Table: {Type: AWS::DynamoDB::Table, Properties: {SSESpecification: {SSEEnabled: true, SSEType: KMS, KMSMasterKeyId: alias/app}}}}}
  - name: the key that AWS manages
    expect: fail
    document: {Resources: {Table: {Type: AWS::DynamoDB::Table, Properties: {SSESpecification: {SSEEnabled: true, SSEType: KMS, KMSMasterKeyId: alias/aws/dynamodb}}}}}
