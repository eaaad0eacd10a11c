name: stackset-name-valid
properties:
  displayName: A stack set's name must be letters, digits and hyphens
  description: CloudFormation refuses a name that does not start with a letter, has any other character, or is longer than 128.
  mode: All
  metadata:
    severity: medium
    fix: Start the name with a letter, and use at most 128 letters, digits and hyphens.
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::CloudFormation::StackSet}
        - {field: properties.StackSetName, notRegex: "^[A-Za-z][A-Za-z0-9-]{0,127}$"}
    then: {effect: deny}
tests:
  - name: an underscore
    expect: fail
    document: {Resources: {S: {Type: AWS::CloudFormation::StackSet, Properties: {StackSetName: my_set, TemplateBody: "{\"Resources\":{}}"}}}}
  - name: a hyphen
    expect: pass
    document: {Resources: {S: {Type: AWS::CloudFormation::StackSet, Properties: {StackSetName: my-set, TemplateBody: "{\"Resources\":{}}"}}}}
