- name: a definition whose Jinja only sets the credentials
  policies:
    p.sls: |
      {# Where things may go #}
      {% set profile = {'secret': 'hunter2 %}', 'more': {'a': 1}} %}
      regions:
        azurearm_resource.policy_definition_present:
          - display_name: Only the east
          - policy_rule: {if: {field: location, notEquals: eastus}, then: {effect: deny}}
          - connection_auth: {{ profile }}
  document: &disk {type: Microsoft.Compute/disks, name: d, location: westus, id: /subscriptions/s/resourceGroups/g/providers/Microsoft.Compute/disks/d}
  verdicts: {d: fail}
  report: {/results/0/policy: regions, /results/0/message: Only the east}

- name: show_sls output, with an assignment and its parameters
  policy:
    local:
      define:
        __sls__: p
        __env__: base
        azurerm_resource:
          - name: regions
          - parameters: {where: {type: String}}
          - policy_rule: {if: {field: location, notEquals: "[parameters('where')]"}, then: {effect: deny}}
          - policy_definition_present
          - order: 10000
      assign:
        azurerm_resource: [{scope: /subscriptions/s}, {definition_name: regions}, {parameters: {where: {value: eastus}}}, policy_assignment_present]
  document: *disk
  verdicts: {d: fail}
  report: {/results/0/assignment: assign}

- name: the JSON's own name wins
  policy:
    a:
      azurearm_resource.policy_definition_present:
        - policy_rule_json: &whole '{"name": "east", "properties": {"policyRule": {"if": {"field": "location", "notEquals": "eastus"}, "then": {"effect": "deny"}}}}'
  document: *disk
  report: {/results/0/policy: east}

- name: a rule file under a file root is loaded once
  policies:
    srv/files/east.json: *whole
    srv/azure/init.sls: "a: {azurearm_resource.policy_definition_present: [policy_rule_file: 'salt://files/east.json']}"
  document: *disk
  report: {/summary/policies: 1, /summary/fail: 1}

- name: a remote rule file
  policy: {a: {azurearm_resource.policy_definition_present: [policy_rule_file: "https://example.invalid/a.json"]}}
  error: never fetched

- name: a missing rule file
  policy: {a: {azurearm_resource.policy_definition_present: [policy_rule_file: a.json]}}
  error: was not found

- name: two rules
  policy: {a: {azurearm_resource.policy_definition_present: [policy_rule_file: a.json, policy_rule_json: *whole]}}
  error: exactly one

- name: a mode beside a whole definition
  policy: {a: {azurearm_resource.policy_definition_present: [mode: All, policy_rule_json: *whole]}}
  error: from the JSON alone

- name: a misspelt function
  policy: {a: {azurearm_resource.policy_definition_presnt: []}}
  error: did you mean `policy_definition_present`

- name: an assignment is removed only at its own scope
  policies:
    east.json: *whole
    p.sls: |
      assign:
        azurearm_resource.policy_assignment_present:
          - names: [one, two]
          - scope: /subscriptions/s
          - definition_name: east
      one: {azurearm_resource.policy_assignment_absent: [scope: /subscriptions/s]}
      two: {azurearm_resource.policy_assignment_absent: [scope: /subscriptions/other]}
  document: *disk
  report: {/summary/fail: 1, /results/0/assignment: two}

- name: a definition is removed by a state with no arguments
  rule: {field: location, equals: nowhere}
  policies: {east.json: *whole, p.sls: "east: azurearm_resource.policy_definition_absent"}
  document: *disk
  verdicts: {d: pass}

- name: a removal that may not run
  policies: {east.json: *whole, p.sls: "east: {azurearm_resource.policy_definition_absent: [onlyif: 'test -e x']}"}
  error: not known whether

- name: a statement needs rendering
  policies: {p.sls: "{% if x %}\neast: azurearm_resource.policy_definition_absent\n{% endif %}"}
  error: state.show_sls

- name: an expression on the line of the credentials needs rendering
  rule: &west {allOf: [&group {field: type, equals: Microsoft.Resources/subscriptions/resourceGroups}, {field: location, equals: westus}]}
  documents:
    g.sls: "g: {azurearm_resource.resource_group_present: [connection_auth: {{ p }}, location: {{ p.where }}]}"
  problems: [state.show_sls]

- name: a comment that joins two pieces of a value needs rendering
  rule: *west
  documents: {g.sls: "g:\n  azurearm_resource.resource_group_present:\n    - location: west{# c #}us"}
  problems: [state.show_sls]

- name: resource groups, with credentials on the failing line
  rule: *west
  documents:
    g.sls: |
      groups:
        azurearm_resource.resource_group_present: [names: [a, b: [location: eastus]], location: westus, connection_auth: {secret: hunter2}, tags: {live: yes}]
  verdicts: {a: fail, b: pass}
  values: {a/type: Microsoft.Resources/subscriptions/resourceGroups, a/tags/live: true}
  neverPrints: [hunter2]

- name: a value shared with the credentials is unknown
  rule: *west
  documents:
    g.sls: "g: {azurearm_resource.resource_group_present: [connection_auth: {secret: &s hunter2}, location: *s]}"
  verdicts: {g: unknown}
  neverPrints: [hunter2]

- name: a mistake in the credentials is not quoted
  rule: *west
  documents:
    g.sls: "g: {azurearm_resource.resource_group_present: [connection_auth: {hunter2: 1, hunter2: 2}]}"
  problems: [invalid YAML]
  neverPrints: [hunter2]

- name: an absent group is a deletion
  rule: {allOf: [*group, {field: change.kind, equals: delete}]}
  documents: {g.sls: "g: azurearm_resource.resource_group_absent"}
  verdicts: {g: fail}

- name: other Azure states and includes are reported
  rule: *west
  documents: {g.sls: "include: [base]\nn: {azurearm_network.virtual_network_present: []}"}
  problems: [is not followed, was not checked]

- name: extend is refused
  rule: *west
  documents: {g.sls: "extend: {g: {azurearm_resource.resource_group_present: [location: westus]}}"}
  problems: ["`extend`"]
