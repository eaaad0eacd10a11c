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
      anyOf:
        - allOf:
            - {field: type, equals: AWS::CloudFormation::StackSet}
            - anyOf:
                - allOf:
                    - {field: properties.TemplateBody, exists: true}
                    - {field: properties.TemplateURL, exists: true}
                - allOf:
                    - {field: properties.TemplateBody, exists: false}
                    - {field: properties.TemplateURL, exists: false}
        - allOf:
            - {field: type, equals: aws_cloudformation_stack_set}
            - anyOf:
                - allOf:
                    # Once the set exists, its state has the body that the URL gave.
                    - {field: properties.arn, exists: false}
                    - {field: properties.template_body, exists: true}
                    - {field: properties.template_url, exists: true}
                - allOf:
                    - {field: properties.template_body, exists: false}
                    - {field: properties.template_url, exists: false}
        - allOf:
            - {field: type, equals: aws:cloudformation/stackSet:StackSet}
            - anyOf:
                - allOf:
                    - {field: properties.templateBody, exists: true}
                    - {field: properties.templateUrl, exists: true}
                - allOf:
                    - {field: properties.templateBody, exists: false}
                    - {field: properties.templateUrl, exists: false}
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
  - name: both in Terraform
    expect: fail
    document: {resource_changes: [{address: aws_cloudformation_stack_set.r, type: aws_cloudformation_stack_set, change: {actions: [create], after: {name: s, template_body: "{\"Resources\":{}}", template_url: "https://example.com/t.yaml"}}}]}
  - name: both in Pulumi
    expect: fail
    document: {steps: [{op: create, urn: "urn:pulumi:d::p::t::r", newState: {urn: "urn:pulumi:d::p::t::r", type: "aws:cloudformation/stackSet:StackSet", inputs: {name: s, templateBody: "{\"Resources\":{}}", templateUrl: "https://example.com/t.yaml"}}}]}
  - name: a body alone in Terraform
    expect: pass
    document: {resource_changes: [{address: aws_cloudformation_stack_set.r, type: aws_cloudformation_stack_set, change: {actions: [create], after: {name: s, template_body: "{\"Resources\":{}}"}}}]}
  - name: a body alone in Pulumi
    expect: pass
    document: {steps: [{op: create, urn: "urn:pulumi:d::p::t::r", newState: {urn: "urn:pulumi:d::p::t::r", type: "aws:cloudformation/stackSet:StackSet", inputs: {name: s, templateBody: "{\"Resources\":{}}"}}}]}
