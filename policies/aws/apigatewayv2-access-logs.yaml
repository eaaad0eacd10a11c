name: apigatewayv2-access-logs
properties:
  displayName: An HTTP or WebSocket API stage must write access logs
  description: Without them there is no record of who called the API.
  mode: All
  metadata:
    severity: low
    fix: Set DestinationArn and Format in AccessLogSettings.
    alsoKnownAs: [API_GWV2_ACCESS_LOGS_ENABLED, W46, CKV_AWS_95, AwsSolutions-APIG1]
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::ApiGatewayV2::Stage}
        - anyOf:
            - {field: properties.AccessLogSettings.DestinationArn, exists: false}
            - {field: properties.AccessLogSettings.Format, exists: false}
    then: {effect: audit}
tests:
  - name: no format
    expect: fail
    document: {Resources: {Stage: {Type: AWS::ApiGatewayV2::Stage, Properties: {AccessLogSettings: {DestinationArn: arn:aws:logs:eu-west-1:111122223333:log-group:app}}}}}
  - name: a destination and a format
    expect: pass
    document: {Resources: {Stage: {Type: AWS::ApiGatewayV2::Stage, Properties: {AccessLogSettings: {DestinationArn: arn:aws:logs:eu-west-1:111122223333:log-group:app, Format: "$context.requestId"}}}}}
