- name: an assignment reaches its scope, less notScopes, by whole segments
  documents: &accounts
    accounts.json:
      - {id: /subscriptions/s1/resourceGroups/App/providers/Microsoft.Storage/storageAccounts/app, name: app, type: Microsoft.Storage/storageAccounts, location: West Europe, properties: {minimumTlsVersion: TLS1_0}}
      - {id: /subscriptions/s1/resourceGroups/app2/providers/Microsoft.Storage/storageAccounts/next, name: next, type: Microsoft.Storage/storageAccounts, location: eastus, properties: {minimumTlsVersion: TLS1_0}}
      - {id: /subscriptions/s2/resourceGroups/app/providers/Microsoft.Storage/storageAccounts/other, name: other, type: Microsoft.Storage/storageAccounts, location: eastus, properties: {minimumTlsVersion: TLS1_2}}
  policies:
    tls.json: &tls
      id: /providers/Microsoft.Authorization/policyDefinitions/tls
      name: tls
      properties:
        mode: Indexed
        parameters:
          floor: {type: String, allowedValues: [TLS1_0, TLS1_2], defaultValue: TLS1_2}
          effect: {type: String, allowedValues: [Audit, Deny, Disabled], defaultValue: Deny}
        policyRule:
          if: {allOf: [{field: type, equals: Microsoft.Storage/storageAccounts}, {field: Microsoft.Storage/storageAccounts/minimumTlsVersion, less: "[parameters('floor')]"}]}
          then: {effect: "[parameters('effect')]"}
    a.json: {name: a, properties: {policyDefinitionId: &tlsId /providers/Microsoft.Authorization/policyDefinitions/TLS, scope: /subscriptions/S1, notScopes: [/subscriptions/s1/resourceGroups/app]}}
  verdicts: {app: not-applicable, next: fail, other: not-applicable}
  report: {/results/0/assignment: a, /results/0/enforced: true, /summary/blocking: 1}
- name: the Azure CLI's flat list, with nulls, and DoNotEnforce
  documents: *accounts
  policies:
    tls.json: *tls
    list.json: [{id: /subscriptions/s1/providers/Microsoft.Authorization/policyAssignments/a, name: a, policyDefinitionId: *tlsId, enforcementMode: DoNotEnforce, notScopes: null, parameters: null, nonComplianceMessages: [{message: Ask the platform team, policyDefinitionReferenceId: null}]}]
  verdicts: {app: fail, other: not-applicable}
  report: {/results/0/message: Ask the platform team, /results/0/enforced: false, /summary/blocking: 0}
- name: PowerShell's casing and singular keys
  documents: *accounts
  policies:
    tls.json: *tls
    a.json: {Name: a, Scope: /subscriptions/s1, PolicyDefinitionId: *tlsId, NotScope: [/subscriptions/s1/resourceGroups/app2], Parameter: {effect: {value: Audit}}, EnforcementMode: Default}
  verdicts: {app: fail, next: not-applicable}
  report: {/results/0/effect: audit}
- name: an assigned value is checked with its case
  policies: {tls.json: *tls, a.json: {name: a, policyDefinitionId: *tlsId, parameters: {floor: {value: tls1_2}}}}
  error: cannot be "tls1_2"
- name: an assigned parameter that does not exist
  policies: {tls.json: *tls, a.json: {name: a, policyDefinitionId: *tlsId, parameters: {flor: {value: TLS1_2}}}}
  error: did you mean `floor`
- name: a definition that was not supplied
  documents: *accounts
  policy: {name: a, policyDefinitionId: /providers/Microsoft.Management/managementGroups/corp/providers/Microsoft.Authorization/policySetDefinitions/base}
  problems: ["az policy set-definition show --name base --management-group corp"]
- name: resource selectors
  documents: *accounts
  policies:
    tls.json: *tls
    a.json: {name: a, policyDefinitionId: *tlsId, resourceSelectors: [{name: eu, selectors: [{kind: resourceLocation, in: [westeurope]}, {kind: resourceType, notIn: [Microsoft.Web/sites]}]}]}
  verdicts: {app: fail, next: not-applicable}
- name: a management group needs the ancestry
  documents: *accounts
  policies: &grouped
    tls.json: *tls
    a.json: {name: a, policyDefinitionId: *tlsId, scope: /providers/Microsoft.Management/managementGroups/corp}
  verdicts: {app: unknown, other: pass}
  prints: [managementGroups]
