name: azure-storage-https-only
properties:
  displayName: A storage account must refuse unencrypted requests
  description: Over HTTP, data and SAS tokens can be read on the way. API versions before 2019-04-01 allow it by default.
  mode: All
  metadata:
    severity: medium
    fix: Set supportsHttpsTrafficOnly to true.
    alsoKnownAs: [CKV_AZURE_3]
  policyRule:
    if:
      allOf:
        - {field: type, equals: Microsoft.Storage/storageAccounts}
        - anyOf:
            - {field: properties.supportsHttpsTrafficOnly, equals: false}
            - allOf:
                - {field: properties.supportsHttpsTrafficOnly, exists: false}
                - {field: apiVersion, regex: "^201[5-8]-"}
    then: {effect: deny}
tests:
  - name: turned off
    expect: fail
    document: {$schema: "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", resources: [{type: Microsoft.Storage/storageAccounts, apiVersion: "2023-01-01", name: main, properties: {supportsHttpsTrafficOnly: false}}]}
  - name: an old API version's default
    expect: fail
    document: {$schema: "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", resources: [{type: Microsoft.Storage/storageAccounts, apiVersion: "2018-07-01", name: main, properties: {}}]}
  - name: the current default
    expect: pass
    document: {$schema: "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", resources: [{type: Microsoft.Storage/storageAccounts, apiVersion: "2023-01-01", name: main, properties: {}}]}
