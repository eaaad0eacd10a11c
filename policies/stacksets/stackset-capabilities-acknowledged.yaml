name: stackset-capabilities-acknowledged
properties:
  displayName: A stack set must acknowledge the capabilities that its template needs
  description: A template with IAM resources or macros fails with InsufficientCapabilities unless the stack set lists them.
  mode: All
  metadata:
    severity: medium
    fix: Add to Capabilities what `bylaw show` lists under body.capabilities.
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::CloudFormation::StackSet}
        - anyOf:
            - allOf:
                - {field: body.capabilities, contains: CAPABILITY_IAM}
                - {field: "properties.Capabilities[*]", notIn: [CAPABILITY_IAM, CAPABILITY_NAMED_IAM]}
            - allOf:
                - {field: body.capabilities, contains: CAPABILITY_NAMED_IAM}
                - {field: "properties.Capabilities[*]", notEquals: CAPABILITY_NAMED_IAM}
            - allOf:
                - {field: body.capabilities, contains: CAPABILITY_AUTO_EXPAND}
                - {field: "properties.Capabilities[*]", notEquals: CAPABILITY_AUTO_EXPAND}
    then: {effect: deny}
tests:
  - name: a role and no capabilities
    expect: fail
    document: {Resources: {S: {Type: AWS::CloudFormation::StackSet, Properties: {TemplateBody: "{\"Resources\":{\"R\":{\"Type\":\"AWS::IAM::Role\",\"Properties\":{}}}}"}}}}
  - name: a named role needs more
    expect: fail
    document: {Resources: {S: {Type: AWS::CloudFormation::StackSet, Properties: {Capabilities: [CAPABILITY_IAM], TemplateBody: "{\"Resources\":{\"R\":{\"Type\":\"AWS::IAM::Role\",\"Properties\":{\"RoleName\":\"r\"}}}}"}}}}
  - name: a transform
    expect: fail
    document: {Resources: {S: {Type: AWS::CloudFormation::StackSet, Properties: {TemplateBody: "{\"Transform\":\"AWS::Serverless-2016-10-31\",\"Resources\":{}}"}}}}
  - name: the named capability covers any role
    expect: pass
    document: {Resources: {S: {Type: AWS::CloudFormation::StackSet, Properties: {Capabilities: [CAPABILITY_NAMED_IAM], TemplateBody: "{\"Resources\":{\"R\":{\"Type\":\"AWS::IAM::Role\",\"Properties\":{}}}}"}}}}
