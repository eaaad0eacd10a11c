name: azure-app-service-no-plain-ftp
properties:
  displayName: An App Service app must not accept plain FTP
  description: FTP sends the deployment password in the clear.
  mode: All
  metadata:
    severity: medium
    fix: Set ftpsState to Disabled or FtpsOnly.
    alsoKnownAs: [CKV_AZURE_78]
  policyRule:
    if:
      allOf:
        - field: type
          in: [Microsoft.Web/sites, Microsoft.Web/sites/slots, Microsoft.Web/sites/config, Microsoft.Web/sites/slots/config]
        - anyOf:
            - {field: properties.siteConfig.ftpsState, equals: AllAllowed}
            - {field: properties.ftpsState, equals: AllAllowed}
    then: {effect: deny}
tests:
  - name: in siteConfig
    expect: fail
    document: {$schema: "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", resources: [{type: Microsoft.Web/sites, apiVersion: "2023-01-01", name: main, properties: {siteConfig: {ftpsState: AllAllowed}}}]}
  - name: in a config resource
    expect: fail
    document: {$schema: "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", resources: [{type: Microsoft.Web/sites/config, apiVersion: "2023-01-01", name: main/web, properties: {ftpsState: AllAllowed}}]}
  - name: a safe value
    expect: pass
    document: {$schema: "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", resources: [{type: Microsoft.Web/sites, apiVersion: "2023-01-01", name: main, properties: {siteConfig: {ftpsState: Disabled}}}]}
