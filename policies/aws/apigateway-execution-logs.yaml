name: apigateway-execution-logs
properties:
  displayName: A REST API stage must write execution logs
  description: They show why an authorizer or an integration refused a request.
  mode: All
  metadata:
    severity: low
    fix: Set LoggingLevel to ERROR or INFO in each entry of MethodSettings.
    alsoKnownAs: [API_GW_EXECUTION_LOGGING_ENABLED, AwsSolutions-APIG6]
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::ApiGateway::Stage}
        - anyOf:
            - count: {field: "properties.MethodSettings[*]"}
              equals: 0
            - count:
                field: properties.MethodSettings[*]
                where: {field: "properties.MethodSettings[*].LoggingLevel", notIn: [ERROR, INFO]}
              greater: 0
    then: {effect: audit}
tests:
  - name: no method settings
    expect: fail
    document: {Resources: {Stage: {Type: AWS::ApiGateway::Stage}}}
  - name: one method falls short
    expect: fail
    document: {Resources: {Stage: {Type: AWS::ApiGateway::Stage, Properties: {MethodSettings: [{LoggingLevel: ERROR}, {LoggingLevel: "OFF"}]}}}}
  - name: every method complies
    expect: pass
    document: {Resources: {Stage: {Type: AWS::ApiGateway::Stage, Properties: {MethodSettings: [{LoggingLevel: ERROR}]}}}}
