name: stackset-service-managed-without-roles
properties:
  displayName: A service-managed stack set must not name its own roles
  description: With service-managed permissions CloudFormation makes the roles, and refuses a stack set that names others.
  mode: All
  metadata:
    severity: medium
    fix: Remove AdministrationRoleARN and ExecutionRoleName, or use SELF_MANAGED.
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::CloudFormation::StackSet}
        - {field: properties.PermissionModel, equals: SERVICE_MANAGED}
        - anyOf:
            - {field: properties.AdministrationRoleARN, exists: true}
            - {field: properties.ExecutionRoleName, exists: true}
    then: {effect: deny}
tests:
  - name: an execution role
    expect: fail
    document: {Resources: {S: {Type: AWS::CloudFormation::StackSet, Properties: {PermissionModel: SERVICE_MANAGED, ExecutionRoleName: r, TemplateBody: "{\"Resources\":{}}"}}}}
  - name: an administration role
    expect: fail
    document: {Resources: {S: {Type: AWS::CloudFormation::StackSet, Properties: {PermissionModel: SERVICE_MANAGED, AdministrationRoleARN: "arn:aws:iam::111122223333:role/r", TemplateBody: "{\"Resources\":{}}"}}}}
  - name: roles of its own when self-managed
    expect: pass
    document: {Resources: {S: {Type: AWS::CloudFormation::StackSet, Properties: {PermissionModel: SELF_MANAGED, ExecutionRoleName: r, TemplateBody: "{\"Resources\":{}}"}}}}
