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
      anyOf:
        - allOf:
            - {field: type, equals: AWS::CloudFormation::StackSet}
            - {field: properties.StackSetName, notRegex: "^[A-Za-z][A-Za-z0-9-]{0,127}$"}
        - allOf:
            - {field: type, equals: aws_cloudformation_stack_set}
            - {field: properties.name, notRegex: "^[A-Za-z][A-Za-z0-9-]{0,127}$"}
        - allOf:
            - {field: type, equals: aws:cloudformation/stackSet:StackSet}
            - {field: properties.name, exists: true}
            - {field: properties.name, notRegex: "^[A-Za-z][A-Za-z0-9-]{0,127}$"}
    then: {effect: deny}
tests:
  - name: an underscore
    expect: fail
    document: {Resources: {S: {Type: AWS::CloudFormation::StackSet, Properties: {StackSetName: my_set, TemplateBody: "{\"Resources\":{}}"}}}}
  - name: a hyphen
    expect: pass
    document: {Resources: {S: {Type: AWS::CloudFormation::StackSet, Properties: {StackSetName: my-set, TemplateBody: "{\"Resources\":{}}"}}}}
  - name: an underscore in Terraform
    expect: fail
    document: {resource_changes: [{address: aws_cloudformation_stack_set.r, type: aws_cloudformation_stack_set, change: {actions: [create], after: {name: my_set, template_body: "{\"Resources\":{}}"}}}]}
  - name: an underscore in Pulumi
    expect: fail
    document: {steps: [{op: create, urn: "urn:pulumi:d::p::t::r", newState: {urn: "urn:pulumi:d::p::t::r", type: "aws:cloudformation/stackSet:StackSet", inputs: {name: my_set, templateBody: "{\"Resources\":{}}"}}}]}
  - name: a hyphen in Terraform
    expect: pass
    document: {resource_changes: [{address: aws_cloudformation_stack_set.r, type: aws_cloudformation_stack_set, change: {actions: [create], after: {name: my-set, template_body: "{\"Resources\":{}}"}}}]}
  - name: a hyphen in Pulumi
    expect: pass
    document: {steps: [{op: create, urn: "urn:pulumi:d::p::t::r", newState: {urn: "urn:pulumi:d::p::t::r", type: "aws:cloudformation/stackSet:StackSet", inputs: {name: my-set, templateBody: "{\"Resources\":{}}"}}}]}
