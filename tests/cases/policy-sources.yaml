- name: a template's definition and assignment, with its parameter file
  policies:
    main.parameters.json: {contentVersion: 1.0.0.0, parameters: {where: {value: eastus}}}
    main.json:
      $schema: &schema https://schema.management.azure.com/schemas/2018-05-01/subscriptionDeploymentTemplate.json#
      parameters: {where: {type: string, defaultValue: westus}}
      variables: {name: regions}
      resources:
        - type: Microsoft.Authorization/policyDefinitions
          name: "[variables('name')]"
          properties:
            parameters: {allowed: {type: String}}
            policyRule: {if: {field: location, notEquals: "[[parameters('allowed')]"}, then: {effect: deny}}
        - type: Microsoft.Authorization/policyAssignments
          name: assigned
          properties:
            policyDefinitionId: "[subscriptionResourceId('Microsoft.Authorization/policyDefinitions', variables('name'))]"
            parameters: {allowed: {value: "[parameters('where')]"}}
  document: &disk {type: Microsoft.Compute/disks, name: d, location: westus}
  verdicts: {d: fail}
  report: {/results/0/policy: regions, /results/0/assignment: assigned}

- name: a definition in a nested deployment
  policy:
    $schema: *schema
    resources:
      - type: Microsoft.Resources/deployments
        name: module
        properties:
          expressionEvaluationOptions: {scope: inner}
          template:
            $schema: *schema
            resources:
              - type: Microsoft.Authorization/policyDefinitions
                name: inner
                properties: {policyRule: &rule {if: {field: location, equals: westus}, then: {effect: deny}}}
  document: *disk
  report: {/results/0/policy: inner, /summary/fail: 1}

- name: a policy that may not be deployed
  policy:
    $schema: *schema
    parameters: {strict: {type: bool}}
    resources:
      - {type: Microsoft.Authorization/policyDefinitions, name: p, condition: "[parameters('strict')]", properties: {policyRule: *rule}}
  error: strict

- name: a named template with no policy
  policy: {$schema: *schema, resources: []}
  error: deploys no policy

- name: Bicep source
  policies: {main.bicep: "param a string"}
  error: bicep build

- name: the whole definition wins over its parts
  policies:
    west/azurepolicy.json: {properties: {policyRule: *rule}}
    west/azurepolicy.rules.json: *rule
    west/azurepolicy.parameters.json: {}
  document: *disk
  report: {/summary/policies: 1, /results/0/policy: west}

- name: a rule takes its declarations from the file beside it
  policies:
    regions.parameters.json: {where: {type: String, defaultValue: eastus}}
    regions.rules.json: {if: {field: location, notEquals: "[parameters('where')]"}, then: {effect: deny}}
  document: *disk
  verdicts: {d: fail}
  report: {/results/0/policy: regions}
