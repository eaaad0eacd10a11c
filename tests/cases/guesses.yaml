# A guess is an unknown, and two unknowns are one value only if they have one source.

- name: an alias may be the envelope's key or the one under properties
  document: {type: Microsoft.Web/sites/slots/premieraddons, name: r, location: x, properties: {location: bad}}
  rule: {field: Microsoft.Web/sites/slots/premieraddons/location, equals: bad}
  verdicts: {r: unknown}
  prints: [is in doubt]

- name: a doubtful alias gives a verdict on which its places agree
  document: {type: Microsoft.Web/sites/slots/premieraddons, name: r, location: x, properties: {location: y}}
  rule: {field: Microsoft.Web/sites/slots/premieraddons/location, equals: bad}
  verdicts: {r: pass}

- name: an alias may leave out the keys above its own
  document: {type: Microsoft.Example/servers, name: r, location: x, properties: {network: {publicAccess: Enabled}}}
  rule: {field: Microsoft.Example/servers/publicAccess, equals: Enabled}
  verdicts: {r: unknown}
  problems: &guessed [nothing was found at the guessed path]

- name: an alias may start with a name that is no key
  document: {type: Microsoft.Example/servers, name: r, location: x, properties: {login: root}}
  rule: {field: Microsoft.Example/servers/activeDirectory.login, equals: root}
  verdicts: {r: unknown}
  problems: *guessed

- name: an alias may end with the value of a discriminator
  document: {type: Microsoft.Example/servers, name: r, location: x, properties: {backup: {type: Periodic}}}
  rule: {field: Microsoft.Example/servers/backup.Periodic, exists: true}
  verdicts: {r: unknown}
  problems: *guessed

- name: an alias whose keys are nowhere in the resource is missing
  document: {type: Microsoft.Example/servers, name: r, location: x, properties: {network: {id: bad}}}
  rule: {anyOf: [{field: Microsoft.Example/servers/sku.name, exists: true}, {field: Microsoft.Example/servers/id, exists: true}]}
  verdicts: {r: pass}
  problems: *guessed

- name: an alias may join a child type with a dot
  document: {type: Microsoft.Example/servers/pools, name: s/r, location: x, properties: {size: 9}}
  rule: {allOf: [{field: type, equals: Microsoft.Example/servers/pools}, {field: Microsoft.Example/servers/pools.size, equals: 9}]}
  report: {/results/0/verdict: fail}

- name: a renamed alias is read under its own name where the resource has that
  documents:
    new.json: {type: Microsoft.Sql/servers/elasticPools, name: new, location: x, sku: {tier: Premium}}
    old.json: {type: Microsoft.Sql/servers/elasticPools, name: old, location: x, properties: {edition: Premium}}
  rule: {field: Microsoft.Sql/servers/elasticPools/edition, equals: Premium}
  verdicts: {new: fail, old: fail}

- name: what a function makes of a reference may name another resource
  document:
    Parameters: {Index: {Type: Number}}
    Resources:
      Data: {Type: AWS::S3::Bucket}
      Policy:
        Type: AWS::S3::BucketPolicy
        Properties: {Bucket: {"Fn::Select": [{Ref: Index}, [{Ref: Data}, elsewhere]]}}
  rule: &has-no-policy
    allOf:
      - {field: type, equals: AWS::S3::Bucket}
      - {count: {linked: AWS::S3::BucketPolicy, from: properties.Bucket}, equals: 0}
  verdicts: {Data: unknown}

- name: a name that is built from one resource's may be another's
  document:
    Resources:
      Data: {Type: AWS::S3::Bucket, Properties: {BucketName: data}}
      Logs: {Type: AWS::S3::Bucket, Properties: {BucketName: data-logs}}
      Policy: {Type: AWS::S3::BucketPolicy, Properties: {Bucket: {"Fn::Sub": "${Data}-logs"}}}
  rule: *has-no-policy
  verdicts: {Data: fail, Logs: unknown}

- name: an extension whose scope is not known may be on the resource
  document: &scoped
    $schema: https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#
    parameters: {scope: {type: string}}
    resources:
      - {type: Microsoft.KeyVault/vaults, name: vault, location: westus}
      - {type: Microsoft.Insights/diagnosticSettings, name: logs, scope: "[parameters('scope')]"}
  policy:
    if: {field: type, equals: Microsoft.KeyVault/vaults}
    then: {effect: auditIfNotExists, details: {type: Microsoft.Insights/diagnosticSettings}}
  verdicts: {vault: unknown}

- name: an extension whose scope is not known may be under an assignment
  document: *scoped
  policies:
    definition.json:
      name: no-settings
      properties:
        mode: All
        policyRule: {if: {field: type, equals: Microsoft.Insights/diagnosticSettings}, then: {effect: deny}}
    assignment.json:
      name: assigned
      type: Microsoft.Authorization/policyAssignments
      properties:
        scope: /subscriptions/s
        policyDefinitionId: /providers/Microsoft.Authorization/policyDefinitions/no-settings
  verdicts: {logs: unknown}

- name: the members of an unknown list need not be alike
  document: &list
    Resources: {R: {Type: X::Y::Z, Properties: {List: {"Fn::Split": [",", {"Fn::ImportValue": names}]}}}}
  rule:
    allOf:
      - count: {field: "properties.List[*]", where: {value: "[equals(current(), 'a')]", equals: true}}
        greater: 0
      - count: {field: "properties.List[*]", where: {value: "[equals(current(), 'a')]", equals: false}}
        greater: 0
  verdicts: {R: unknown}

- name: a member of an unknown list need not be its first
  document: *list
  rule:
    count: {field: "properties.List[*]", where: {field: "properties.List[*]", notEquals: "[field('properties.List[0]')]"}}
    greater: 0
  verdicts: {R: unknown}

- name: two tags under an unknown key are two values
  document:
    Resources:
      R:
        Type: X::Y::Z
        Properties:
          Tags:
            - {Key: {"Fn::If": [On, a, {"Fn::ImportValue": key}]}, Value: x}
            - {Key: {"Fn::If": [On, b, {"Fn::ImportValue": key}]}, Value: x}
    Parameters: {Switch: {Type: String}}
    Conditions: {On: {"Fn::Equals": [{Ref: Switch}, "on"]}}
  rule: {field: "tags['a']", notEquals: "[field('tags[b]')]"}
  verdicts: {R: unknown}

- name: two lookups in a loop of unknown items are two values
  document:
    Transform: AWS::LanguageExtensions
    Parameters: {Names: {Type: CommaDelimitedList}}
    Mappings: {Map: {a: {P: x, Q: y}}}
    Resources:
      Fn::ForEach::Each:
        - Name
        - {Ref: Names}
        - R${Name}:
            Type: X::Y::Z
            Properties: {P: {"Fn::FindInMap": [Map, "${Name}", P]}, Q: {"Fn::FindInMap": [Map, "${Name}", Q]}}
  rule: &differ {field: properties.P, notEquals: "[field('properties.Q')]"}
  verdicts: {"R${Name}": unknown}
  problems: [cannot be listed]

- name: an alias may start with a name that is also a key
  document: {type: Microsoft.Example/servers, name: r, location: x, properties: {groups: [{id: g}], priority: 1}}
  rule: {field: Microsoft.Example/servers/groups.priority, equals: 1}
  verdicts: {r: unknown}
  problems: *guessed

- name: an alias may reach the envelope after a singleton's name
  document: {type: Microsoft.Example/servers, name: r, location: x, sku: {name: Basic}, properties: {size: 1}}
  rule: {field: Microsoft.Example/servers/default.sku.name, equals: Basic}
  verdicts: {r: fail}
