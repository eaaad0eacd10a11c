name: azure-no-wildcard-actions
properties:
  displayName: An assigned custom role must not allow every action
  description: A role with the action * is an administrator role, and grows with each action that Azure adds.
  mode: All
  metadata:
    severity: high
    fix: List the actions that the role needs.
  policyRule:
    if:
      allOf:
        - {field: type, equals: Bylaw/binding}
        - {field: properties.cloud, equals: azure}
        - {field: properties.effect, equals: allow}
        - {field: properties.customRole, equals: true}
        - count:
            field: properties.actions[*]
            where: {field: "properties.actions[*]", in: ["*", "*/*", "data:*", "data:*/*"]}
          greater: 0
    then: {effect: deny}
tests:
  - name: every action
    expect: fail
    document:
      value:
        - {type: Microsoft.Authorization/roleDefinitions, name: r, properties: {roleName: Operator, permissions: [{actions: ["*"]}]}}
        - {type: Microsoft.Authorization/roleAssignments, name: a, properties: {principalId: p, roleDefinitionId: r, scope: /subscriptions/s}}
  - name: the actions on one type
    expect: pass
    document:
      value:
        - {type: Microsoft.Authorization/roleDefinitions, name: vm, properties: {roleName: VM operator, permissions: [{actions: ["Microsoft.Compute/virtualMachines/*"]}]}}
        - {type: Microsoft.Authorization/roleAssignments, name: b, properties: {principalId: p, roleDefinitionId: vm, scope: /subscriptions/s}}
