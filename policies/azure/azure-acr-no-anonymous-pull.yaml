name: azure-acr-no-anonymous-pull
properties:
  displayName: A container registry must not allow anonymous pulls
  description: Anyone can then download every image in it, with whatever code and secrets they hold.
  mode: All
  metadata:
    severity: high
    fix: Set anonymousPullEnabled to false.
    alsoKnownAs: [CKV_AZURE_138]
  policyRule:
    if:
      allOf:
        - {field: type, equals: Microsoft.ContainerRegistry/registries}
        - {field: properties.anonymousPullEnabled, equals: true}
    then: {effect: deny}
tests:
  - name: enabled
    expect: fail
    document: {$schema: "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", resources: [{type: Microsoft.ContainerRegistry/registries, apiVersion: "2023-01-01", name: main, properties: {anonymousPullEnabled: true}}]}
  - name: the default
    expect: pass
    document: {$schema: "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", resources: [{type: Microsoft.ContainerRegistry/registries, apiVersion: "2023-01-01", name: main, properties: {}}]}
