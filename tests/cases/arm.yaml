# Resources and lists

- name: a resource is told by its type, and its keys ignore case
  document: {type: Microsoft.Web/sites, name: shop, properties: {HttpsOnly: false}}
  rule: &http {field: properties.httpsOnly, notEquals: true}
  verdicts: {shop: fail}

- name: a child is labelled with its parents, and named without them
  document: {id: /subscriptions/s/resourceGroups/g/providers/Microsoft.Sql/servers/one/databases/db, name: db}
  rule: {allOf: [{field: name, equals: db}, {field: type, equals: Microsoft.Sql/servers/databases}]}
  verdicts: {one/db: fail}

- name: lists in each wrapping
  documents:
    a.json: [{type: Microsoft.Web/sites, name: a}]
    b.json: {value: [{type: Microsoft.Web/sites, name: b}]}
    c.json: {count: 1, data: [{type: microsoft.web/sites, name: c}]}
    d.jsonl: "{\"type\": \"Microsoft.Web/sites\", \"name\": \"d\"}\n{\"type\": \"Microsoft.Web/sites\", \"name\": \"e\"}\n"
  resources: [a, b, c, d, e]

- name: one page of a list is reported
  document: {value: [{type: Microsoft.Web/sites, name: a}], nextLink: more}
  problems: [one page of a longer list]

- name: an empty array is of no format
  document: []
  problems: [not a document of a known format]

- name: a faulty item does not stop the others
  document: [{type: Microsoft.Web/sites, name: a}, {name: b}]
  resources: [a]
  problems: ["has no `type`"]

- name: null properties are unknown, and no properties are none
  document: [{type: Microsoft.Web/sites, name: a, properties: null}, {type: Microsoft.Web/sites, name: b}]
  rule: *http
  verdicts: {a: unknown, b: fail}
  prints: [az resource show]

- name: flattened output does not pass
  document: {type: Microsoft.Web/sites, name: a, httpsOnly: false}
  rule: {field: properties.httpsOnly, equals: false}
  verdicts: {a: unknown}
  problems: [flattened]

- name: PowerShell's casing
  document: {Name: a, ResourceType: Microsoft.Web/sites, ResourceId: /subscriptions/s/resourceGroups/g/providers/Microsoft.Web/sites/a}
  values: {a/type: Microsoft.Web/sites, a/id: /subscriptions/s/resourceGroups/g/providers/Microsoft.Web/sites/a}

- name: groups and subscriptions have the types that rules use
  document:
    - {id: /subscriptions/s/resourceGroups/g, name: g, type: Microsoft.Resources/resourceGroups}
    - {id: s, name: Production, tenantId: t, state: Enabled}
  values:
    g/type: Microsoft.Resources/subscriptions/resourceGroups
    Production/type: Microsoft.Resources/subscriptions
    Production/id: /subscriptions/s
    Production/tags: $unknown

# What-if

- name: each change has its kind
  document:
    status: Succeeded
    changes:
      - {changeType: Create, resourceId: /subscriptions/s/providers/A.B/c/new, after: {properties: {key: "[reference('x').y]"}}}
      - {changeType: Modify, resourceId: /subscriptions/s/providers/A.B/c/edit, before: {kind: old}, after: {kind: new}}
      - {changeType: Delete, resourceId: /subscriptions/s/providers/A.B/c/gone, before: {kind: old}}
      - {changeType: Deploy, resourceId: /subscriptions/s/providers/A.B/c/vague}
  values:
    new/change/kind: create
    new/properties/key: $unknown
    edit/change/kind: update
    edit/kind: new
    edit/before/kind: old
    gone/change/kind: delete
    gone/kind: old
    vague/change/kind: $unknown

- name: a change with only an id does not pass
  document: {properties: {changes: [{changeType: Create, resourceId: /subscriptions/s/providers/Microsoft.Web/sites/a}]}}
  rule: {anyOf: [{field: properties.httpsOnly, equals: false}]}
  verdicts: {a: unknown}

- name: a failed what-if is an error
  document: {status: Failed, error: {code: InvalidTemplate, message: it quotes hunter2}}
  problems: ["did not succeed (`InvalidTemplate`)"]

- name: diagnostics and potential changes are reported
  document:
    status: Succeeded
    changes: []
    diagnostics: [{code: NestedDeploymentShortCircuited}]
    potentialChanges: [{changeType: Create, resourceId: /subscriptions/s/providers/Microsoft.Web/sites/a, after: {}}]
  rule: *http
  verdicts: {a: unknown}
  problems: [has a diagnostic, whether this change happens]

# Parameters

