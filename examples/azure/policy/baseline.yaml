- name: baseline
  properties:
    displayName: The corporate baseline
    parameters:
      storageEffect: {type: String, defaultValue: Audit}
    policyDefinitions:
      - policyDefinitionId: /providers/Microsoft.Management/managementGroups/corp/providers/Microsoft.Authorization/policyDefinitions/storage-https-only
        policyDefinitionReferenceId: https
        parameters:
          effect: {value: "[parameters('storageEffect')]"}
      - policyDefinitionId: /providers/Microsoft.Management/managementGroups/corp/providers/Microsoft.Authorization/policyDefinitions/inherit-cost-center
      - policyDefinitionId: /providers/Microsoft.Management/managementGroups/corp/providers/Microsoft.Authorization/policyDefinitions/diagnostics

- name: corp-baseline
  properties:
    scope: /providers/Microsoft.Management/managementGroups/corp
    policyDefinitionId: /providers/Microsoft.Management/managementGroups/corp/providers/Microsoft.Authorization/policySetDefinitions/baseline
    parameters:
      storageEffect: {value: Deny}
    nonComplianceMessages:
      - {policyDefinitionReferenceId: https, message: Set supportsHttpsTrafficOnly to true.}
