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
      allOf:
        - {field: type, equals: AWS::CloudFormation::StackSet}
        - anyOf:
            - allOf:
                - {field: properties.PermissionModel, equals: SERVICE_MANAGED}
                - {field: properties.AutoDeployment, exists: false}
            - allOf:
                - {field: properties.PermissionModel, notEquals: SERVICE_MANAGED}
                - {field: properties.AutoDeployment, exists: true}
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