- name: a parameter takes its default
  document: &site
    contentVersion: "1"
    parameters: {https: {type: bool, defaultValue: true}}
    resources: &sites [{type: Microsoft.Web/sites, name: a, properties: {httpsOnly: "[parameters('HTTPS')]"}}]
  rule: *http
  verdicts: {a: pass}

- {name: text becomes the declared type, document: *site, options: {parameters: {https: "false"}}, values: {a/properties/httpsOnly: false}}
- {name: a value of another type is an error, document: *site, options: {parameters: {https: maybe}}, problems: ["of type `bool`"]}

- name: any parameters
  document: *site
  options: {anyParameters: true}
  rule: *http
  verdicts: {a: unknown}
  failsWhen: {https: false}

- name: a parameter file is paired with its template
  documents: {./app.json: *site, app.parameters.json: &off {parameters: {https: {value: false}}}}
  rule: *http
  verdicts: {a: fail}

- {name: a lone variant is paired, documents: {app.json: *site, app.parameters.dev.json: *off}, rule: *http, verdicts: {a: fail}}

- name: several variants are not
  documents: {app.json: *site, app.parameters.dev.json: *off, app.parameters.prod.json: *off}
  problems: ["`app.parameters.dev.json`, `app.parameters.prod.json`"]

- name: explicit parameters win over the paired file
  documents: {app.json: *site, app.parameters.json: *off}
  parameterFile: {contentVersion: "1", parameters: {https: {value: true}}}
  rule: *http
  verdicts: {a: pass}

- {name: an unpaired parameter file is reported, documents: {app.json: *site, prod.json: *off}, problems: [paired with no template]}

- name: a broken parameter file stops its template
  documents: {app.json: *site, app.parameters.json: "{"}
  resources: []
  problems: [error, error]

- name: a Key Vault reference is unknown
  document: *site
  parameterFile: {parameters: {https: {reference: {secretName: x}}}}
  rule: *http
  verdicts: {a: unknown}

- name: allowed values are all tried
  document: &tls
    contentVersion: "1"
    parameters: {tls: {type: string, allowedValues: ["1.2", "1.3"]}}
    resources: [{type: Microsoft.Web/sites, name: a, properties: {tls: "[concat('v', parameters('tls'))]"}}]
  rule: {field: properties.tls, notIn: [v1.2, v1.3]}
  verdicts: {a: pass}

- {name: a value that is not allowed, document: *tls, options: {parameters: {tls: "1.0"}}, problems: ["does not allow `1.0`"]}

- name: secure values are never printed
  document:
    contentVersion: "1"
    parameters: {key: {type: secureString, defaultValue: hunter2}}
    resources: [{type: Microsoft.Web/sites, name: "[parameters('key')]", properties: {httpsOnly: "[toUpper(parameters('key'))]"}}]
  rule: *http
  verdicts: {"${secret}": fail}
  neverPrints: [hunter2, HUNTER2]

- name: user types are followed, and may be nullable or partly secure
  document:
    contentVersion: "1"
    languageVersion: "2.0"
    definitions: {login: {type: object, properties: {user: {type: string}, key: {type: securestring}}}}
    parameters: {login: {$ref: "#/definitions/login", defaultValue: {user: me, key: hunter2}}, note: {type: string, nullable: true}}
    resources:
      site: {type: Microsoft.Web/sites, name: a, kind: "[coalesce(parameters('note'), 'none')]", properties: "[parameters('login')]"}
  values: {a/properties/user: me, a/properties/key: $secret, a/kind: none}

# Variables, functions and loops

- name: variables, their loops and user functions
  document:
    contentVersion: "1"
    functions: [{namespace: my, members: {twice: {parameters: [{name: it}], output: {value: "[mul(parameters('it'), 2)]"}}}}]
    variables: {copy: [{name: ports, count: "[variables('size')]", input: "[my.twice(copyIndex('ports', 1))]"}], size: 2}
    resources: [{type: A.B/c, name: a, properties: {ports: "[variables('ports')]", text: "[[kept]", none: "[null()]"}}]
  values: {a/properties: {ports: [2, 4], text: "[kept]", none: null}}

- name: a cycle is refused
  document: {contentVersion: "1", variables: {a: "[variables('b')]", b: "[variables('a')]"}, resources: [{type: A.B/c, name: a, kind: "[variables('a')]"}]}
  problems: [depends on itself]

- name: a function that calls itself is refused
  document:
    contentVersion: "1"
    functions: [{namespace: my, members: {again: {output: {value: "[my.again()]"}}}}]
    resources: [{type: A.B/c, name: a, kind: "[my.again()]"}]
  problems: [levels deep]

