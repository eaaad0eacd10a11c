name: stackset-parameters-declared
properties:
  displayName: A stack set must pass only parameters that its template declares
  description: CloudFormation refuses a parameter or an override that the template does not have.
  mode: All
  metadata:
    severity: medium
    fix: Correct the ParameterKey, or declare the parameter in the template.
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::CloudFormation::StackSet}
        - anyOf:
            - count:
                field: properties.Parameters[*]
                where:
                  value: "[contains(field('body.parameters'), current('properties.Parameters[*].ParameterKey'))]"
                  equals: false
              greater: 0
            - count:
                field: properties.StackInstancesGroup[*].ParameterOverrides[*]
                where:
                  value: "[contains(field('body.parameters'), current('properties.StackInstancesGroup[*].ParameterOverrides[*].ParameterKey'))]"
                  equals: false
              greater: 0
    then: {effect: deny}
tests:
  - name: a misspelt parameter
    expect: fail
    document: {Resources: {S: {Type: AWS::CloudFormation::StackSet, Properties: {Parameters: [{ParameterKey: Emv, ParameterValue: v}], TemplateBody: "{\"Parameters\":{\"Env\":{\"Type\":\"String\"}},\"Resources\":{}}"}}}}
  - name: a misspelt override
    expect: fail
    document: {Resources: {S: {Type: AWS::CloudFormation::StackSet, Properties: {Parameters: [{ParameterKey: Env, ParameterValue: v}], StackInstancesGroup: [{Regions: [eu-west-1], ParameterOverrides: [{ParameterKey: Emv, ParameterValue: v}]}], TemplateBody: "{\"Parameters\":{\"Env\":{\"Type\":\"String\"}},\"Resources\":{}}"}}}}
  - name: a declared parameter
    expect: pass
    document: {Resources: {S: {Type: AWS::CloudFormation::StackSet, Properties: {Parameters: [{ParameterKey: Env, ParameterValue: v}], TemplateBody: "{\"Parameters\":{\"Env\":{\"Type\":\"String\"}},\"Resources\":{}}"}}}}
