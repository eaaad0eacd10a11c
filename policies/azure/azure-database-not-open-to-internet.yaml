name: azure-database-not-open-to-internet
properties:
  displayName: A database firewall must not allow every address
  description: Anyone can then reach the server and guess its passwords.
  mode: All
  metadata:
    severity: high
    recommended: true
    fix: Allow only your own ranges, or use a private endpoint.
    alsoKnownAs: [CKV_AZURE_11]
  policyRule:
    if:
      allOf:
        - field: type
          in:
            - Microsoft.Sql/servers/firewallRules
            - Microsoft.DBforMySQL/servers/firewallRules
            - Microsoft.DBforMySQL/flexibleServers/firewallRules
            - Microsoft.DBforPostgreSQL/servers/firewallRules
            - Microsoft.DBforPostgreSQL/flexibleServers/firewallRules
            - Microsoft.DBforMariaDB/servers/firewallRules
            - Microsoft.Synapse/workspaces/firewallRules
        - {value: "[concat(field('properties.startIpAddress'), '-', field('properties.endIpAddress'))]", coversInternet: true}
    then: {effect: deny}
tests:
  - name: every address
    expect: fail
    document: {$schema: "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", resources: [{type: Microsoft.Sql/servers/firewallRules, apiVersion: "2023-01-01", name: main/default, properties: {startIpAddress: "0.0.0.0", endIpAddress: "255.255.255.255"}}]}
  - name: nearly every address, on PostgreSQL
    expect: fail
    document: {$schema: "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", resources: [{type: Microsoft.DBforPostgreSQL/flexibleServers/firewallRules, apiVersion: "2023-01-01", name: main/default, properties: {startIpAddress: "0.0.0.1", endIpAddress: "255.255.255.254"}}]}
  - name: one range
    expect: pass
    document: {$schema: "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", resources: [{type: Microsoft.Sql/servers/firewallRules, apiVersion: "2023-01-01", name: main/default, properties: {startIpAddress: "203.0.113.0", endIpAddress: "203.0.113.255"}}]}
  - name: half the internet
    expect: fail
    document: {$schema: "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", resources: [{type: Microsoft.Sql/servers/firewallRules, apiVersion: "2023-01-01", name: main/default, properties: {startIpAddress: 128.0.0.0, endIpAddress: 255.255.255.255}}]}
  - name: Azure's own services
    expect: pass
    document: {$schema: "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", resources: [{type: Microsoft.Sql/servers/firewallRules, apiVersion: "2023-01-01", name: main/default, properties: {startIpAddress: 0.0.0.0, endIpAddress: 0.0.0.0}}]}