- name: a mistake spoils only its own place
  document: {contentVersion: "1", variables: {size: 1}, resources: [{type: A.B/c, name: a, kind: "[variables('sise')]", location: here}]}
  values: {a/kind: $unknown, a/location: here}
  problems: ["did you mean `size`"]

- name: loops on resources and properties
  document:
    contentVersion: "1"
    resources:
      - type: A.B/c
        name: "[concat('vm', copyIndex(1))]"
        copy: {name: vms, count: 2}
        properties: {copy: [{name: disks, count: 2, input: "[format('{0}-{1}', copyIndex(), copyIndex('disks'))]"}]}
  resources: [vm1, vm2]
  values: {vm2/properties: {disks: [1-0, 1-1]}}

- name: a loop has at most 800 copies
  document: {contentVersion: "1", resources: [{type: A.B/c, name: a, copy: {name: many, count: 801}}]}
  problems: [stands for them all, from 0 to 800]

- name: an unknown count gives one copy that may not exist
  document:
    contentVersion: "1"
    parameters: {size: {type: int}}
    resources: [{type: A.B/c, name: a, copy: {name: all, count: "[parameters('size')]"}}]
  rule: *http
  verdicts: {a: unknown}
  problems: [stands for them all]

# Conditions, children and ids

- name: a false condition drops a resource unread, and not its children
  document:
    contentVersion: "1"
    resources: [{type: A.B/c, name: a, condition: false, kind: "[div(1, 0)]", resources: [{type: d, name: b}]}]
  resources: [a/b]
  values: {a/b/type: A.B/c/d}

- name: an open condition is a choice, and a mistake under it a warning
  document:
    contentVersion: "1"
    parameters: {wanted: {type: bool}}
    resources: [{type: A.B/c, name: a, condition: "[parameters('wanted')]", kind: "[div(1, 0)]"}]
  rule: *http
  failsWhen: {wanted: true}
  problems: [warning]

- name: an id equals resourceId() with no context
  document:
    contentVersion: "1"
    resources: [{type: A.B/c/d, name: a/b, location: "[resourceGroup().location]", properties: {own: "[resourceId('A.B/c/d', 'a', 'b')]"}}]
  rule: {allOf: [{value: "[equals(field('properties.own'), field('id'))]", equals: true}, {field: location, exists: true}]}
  verdicts: {a/b: fail}

- name: extension resources in both forms
  document:
    contentVersion: "1"
    resources:
      - {type: Microsoft.Authorization/locks, name: new, scope: A.B/c/a}
      - {type: A.B/c/providers/locks, name: a/Microsoft.Authorization/old}
  options: &home {context: {resourceGroup: {id: /subscriptions/s/resourceGroups/g, location: here}}}
  values:
    new/id: /subscriptions/s/resourceGroups/g/providers/A.B/c/a/providers/Microsoft.Authorization/locks/new
    old/id: /subscriptions/s/resourceGroups/g/providers/A.B/c/a/providers/Microsoft.Authorization/locks/old
    old/type: Microsoft.Authorization/locks

- name: a reference equals itself, and keys are secret
  document:
    contentVersion: "1"
    languageVersion: "2.0"
    resources:
      store: {type: A.B/c, name: kept, existing: true}
      site:
        type: A.B/c
        name: a
        properties:
          same: "[equals(reference('store').x, reference(resourceId('A.B/c', 'kept')).x)]"
          key: "[listKeys('store', '2020-01-01').key]"
          name: "[resourceInfo('store').name]"
  resources: [a]
  values: {a/properties/same: true, a/properties/key: $secret, a/properties/name: kept}

- name: an extension's resource is reported
  document: {contentVersion: "1", languageVersion: "2.0", resources: {app: {import: graph, type: Microsoft.Graph/applications@v1.0}}}
  problems: [belongs to an extension]

# Nested deployments

- name: inner and outer scope
  document:
    contentVersion: "1"
    variables: {who: outer}
    resources:
      - type: Microsoft.Resources/deployments
        name: first
        resourceGroup: other
        properties:
          template: &nested
            variables: {who: inner}
            resources: [{type: A.B/c, name: "[variables('who')]", kind: "[resourceGroup().name]", location: "[resourceGroup().location]"}]
      - type: Microsoft.Resources/deployments
        name: second
        resourceGroup: other
        properties: {expressionEvaluationOptions: &inner {scope: inner}, template: *nested}
  options: *home
  resources: [outer, inner]
  values: {outer/kind: g, outer/id: /subscriptions/s/resourceGroups/other/providers/A.B/c/outer, inner/kind: other, inner/location: $unknown}

