type database = {
  name: string
  tier: ('Basic' | 'Standard')?
}

param location string = resourceGroup().location
param databases database[] = [{ name: 'orders', tier: 'Standard' }, { name: 'audit' }]

@secure()
param sqlPassword string

func named(kind string) string => 'shop-${kind}'

module uploads 'storage.bicep' = {
  name: 'uploads'
  params: { name: 'shopuploads', location: location, httpsOnly: false }
}

resource logs 'Microsoft.OperationalInsights/workspaces@2023-09-01' existing = {
  name: 'central-logs'
}

resource vault 'Microsoft.KeyVault/vaults@2023-07-01' = {
  name: named('vault')
  location: location
  properties: {
    tenantId: subscription().tenantId
    sku: { family: 'A', name: 'standard' }
    enableRbacAuthorization: true
    enablePurgeProtection: true
  }
}

resource vaultLogs 'Microsoft.Insights/diagnosticSettings@2021-05-01-preview' = {
  name: 'audit'
  scope: vault
  properties: { workspaceId: logs.id, logs: [{ categoryGroup: 'audit', enabled: true }] }
}

resource sql 'Microsoft.Sql/servers@2021-11-01' = {
  name: named('sql')
  location: location
  properties: { administratorLogin: 'shop', administratorLoginPassword: sqlPassword, minimalTlsVersion: '1.2' }

  resource db 'databases' = [for it in databases: { name: it.name, location: location, sku: { name: it.?tier ?? 'Basic' } }]
}
