name: stackset-required-parameters-passed
properties:
  displayName: A stack set must pass every parameter that has no default
  description: CloudFormation refuses a stack set that leaves a parameter of its template without a value.
  mode: All
  metadata:
    severity: medium
    fix: Add the parameter to Parameters, or give it a default in the template.
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::CloudFormation::StackSet}
        - count:
            value: "[field('body.requiredParameters')]"
            name: required
            where: {field: "properties.Parameters[*].ParameterKey", notMatch: "[current('required')]"}
          greater: 0
    then: {effect: deny}
tests:
  - name: none is passed
    expect: fail
    document: {Resources: {S: {Type: AWS::CloudFormation::StackSet, Properties: {TemplateBody: "{\"Parameters\":{\"Env\":{\"Type\":\"String\"}},\"Resources\":{}}"}}}}
  - name: the name is in another letter case
    expect: fail
    document: {Resources: {S: {Type: AWS::CloudFormation::StackSet, Properties: {Parameters: [{ParameterKey: env, ParameterValue: v}], TemplateBody: "{\"Parameters\":{\"Env\":{\"Type\":\"String\"}},\"Resources\":{}}"}}}}
  - name: it is passed
    expect: pass
    document: {Resources: {S: {Type: AWS::CloudFormation::StackSet, Properties: {Parameters: [{ParameterKey: Env, ParameterValue: v}], TemplateBody: "{\"Parameters\":{\"Env\":{\"Type\":\"String\"}},\"Resources\":{}}"}}}}
