name: azure-storage-anonymous-access-disallowed
properties:
  displayName: A storage account must not permit public containers
  description: While the account permits them, one change to a container publishes it.
  mode: All
  metadata:
    severity: medium
    fix: Set allowBlobPublicAccess to false.
    alsoKnownAs: [CKV_AZURE_190]
  policyRule:
    if:
      allOf:
        - {field: type, equals: Microsoft.Storage/storageAccounts}
        - {field: properties.allowBlobPublicAccess, equals: true}
    then: {effect: deny}
tests:
  - name: permitted
    expect: fail
    document: {$schema: "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", resources: [{type: Microsoft.Storage/storageAccounts, apiVersion: "2023-01-01", name: main, properties: {allowBlobPublicAccess: true}}]}
  - name: the default for a new account
    expect: pass
    document: {$schema: "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", resources: [{type: Microsoft.Storage/storageAccounts, apiVersion: "2023-01-01", name: main, properties: {}}]}
