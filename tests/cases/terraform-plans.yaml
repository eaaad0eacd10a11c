# Blocks that a plan does not show. `after_sensitive` has `[]` for every list, as in a real plan.
- name: a pass that rests on an unshown block being absent is unknown
  document: &unshown
    resource_changes:
      - address: a_b.c
        type: a_b
        change:
          actions: [create]
          after: {settings: [{tier: small}]}
          after_unknown: {grant: true, zones: true, encrypted: true, tags_all: true, settings: [{network: true}]}
          after_sensitive: {grant: [], zones: [], tags_all: {}, settings: [{network: []}]}
      - {address: a_b.none, type: a_b, change: {actions: [create], after: {grant: []}, after_sensitive: {grant: []}}}
    configuration:
      root_module:
        resources: [{address: a_b.c, expressions: {settings: [{tier: {constant_value: small}}]}}, {address: a_b.none}]
  rule: &public-grant {count: {field: "properties.grant[*]", where: {field: "properties.grant[*].to", equals: all}}, greater: 0}
  verdicts: {a_b.c: unknown, a_b.none: pass}
  prints: [the plan does not show the block a_b.c.grant]
- {name: so it is inside another block, document: *unshown, rule: {field: properties.settings.network.open, equals: true}, verdicts: {a_b.c: unknown}}
- {name: so it is for the block as a whole, document: *unshown, rule: {field: properties.grant, exists: true}, verdicts: {a_b.c: unknown}}
- {name: so it is in an expression, document: *unshown, rule: {value: "[length(field('properties.grant[*]'))]", greater: 0}, verdicts: {a_b.c: unknown}}
- {name: so it is in a JSONPath, document: *unshown, rule: {count: {field: "$.properties.grant[*].to"}, greater: 0}, verdicts: {a_b.c: unknown}}
- name: a failure that rests on an unshown block stands, and says so
  document: *unshown
  rule: {field: properties.grant.to, notEquals: owner}
  verdicts: {a_b.c: fail, a_b.none: fail}
  prints: [the plan does not show the block a_b.c.grant, properties.grant.to is not set]
- name: a failure for another reason does not mention the block
  document: *unshown
  rule: {anyOf: [*public-grant, {field: properties.settings.tier, equals: small}]}
  verdicts: {a_b.c: fail}
  neverPrints: [does not show]
- name: a pass for another reason stands
  document: *unshown
  rule: {allOf: [*public-grant, {field: properties.settings.tier, equals: large}]}
  verdicts: {a_b.c: pass}
- name: an argument that was never set is missing
  document: *unshown
  rule:
    anyOf:
      - {field: properties.encrypted, exists: true}
      - {field: tags.owner, exists: true}
      - {field: properties.zones, contains: a}
      - {not: {field: "properties.zones[*]", equals: a}}
      - {count: {field: "properties.zones[*]", where: {field: "properties.zones[*]", in: [a, b]}}, greater: 0}
  verdicts: {a_b.c: pass}
- name: a plan that has no after_sensitive leaves it to the rule to say what is a block
  document: &bare
    resource_changes: [{address: a_b.c, type: a_b, change: {actions: [create], after: {}, after_unknown: {grant: true, acl: true}}}]
    configuration: {root_module: {resources: [{address: a_b.c}]}}
  rule: *public-grant
  verdicts: {a_b.c: unknown}
- {name: and what is an argument, document: *bare, rule: {field: properties.acl, equals: public}, verdicts: {a_b.c: pass}}
- name: a dynamic block beside a constant one is not taken for it
  document:
    resource_changes:
      - address: a_b.c
        type: a_b
        change: {actions: [create], after: {grant: [{to: owner}, {}]}, after_unknown: {grant: [{}, {to: true}]}, after_sensitive: {}}
    configuration: {root_module: {resources: [{address: a_b.c, expressions: {grant: {constant_value: [{to: null}]}}}]}}
  rule: *public-grant
  verdicts: {a_b.c: unknown}
- name: an argument of one block is not taken for set in another
  document:
    resource_changes:
      - {address: a_key.k, type: a_key, change: &new {actions: [create], after: {}, after_unknown: {id: true}, after_sensitive: {}}}
      - address: a_b.c
        type: a_b
        change: {actions: [create], after: {disk: [{}, {}]}, after_unknown: {disk: [{key: true}, {key: true}]}, after_sensitive: {}}
    configuration:
      root_module: {resources: [{address: a_key.k}, {address: a_b.c, expressions: {disk: [{key: {references: [a_key.k.id, a_key.k]}}, {size: {constant_value: 1}}]}}]}
  rule: {allOf: [{field: type, equals: a_b}, {not: {field: "properties.disk[*].key", exists: true}}]}
  verdicts: {a_b.c: unknown}
