name: azure-app-service-https-only
properties:
  displayName: An App Service app must redirect HTTP to HTTPS
  description: By default it also answers over HTTP, where cookies and tokens can be read on the way.
  mode: All
  metadata:
    severity: medium
    fix: Set httpsOnly to true.
    alsoKnownAs: [CKV_AZURE_14, CKV_AZURE_70]
  policyRule:
    if:
      allOf:
        - {field: type, in: [Microsoft.Web/sites, Microsoft.Web/sites/slots]}
        - {field: properties.httpsOnly, notEquals: true}
    then: {effect: deny}
tests:
  - name: the default
    expect: fail
    document: {$schema: "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", resources: [{type: Microsoft.Web/sites, apiVersion: "2023-01-01", name: main, properties: {}}]}
  - name: a slot
    expect: fail
    document: {$schema: "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", resources: [{type: Microsoft.Web/sites/slots, apiVersion: "2023-01-01", name: main/default, properties: {httpsOnly: false}}]}
  - name: HTTPS only
    expect: pass
    document: {$schema: "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", resources: [{type: Microsoft.Web/sites, apiVersion: "2023-01-01", name: main, properties: {httpsOnly: true}}]}