- name: a group that the template makes describes itself
  document:
    $schema: https://schema.management.azure.com/schemas/2018-05-01/subscriptionDeploymentTemplate.json#
    resources:
      - {type: Microsoft.Resources/deployments, name: app, resourceGroup: made, properties: {expressionEvaluationOptions: *inner, template: *nested}}
      - {type: Microsoft.Resources/resourceGroups, name: made, location: there}
  options: *home
  values: {inner/location: there, made/id: /subscriptions/s/resourceGroups/made}

- name: a choice passes into a module
  document:
    contentVersion: "1"
    parameters: {strict: {type: bool}}
    resources:
      - type: Microsoft.Resources/deployments
        name: module
        properties:
          expressionEvaluationOptions: *inner
          parameters: {https: "[if(parameters('strict'), createObject('value', null()), createObject('value', false()))]"}
          template: *site
  rule: *http
  failsWhen: {strict: false}
  report: {/results/0/resource/parent: module}

- name: a linked file is judged as it is deployed, and not on its own
  documents:
    a/site.json: *site
    main.json:
      contentVersion: "1"
      resources:
        - {type: Microsoft.Resources/deployments, name: d, properties: {templateLink: {relativePath: a/site.json}, parameters: {https: {value: false}}}}
  resources: [a]
  rule: *http
  verdicts: {a: fail}

- name: a link to itself is refused
  documents:
    main.json: {contentVersion: "1", resources: [{type: Microsoft.Resources/deployments, name: d, properties: {templateLink: {relativePath: main.json}}}]}
  problems: [that it is part of]

- name: a remote template is reported
  document: {contentVersion: "1", resources: [{type: Microsoft.Resources/deployments, name: d, properties: {templateLink: {uri: "https://example.com/t.json"}}}]}
  problems: [was not checked]

- name: a management group's and the tenant's resources
  documents:
    a.json: {$schema: /managementGroupDeploymentTemplate.json, resources: [{type: A.B/c, name: a}, {type: A.B/c, name: b, scope: /}]}
    c.json: {$schema: /tenantDeploymentTemplate.json, resources: [{type: A.B/c, name: c}]}
  options: {context: {managementGroup: {name: m}}}
  values: {a/id: /providers/Microsoft.Management/managementGroups/m/providers/A.B/c/a, b/id: /providers/A.B/c/b, c/id: /providers/A.B/c/c}

# Bicep and single expressions

- {name: Bicep must be built, documents: {main.bicep: "param a string"}, problems: [bicep build]}
- {name: built Bicep and its modules need no message, documents: {main.bicep: "module m 'm.bicep' = {}", m.bicep: "", main.json: *site}, resources: [a]}
- {expression: "[resourceId('s', 'g', 'A.B/c/d', 'a', 'b')]", dialect: template, value: /subscriptions/s/resourceGroups/g/providers/A.B/c/a/d/b}
- {expression: "[subscriptionResourceId('s', 'A.B/c', 'a')]", dialect: template, value: /subscriptions/s/providers/A.B/c/a}
- {expression: "[extensionResourceId(tenantResourceId('A.B/c', 'a'), 'D.E/f', 'b')]", dialect: template, value: /providers/A.B/c/a/providers/D.E/f/b}
- {expression: "[resourceId('A.B/c/d', 'a')]", dialect: template, error: a name for each level}
- {expression: "[environment().suffixes.storage]", dialect: template, value: core.windows.net}
- {name: another cloud's suffixes are unknown, expression: "[environment().suffixes.storage]", dialect: template, context: {environment: {name: AzureChinaCloud}}, unknown: true}
- {expression: "[subscriptionResourceId('s', 'Microsoft.Resources/resourceGroups', 'g')]", dialect: template, value: /subscriptions/s/resourceGroups/g}
- {expression: "[uri('https://example.com:443/', 'a')]", dialect: template, value: "https://example.com/a"}
- name: a copy loop over a linked deployment warns once
  document:
    $schema: https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#
    resources:
      - {type: Microsoft.Resources/deployments, apiVersion: "2022-09-01", name: "[concat('d', copyIndex())]", copy: {name: c, count: 3}, properties: {templateLink: {uri: "https://example.com/t.json"}}}
  problems: [was not checked]
  resources: []
- {name: an empty parameter file is refused, document: *site, rule: *http, parameterFile: "", error: "parameterFile.yaml: the file is empty"}
- {name: and so is a paired one, documents: {main.json: *site, main.parameters.json: ""}, rule: *http, problems: [is empty]}
