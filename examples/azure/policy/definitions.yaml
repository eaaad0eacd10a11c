- name: storage-https-only
  properties:
    displayName: Storage accounts must refuse HTTP
    mode: Indexed
    parameters:
      effect: {type: String, allowedValues: [Audit, Deny, Disabled], defaultValue: Audit}
    policyRule:
      if:
        allOf:
          - {field: type, equals: Microsoft.Storage/storageAccounts}
          - {field: Microsoft.Storage/storageAccounts/supportsHttpsTrafficOnly, equals: false}
      then: {effect: "[parameters('effect')]"}

- name: inherit-cost-center
  properties:
    displayName: Key vaults take their group's cost center
    mode: Indexed
    policyRule:
      if:
        allOf:
          - {field: type, equals: Microsoft.KeyVault/vaults}
          - {field: "tags['costCenter']", exists: false}
      then:
        effect: modify
        details:
          operations:
            - {operation: add, field: "tags['costCenter']", value: "[resourceGroup().tags['costCenter']]"}

- name: diagnostics
  properties:
    displayName: Key vaults and SQL servers must send their logs somewhere
    mode: Indexed
    policyRule:
      if: {field: type, in: [Microsoft.KeyVault/vaults, Microsoft.Sql/servers]}
      then:
        effect: auditIfNotExists
        details: {type: Microsoft.Insights/diagnosticSettings}