- name: only an identifier is certain to be there after apply
  document:
    resource_changes:
      - {address: a_key.k, type: a_key, change: *new}
      - {address: a_b.id, type: a_b, change: &keyed {actions: [create], after: {}, after_unknown: {key: true}, after_sensitive: {}}}
      - {address: a_b.local, type: a_b, change: *keyed}
      - {address: a_b.ids, type: a_b, change: &listed {actions: [create], after: {}, after_unknown: {key: true}, after_sensitive: {key: []}}}
      - {address: a_b.list, type: a_b, change: *listed}
    configuration:
      root_module:
        resources:
          - {address: a_key.k}
          - {address: a_b.id, expressions: {key: {references: [a_key.k.id, a_key.k]}}}
          - {address: a_b.local, expressions: {key: {references: [local.key]}}}
          - {address: a_b.ids, expressions: {key: {references: [a_key.k.id, a_key.k]}}}
          - {address: a_b.list, expressions: {key: {references: [a_key.k.aliases, a_key.k]}}}
  rule: {field: properties.key, exists: false}
  verdicts: {a_b.id: pass, a_b.local: unknown, a_b.ids: pass, a_b.list: unknown}

# Links
- name: an index expression may name any instance, and no other resource
  document:
    resource_changes:
      - {address: "a_key.k[0]", type: a_key, change: *new}
      - {address: "a_key.k[1]", type: a_key, change: *new}
      - {address: a_key.other, type: a_key, change: *new}
      - {address: a_key.named, type: a_key, change: {actions: [create], after: {name: named}}}
      - {address: "a_use.u[0]", type: a_use, change: *keyed}
    configuration:
      root_module:
        resources: [{address: a_key.k}, {address: a_key.other}, {address: a_use.u, expressions: {key: {references: [a_key.k, count.index]}}}]
  rule: &unused {allOf: [{field: type, equals: a_key}, {count: {linked: a_use, from: properties.key}, equals: 0}]}
  verdicts: {"a_key.k[0]": unknown, "a_key.k[1]": unknown, a_key.other: fail, a_key.named: fail}
- name: an index expression names the only instance that is not known
  document:
    resource_changes:
      - {address: "a_key.k[0]", type: a_key, change: {actions: [no-op], after: {id: old}, after_unknown: {}}}
      - {address: "a_key.k[1]", type: a_key, change: *new}
      - {address: "a_use.u[0]", type: a_use, change: *keyed}
    configuration:
      root_module: {resources: [{address: a_key.k}, {address: a_use.u, expressions: {key: {references: [a_key.k, count.index]}}}]}
  rule: *unused
  verdicts: {"a_key.k[0]": fail, "a_key.k[1]": pass}
- name: a conditional or a function of a variable is a guess
  document:
    resource_changes:
      - {address: a_key.left, type: a_key, change: *new}
      - {address: a_key.right, type: a_key, change: *new}
      - {address: a_key.suffixed, type: a_key, change: *new}
      - {address: a_key.other, type: a_key, change: *new}
      - {address: a_use.either, type: a_use, change: *keyed}
      - {address: a_use.suffixed, type: a_use, change: *keyed}
    configuration:
      root_module:
        resources:
          - {address: a_use.either, expressions: {key: {references: [var.pick, a_key.left.id, a_key.left, a_key.right.id, a_key.right]}}}
          - {address: a_use.suffixed, expressions: {key: {references: [a_key.suffixed.id, a_key.suffixed, var.suffix]}}}
  rule: *unused
  verdicts: {a_key.left: unknown, a_key.right: unknown, a_key.suffixed: unknown, a_key.other: fail}
- name: a local may name any resource, and leaves a direct link certain
  document: &local
    resource_changes:
      - {address: a_key.direct, type: a_key, change: *new}
      - {address: a_key.other, type: a_key, change: *new}
      - {address: a_use.direct, type: a_use, change: *keyed}
      - {address: a_use.local, type: a_use, change: *keyed}
    configuration:
      root_module:
        resources:
          - {address: a_key.direct}
          - {address: a_key.other}
          - {address: a_use.direct, expressions: {key: {references: [a_key.direct.id, a_key.direct]}}}
          - {address: a_use.local, expressions: {key: {references: ['local.ids["a"]', local.ids]}}}
  rule: *unused
  verdicts: {a_key.direct: pass, a_key.other: unknown}
