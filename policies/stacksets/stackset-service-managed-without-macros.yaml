name: stackset-service-managed-without-macros
properties:
  displayName: A service-managed stack set's template must not use macros
  description: With service-managed permissions CloudFormation runs no macro or transform, and the operation fails.
  mode: All
  metadata:
    severity: medium
    fix: Expand the template before you deploy it, or use SELF_MANAGED.
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::CloudFormation::StackSet}
        - {field: properties.PermissionModel, equals: SERVICE_MANAGED}
        - {field: body.capabilities, contains: CAPABILITY_AUTO_EXPAND}
    then: {effect: deny}
tests:
  - name: a transform
    expect: fail
    document: {Resources: {S: {Type: AWS::CloudFormation::StackSet, Properties: {PermissionModel: SERVICE_MANAGED, TemplateBody: "{\"Transform\":\"AWS::Serverless-2016-10-31\",\"Resources\":{}}"}}}}
  - name: a plain template
    expect: pass
    document: {Resources: {S: {Type: AWS::CloudFormation::StackSet, Properties: {PermissionModel: SERVICE_MANAGED, TemplateBody: "{\"Resources\":{}}"}}}}