- {name: ancestry by subscription, documents: *accounts, policies: *grouped, options: {context: {managementGroups: {s1: [Corp, root], s2: [root]}}}, verdicts: {app: fail, other: not-applicable}}
- name: parameters pass through an initiative, which stands in for its members
  documents: *accounts
  policies:
    tls.json: *tls
    set.json: &set
      name: base
      properties:
        parameters: {strict: {type: Boolean, defaultValue: false}}
        policyDefinitions:
          - {policyDefinitionId: *tlsId, policyDefinitionReferenceId: storageTls, parameters: {effect: {value: "[if(parameters('strict'), 'Deny', 'Audit')]"}}}
  report: {/results/0/effect: audit, /results/0/initiative: base, /results/0/referenceId: storageTls, /summary/policies: 1}
- name: an override by member and location, and a message by member
  documents: *accounts
  policies:
    tls.json: *tls
    set.json: *set
    a.json:
      name: a
      policyDefinitionId: &setId /providers/Microsoft.Authorization/policySetDefinitions/base
      parameters: {strict: {value: true}}
      overrides: [{kind: policyEffect, value: Disabled, selectors: [{kind: policyDefinitionReferenceId, in: [storageTls]}, {kind: resourceLocation, in: [eastus]}]}]
      nonComplianceMessages: [{message: general}, {message: particular, policyDefinitionReferenceId: storageTls}]
  verdicts: {app: fail, next: not-applicable}
  report: {/results/0/effect: deny, /results/0/message: particular}
- name: an override must be an allowed effect
  policies: {tls.json: *tls, a.json: {name: a, policyDefinitionId: *tlsId, overrides: [{kind: policyEffect, value: Manual}]}}
  error: cannot be "Manual"
- name: an exemption holds in its scope until it expires
  documents: *accounts
  options: {context: {utcNow: "2026-01-01T00:00:00Z"}}
  policies: &exempted
    tls.json: *tls
    set.json: *set
    a.json: {id: &aId /subscriptions/s1/providers/Microsoft.Authorization/policyAssignments/a, policyDefinitionId: *setId}
    e.json:
      - {id: /subscriptions/s1/resourceGroups/app/providers/Microsoft.Authorization/policyExemptions/e, name: e, policyAssignmentId: *aId, exemptionCategory: Waiver, expiresOn: "2026-06-01T00:00:00+00:00"}
      - {id: /subscriptions/s1/providers/Microsoft.Authorization/policyExemptions/f, name: f, policyAssignmentId: *aId, policyDefinitionReferenceIds: [another]}
  verdicts: {app: exempt, next: fail}
  report: {/results/0/exemption: {name: e, reason: Waiver}}
- {name: an expired exemption, documents: *accounts, policies: *exempted, options: {context: {utcNow: "2026-06-02T00:00:00Z"}}, verdicts: {app: fail}}
- name: an exemption from the same name at another scope
  documents: *accounts
  policies:
    tls.json: *tls
    a.json: {id: *aId, policyDefinitionId: *tlsId}
    e.json: {name: e, scope: /subscriptions/s1, policyAssignmentId: /subscriptions/s2/providers/Microsoft.Authorization/policyAssignments/a}
  verdicts: {app: fail}
  problems: [for an assignment that was not supplied]
- name: an exemption for certain callers may or may not hold
  documents: *accounts
  policies:
    tls.json: *tls
    a.json: {id: *aId, policyDefinitionId: *tlsId}
    e.json: {name: e, scope: /subscriptions/s1, policyAssignmentId: *aId, resourceSelectors: [{name: ops, selectors: [{kind: groupPrincipalId, in: [g]}]}]}
  verdicts: {app: unknown}
  prints: [who deploys]
- name: a template that says nothing of its subscription
  document: &template
    $schema: https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#
    resources: [{type: Microsoft.Storage/storageAccounts, apiVersion: "2023-05-01", name: new, location: eastus, properties: {minimumTlsVersion: TLS1_0}}]
  policies: &assigned {tls.json: *tls, a.json: {id: *aId, policyDefinitionId: *tlsId}}
  verdicts: {new: unknown}
- {name: a subscription that no assignment covers, document: *template, policies: *assigned, options: {context: {subscription: {subscriptionId: s9}}}, problems: [no assignment applies]}
- {name: the context places a template, document: *template, policies: *assigned, options: {context: {subscription: {subscriptionId: s1}}}, verdicts: {new: fail}}

