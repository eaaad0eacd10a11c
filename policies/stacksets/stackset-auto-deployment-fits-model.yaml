name: stackset-auto-deployment-fits-model
properties:
  displayName: A stack set must have AutoDeployment exactly when it is service-managed
  description: Automatic deployment follows the accounts of an organization. CloudFormation needs the setting with service-managed permissions, and refuses it with self-managed ones.
  mode: All
  metadata:
    severity: medium
    fix: Set AutoDeployment with SERVICE_MANAGED, and remove it with SELF_MANAGED.
  policyRule:
    if:
      anyOf:
        - allOf:
            - {field: type, equals: AWS::CloudFormation::StackSet}
            - anyOf:
                - allOf:
                    - {field: properties.PermissionModel, equals: SERVICE_MANAGED}
                    - {field: properties.AutoDeployment, exists: false}
                - allOf:
                    - {field: properties.PermissionModel, notEquals: SERVICE_MANAGED}
                    - {field: properties.AutoDeployment, exists: true}
        - allOf:
            - {field: type, equals: aws_cloudformation_stack_set}
            - anyOf:
                - allOf:
                    - {field: properties.permission_model, equals: SERVICE_MANAGED}
                    - {field: properties.auto_deployment, exists: false}
                - allOf:
                    - {field: properties.permission_model, notEquals: SERVICE_MANAGED}
                    - {field: properties.auto_deployment, exists: true}
        - allOf:
            - {field: type, equals: aws:cloudformation/stackSet:StackSet}
            - anyOf:
                - allOf:
                    - {field: properties.permissionModel, equals: SERVICE_MANAGED}
                    - {field: properties.autoDeployment, exists: false}
                - allOf:
                    - {field: properties.permissionModel, notEquals: SERVICE_MANAGED}
                    - {field: properties.autoDeployment, exists: true}
    then: {effect: deny}
tests:
  - name: self-managed with the setting
    expect: fail
    document: {Resources: {S: {Type: AWS::CloudFormation::StackSet, Properties: {PermissionModel: SELF_MANAGED, AutoDeployment: {Enabled: true}, TemplateBody: "{\"Resources\":{}}"}}}}
  - name: service-managed without it
    expect: fail
    document: {Resources: {S: {Type: AWS::CloudFormation::StackSet, Properties: {PermissionModel: SERVICE_MANAGED, TemplateBody: "{\"Resources\":{}}"}}}}
  - name: service-managed with it
    expect: pass
    document: {Resources: {S: {Type: AWS::CloudFormation::StackSet, Properties: {PermissionModel: SERVICE_MANAGED, AutoDeployment: {Enabled: false}, TemplateBody: "{\"Resources\":{}}"}}}}
  - name: no setting in Terraform
    expect: fail
    document: {resource_changes: [{address: aws_cloudformation_stack_set.r, type: aws_cloudformation_stack_set, change: {actions: [create], after: {name: s, template_body: "{\"Resources\":{}}", permission_model: SERVICE_MANAGED}}}]}
  - name: no setting in Pulumi
    expect: fail
    document: {steps: [{op: create, urn: "urn:pulumi:d::p::t::r", newState: {urn: "urn:pulumi:d::p::t::r", type: "aws:cloudformation/stackSet:StackSet", inputs: {name: s, templateBody: "{\"Resources\":{}}", permissionModel: SERVICE_MANAGED}}}]}
  - name: the setting in Terraform
    expect: pass
    document: {resource_changes: [{address: aws_cloudformation_stack_set.r, type: aws_cloudformation_stack_set, change: {actions: [create], after: {name: s, template_body: "{\"Resources\":{}}", permission_model: SERVICE_MANAGED, auto_deployment: [{enabled: true}]}}}]}
  - name: the setting in Pulumi
    expect: pass
    document: {steps: [{op: create, urn: "urn:pulumi:d::p::t::r", newState: {urn: "urn:pulumi:d::p::t::r", type: "aws:cloudformation/stackSet:StackSet", inputs: {name: s, templateBody: "{\"Resources\":{}}", permissionModel: SERVICE_MANAGED, autoDeployment: {enabled: true}}}}]}
