name: inherit-cost-center
properties:
  displayName: A resource inherits its group's cost center
  mode: Indexed
  policyRule:
    if:
      allOf:
        - field: tags['costCenter']
          exists: false
        - value: "[resourceGroup().tags]"
          containsKey: costCenter
    then:
      effect: modify
      details:
        # Tag Contributor
        roleDefinitionIds:
          - /providers/Microsoft.Authorization/roleDefinitions/4a9ae827-6dc8-4573-8ac7-8239d42aa03f
        operations:
          - operation: add
            field: tags['costCenter']
            value: "[resourceGroup().tags.costCenter]"
