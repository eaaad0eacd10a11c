name: azure-no-administrator-roles
properties:
  displayName: Administrator roles must not be assigned on a subscription or above
  description: These roles can change, or hand out access to, every resource in the scope.
  mode: All
  metadata:
    severity: high
    fix: Assign a role for the job, on the resource group or the resource that needs it.
  policyRule:
    if:
      allOf:
        - {field: type, equals: Bylaw/binding}
        - {field: properties.cloud, equals: azure}
        - {field: properties.effect, equals: allow}
        - field: properties.role
          in: [Owner, Contributor, User Access Administrator, Role Based Access Control Administrator]
        - {field: properties.scopeKind, in: [tenant, managementGroup, subscription]}
    then: {effect: deny}
tests:
  - name: Owner of a subscription
    expect: fail
    document:
      type: Microsoft.Authorization/roleAssignments
      name: a
      properties: {principalId: p, roleDefinitionId: 8e3af657-a8ff-443c-a75c-2fe8c4bcb635, scope: /subscriptions/s}
  - name: Owner of a resource group
    expect: pass
    document:
      type: Microsoft.Authorization/roleAssignments
      name: a
      properties: {principalId: p, roleDefinitionId: 8e3af657-a8ff-443c-a75c-2fe8c4bcb635, scope: /subscriptions/s/resourceGroups/g}
  - name: Reader of a subscription
    expect: pass
    document:
      type: Microsoft.Authorization/roleAssignments
      name: a
      properties: {principalId: p, roleDefinitionId: acdd72a7-3385-48ef-bd42-f606fba81ae7, scope: /subscriptions/s}
