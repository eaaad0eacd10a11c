name: azure-aks-rbac-enabled
properties:
  displayName: An AKS cluster must not turn Kubernetes RBAC off
  description: Without RBAC, every user and every pod with a token administers the cluster.
  mode: All
  metadata:
    severity: high
    recommended: true
    fix: Set enableRBAC to true. The cluster has to be created again.
    alsoKnownAs: [CKV_AZURE_5]
  policyRule:
    if:
      allOf:
        - {field: type, equals: Microsoft.ContainerService/managedClusters}
        - {field: properties.enableRBAC, equals: false}
    then: {effect: deny}
tests:
  - name: turned off
    expect: fail
    document: {$schema: "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", resources: [{type: Microsoft.ContainerService/managedClusters, apiVersion: "2023-01-01", name: main, properties: {enableRBAC: false}}]}
  - name: "on"
    expect: pass
    document: {$schema: "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", resources: [{type: Microsoft.ContainerService/managedClusters, apiVersion: "2023-01-01", name: main, properties: {enableRBAC: true}}]}
