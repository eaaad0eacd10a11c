# The first four results are those of Microsoft's template engine, as Bicep 0.29.47 ships it.

- name: what a property loop yields is evaluated again
  document:
    $schema: https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#
    variables: {escaped: "[[[toUpper('a')]"}
    resources:
      - type: A.B/c
        name: r
        properties:
          outside: "[variables('escaped')]"
          copy:
            - name: items
              count: 1
              input:
                read: "[variables('escaped')]"
                written: "[[[toUpper('a')]"
                runs: "[[toUpper('a')]"
                index: "[[copyIndex('items')]"
                open: "[[[a"
                "[[[key]": 1
  values:
    r/properties/outside: "[[toUpper('a')]"
    r/properties/items: [{read: "[toUpper('a')]", written: "[toUpper('a')]", runs: A, index: 0, open: "[[[a", "[key]": 1}]

- name: each loop that a text passes through takes a bracket
  document:
    $schema: https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#
    variables: {copy: [{name: list, count: 1, input: "[[[[a]"}]}
    resources:
      - type: A.B/c
        name: r
        properties: {once: "[variables('list')]", copy: [{name: twice, count: 1, input: "[variables('list')[0]]"}]}
  values: {r/properties/once: ["[[a]"], r/properties/twice: ["[a]"]}

- name: a resource loop takes no bracket
  document:
    $schema: https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#
    resources: [{type: A.B/c, name: r, copy: {name: all, count: 1}, properties: {text: "[[[a]"}}]
  values: {r/properties/text: "[[a]"}

- name: text in brackets that a loop yields must be an expression
  document:
    $schema: https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#
    resources: [{type: A.B/c, name: r, properties: {copy: [{name: items, count: 1, input: "[[not one]"}]}}]
  problems: [invalid expression]

- name: a loop in a deployment's parameters takes a bracket before the nested template's own loop does
  document:
    $schema: https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#
    resources:
      - type: Microsoft.Resources/deployments
        name: d
        properties:
          expressionEvaluationOptions: {scope: inner}
          parameters: {list: {copy: [{name: value, count: 1, input: "[[[[a]"}]}}
          template:
            parameters: {list: {type: array}}
            resources:
              - type: A.B/c
                name: r
                properties: {once: "[parameters('list')]", copy: [{name: twice, count: 1, input: "[parameters('list')[0]]"}]}
  values: {r/properties/once: ["[[a]"], r/properties/twice: ["[a]"]}

- name: text that waits on a parameter loses its bracket too
  document:
    $schema: https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#
    parameters: {flag: {type: bool}}
    resources:
      - type: A.B/c
        name: r
        properties: {copy: [{name: items, count: 1, input: "[if(parameters('flag'), '[[a]', '[[b]')]"}]}
  rule: {field: "properties.items[*]", in: ["[[a]", "[[b]"]}
  verdicts: {r: fail}

- name: an initiative whose members a loop makes
  policy:
    $schema: https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#
    variables: {members: [{parameters: {effect: {value: "[[[parameters('effect')]"}}}]}
    resources:
      - type: Microsoft.Authorization/policyDefinitions
        name: any
        properties:
          mode: All
          parameters: {effect: {type: String, allowedValues: [Audit, Deny]}}
          policyRule: {if: {field: type, equals: A.B/c}, then: {effect: "[[parameters('effect')]"}}
      - type: Microsoft.Authorization/policySetDefinitions
        name: set
        properties:
          parameters: {effect: {type: String, defaultValue: Deny}}
          copy:
            - name: policyDefinitions
              count: "[length(variables('members'))]"
              input:
                policyDefinitionId: /providers/Microsoft.Management/managementGroups/corp/providers/Microsoft.Authorization/policyDefinitions/any
                parameters: "[variables('members')[copyIndex('policyDefinitions')].parameters]"
  document:
    $schema: https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#
    resources: [{type: A.B/c, name: r}]
  report: {/results/0/effect: deny, /results/0/initiative: set}
