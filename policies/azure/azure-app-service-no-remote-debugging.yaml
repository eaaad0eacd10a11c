name: azure-app-service-no-remote-debugging
properties:
  displayName: An App Service app must not have remote debugging on
  description: It opens extra ports through which a debugger controls the process.
  mode: All
  metadata:
    severity: medium
    fix: Set remoteDebuggingEnabled to false.
    fixOperations:
      - operation: addOrReplace
        field: properties.siteConfig.remoteDebuggingEnabled
        value: false
        condition: "[not(empty(string(field('properties.siteConfig.remoteDebuggingEnabled'))))]"
      - operation: addOrReplace
        field: properties.remoteDebuggingEnabled
        value: false
        condition: "[not(empty(string(field('properties.remoteDebuggingEnabled'))))]"
    alsoKnownAs: [CKV_AZURE_72]
  policyRule:
    if:
      allOf:
        - field: type
          in: [Microsoft.Web/sites, Microsoft.Web/sites/slots, Microsoft.Web/sites/config, Microsoft.Web/sites/slots/config]
        - anyOf:
            - {field: properties.siteConfig.remoteDebuggingEnabled, equals: true}
            - {field: properties.remoteDebuggingEnabled, equals: true}
    then: {effect: deny}
tests:
  - name: in siteConfig
    expect: fail
    document: {$schema: "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", resources: [{type: Microsoft.Web/sites, apiVersion: "2023-01-01", name: main, properties: {siteConfig: {remoteDebuggingEnabled: true}}}]}
  - name: in a config resource
    expect: fail
    document: {$schema: "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", resources: [{type: Microsoft.Web/sites/config, apiVersion: "2023-01-01", name: main/web, properties: {remoteDebuggingEnabled: true}}]}
  - name: a safe value
    expect: pass
    document: {$schema: "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", resources: [{type: Microsoft.Web/sites, apiVersion: "2023-01-01", name: main, properties: {siteConfig: {remoteDebuggingEnabled: false}}}]}
