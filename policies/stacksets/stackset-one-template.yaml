name: stackset-one-template
properties:
  displayName: A stack set must have either a TemplateBody or a TemplateURL
  description: CloudFormation refuses a stack set with both or with neither.
  mode: All
  metadata:
    severity: medium
    fix: Keep exactly one of TemplateBody and TemplateURL.
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::CloudFormation::StackSet}
        - anyOf:
            - allOf:
                - {field: properties.TemplateBody, exists: true}
                - {field: properties.TemplateURL, exists: true}
            - allOf:
                - {field: properties.TemplateBody, exists: false}
                - {field: properties.TemplateURL, exists: false}
    then: {effect: deny}
tests:
  - name: both
    expect: fail
    document: {Resources: {S: {Type: AWS::CloudFormation::StackSet, Properties: {TemplateURL: "https://example.com/t.yaml", TemplateBody: "{\"Resources\":{}}"}}}}
  - name: neither
    expect: fail
    document: {Resources: {S: {Type: AWS::CloudFormation::StackSet, Properties: {StackSetName: s}}}}
  - name: a body alone
    expect: pass
    document: {Resources: {S: {Type: AWS::CloudFormation::StackSet, Properties: {TemplateBody: "{\"Resources\":{}}"}}}}
