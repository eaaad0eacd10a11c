name: secretsmanager-own-key
properties:
  displayName: A secret must be encrypted with a key of your own
  description: The policy of the key that AWS manages cannot be changed, so it adds no check on who reads the secret. A key that is imported or passed in as a parameter is taken to be your own.
  mode: All
  metadata:
    severity: low
    fix: Set KmsKeyId to a key that you manage.
    alsoKnownAs: [SECRETSMANAGER_USING_CMK, W77, CKV_AWS_149]
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::SecretsManager::Secret}
        - anyOf:
            - {field: properties.KmsKeyId, equals: ""}
            # A reference to a key is not the managed key's alias.
            - allOf:
                - {field: properties.KmsKeyId, written: true}
                - {field: properties.KmsKeyId, like: "*alias/aws/secretsmanager"}
    then: {effect: audit}
tests:
  - name: no key
    expect: fail
    document: {Resources: {Secret: {Type: AWS::SecretsManager::Secret}}}
  - name: the key that AWS manages
    expect: fail
    document: {Resources: {Secret: {Type: AWS::SecretsManager::Secret, Properties: {KmsKeyId: alias/aws/secretsmanager}}}}
  - name: a key
    expect: pass
    document: {Resources: {Secret: {Type: AWS::SecretsManager::Secret, Properties: {KmsKeyId: alias/app}}}}
