name: azure-redis-tls-only
properties:
  displayName: A Redis cache must not open its unencrypted port
  description: Clients of that port send the access key and the data in the clear.
  mode: All
  metadata:
    severity: high
    recommended: true
    fix: Set enableNonSslPort to false, or clientProtocol to Encrypted.
    alsoKnownAs: [CKV_AZURE_91]
  policyRule:
    if:
      allOf:
        - {field: type, in: [Microsoft.Cache/redis, Microsoft.Cache/redisEnterprise/databases]}
        - anyOf:
            - {field: properties.enableNonSslPort, equals: true}
            - {field: properties.clientProtocol, equals: Plaintext}
    then: {effect: deny}
tests:
  - name: the port is open
    expect: fail
    document: {$schema: "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", resources: [{type: Microsoft.Cache/redis, apiVersion: "2023-01-01", name: main, properties: {enableNonSslPort: true}}]}
  - name: an enterprise database
    expect: fail
    document: {$schema: "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", resources: [{type: Microsoft.Cache/redisEnterprise/databases, apiVersion: "2023-01-01", name: main/default, properties: {clientProtocol: Plaintext}}]}
  - name: the default
    expect: pass
    document: {$schema: "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", resources: [{type: Microsoft.Cache/redis, apiVersion: "2023-01-01", name: main, properties: {}}]}