- name: a local is no certain absence of a link in the other direction either
  document: *local
  rule: {allOf: [{field: type, equals: a_use}, {count: {linked: a_key, to: properties.key}, greater: 0}]}
  verdicts: {a_use.direct: fail, a_use.local: unknown}
- name: each.value of a resource is the instance with the same key
  document:
    resource_changes:
      - {address: 'a_key.k["a"]', type: a_key, change: {actions: [create], after: {good: true}, after_unknown: {id: true}}}
      - {address: 'a_key.k["b"]', type: a_key, change: {actions: [create], after: {good: false}, after_unknown: {id: true}}}
      - {address: 'a_use.all["a"]', type: a_use, change: *keyed}
      - {address: 'a_use.all["b"]', type: a_use, change: *keyed}
      - {address: 'a_use.some["a"]', type: a_use, change: *keyed}
    configuration:
      root_module:
        resources:
          - {address: a_use.all, for_each_expression: {references: [a_key.k]}, expressions: &value {key: {references: [each.value.id, each.value]}}}
          - {address: a_use.some, for_each_expression: {references: [a_key.k]}, expressions: *value}
  rule: {count: {linked: a_key, to: properties.key, where: {field: properties.good, equals: true}}, equals: 0}
  verdicts: {'a_use.all["a"]': pass, 'a_use.all["b"]': fail, 'a_use.some["a"]': unknown}
- name: an argument passes a link on, and the id of a part may be that of its owner
  document:
    resource_changes:
      - {address: a_key.k, type: a_key, change: *new}
      - {address: a_key.other, type: a_key, change: *new}
      - {address: a_key_policy.p, type: a_key_policy, change: *keyed}
      - {address: a_use.argument, type: a_use, change: *keyed}
      - {address: a_use.id, type: a_use, change: *keyed}
    configuration:
      root_module:
        resources:
          - {address: a_key.k}
          - {address: a_key.other}
          - {address: a_key_policy.p, expressions: {key: {references: [a_key.k.id, a_key.k]}}}
          - {address: a_use.argument, expressions: {key: {references: [a_key_policy.p.key, a_key_policy.p]}}}
          - {address: a_use.id, expressions: {key: {references: [a_key_policy.p.id, a_key_policy.p]}}}
  rule: *unused
  verdicts: {a_key.k: pass, a_key.other: unknown}

# Partial plans, which OpenTofu does not mark
- name: a resource with no change was left out, and may be linked
  document:
    resource_changes: [{address: a_key.k, type: a_key, change: *new}]
    configuration: {root_module: {resources: [{address: a_key.k}, {address: a_use.u}]}}
  rule: *unused
  problems: ["leaves out `a_use.u`"]
  verdicts: {a_key.k: unknown}
- name: so was an instance of a constant count in a module
  document:
    resource_changes: [{address: "module.m.a_key.k[0]", type: a_key, change: *new}]
    configuration: {root_module: {module_calls: {m: {module: {resources: [{address: a_key.k, count_expression: {constant_value: 2}}]}}}}}
  problems: ["leaves out `module.m.a_key.k`"]
- name: so was a resource of the state
  document:
    resource_changes: [{address: "a_key.k[0]", type: a_key, change: *new}]
    prior_state: {values: {root_module: {resources: [{address: "a_key.k[1]", mode: managed}]}}}
  problems: ["leaves out `a_key.k[1]`"]
- name: the state in a plan of Terraform 0.12 has short addresses
  document:
    resource_changes: [{address: "module.m.a_key.k[0]", type: a_key, change: *new}]
    prior_state: {values: {root_module: {child_modules: [{address: module.m, resources: [{address: a_key.k, index: 0}]}]}}}
  resources: ["module.m.a_key.k[0]"]
- name: a count that may be zero, a data source and a disabled module are not left out
  document:
    resource_changes: [{address: a_key.k, type: a_key, change: *new}]
    configuration:
      root_module:
        resources: [{address: a_key.k}, {address: a_key.some, count_expression: {references: [var.n]}}, {address: data.a_key.d, mode: data}]
        module_calls: {m: {count_expression: {constant_value: 0}, module: {resources: [{address: a_key.k}]}}}
  resources: [a_key.k]