- name: Indexed skips groups, subscriptions and children with no location
  document: &estate
    - {id: /subscriptions/s1, type: Microsoft.Resources/subscriptions, name: s1}
    - {id: /subscriptions/s1/resourceGroups/rg, type: Microsoft.Resources/resourceGroups, name: rg, location: eastus}
    - {id: /subscriptions/s1/resourceGroups/rg/providers/Microsoft.Sql/servers/db, type: Microsoft.Sql/servers, name: db, location: eastus}
    - {id: /subscriptions/s1/resourceGroups/rg/providers/Microsoft.Sql/servers/db/firewallRules/all, type: Microsoft.Sql/servers/firewallRules, name: all}
    - {id: /subscriptions/s1/resourceGroups/rg/providers/Microsoft.Resources/templateSpecs/spec, type: Microsoft.Resources/templateSpecs, name: spec, location: eastus}
  policy: {mode: Indexed, policyRule: &untagged {if: {field: tags.owner, exists: false}, then: {effect: audit}}}
  report: {/summary/fail: 1, /results/0/resource/name: db}
- {name: All skips only what is never evaluated, document: *estate, policy: {mode: All, policyRule: *untagged}, report: {/summary/fail: 4}, verdicts: {spec: not-applicable}}
- {name: a rule on location skips subscriptions, document: *estate, policy: {mode: All, policyRule: {if: {field: location, notEquals: x}, then: {effect: audit}}}, verdicts: {s1: not-applicable, rg: fail}}
- {name: a data-plane mode is counted, document: *estate, policy: {mode: Microsoft.KeyVault.Data, policyRule: *untagged}, report: {/summary/notEvaluated: 1, /summary/pass: 0}, problems: [data-plane, none of the policies can be evaluated offline]}
- {name: a manual policy is never passed, document: *estate, policy: {mode: All, policyRule: {if: {field: type, equals: Microsoft.Resources/subscriptions}, then: {effect: manual}}}, verdicts: {s1: unknown, rg: not-applicable}}
- {name: the withdrawn source, document: *estate, rule: {source: action, equals: Microsoft.Sql/servers/write}, verdicts: {db: fail, rg: not-applicable}, problems: [withdrawn]}
- name: remediations and compliance states exempt nothing
  documents: *accounts
  policies:
    tls.json: *tls
    a.json: {name: a, policyDefinitionId: *tlsId, scope: /subscriptions/s1}
    others.json:
      - {id: /subscriptions/s1/providers/microsoft.policyinsights/remediations/r, name: r, policyAssignmentId: &assigned /subscriptions/s1/providers/Microsoft.Authorization/policyAssignments/a}
      - {resourceId: /subscriptions/s1/resourceGroups/app/providers/Microsoft.Storage/storageAccounts/app, policyAssignmentId: *assigned, complianceState: NonCompliant}
  verdicts: {app: fail, next: fail}
  problems: [is no exemption]
- name: PowerShell's members and messages keep their reference ids
  documents: *accounts
  policies:
    tls.json: *tls
    set.json: {Name: base, PolicyDefinition: [{PolicyDefinitionId: *tlsId, PolicyDefinitionReferenceId: one}]}
    a.json: {Name: a, PolicyDefinitionId: base, NonComplianceMessage: [{Message: Wrong, PolicyDefinitionReferenceId: two}, {Message: Right, PolicyDefinitionReferenceId: one}]}
  report: {/results/0/message: Right, /results/0/referenceId: one}
- name: an assignment in a template takes its scope from the context
  documents: *accounts
  policies:
    tls.json: *tls
    a.json: {$schema: "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", resources: [{type: Microsoft.Authorization/policyAssignments, apiVersion: "2022-06-01", name: a, properties: {policyDefinitionId: *tlsId}}]}
  options: {context: {subscription: {subscriptionId: s1}, resourceGroup: {name: App}}}
  verdicts: {app: fail, next: not-applicable}
- name: an unknown key in the context is a warning
  documents: *accounts
  policy: *tls
  options: {context: {resourceGrop: {name: app}}}
  problems: ["unknown key `resourceGrop` in the context; did you mean `resourceGroup`?"]
- name: a definition that is named but not assigned is reported
  documents: *accounts
  policies: {tls.json: *tls, a.json: {name: a, policyDefinitionId: *tlsId}, mine.json: {if: {allOf: []}, then: {effect: deny}}}
  problems: ["`mine` was not evaluated"]
