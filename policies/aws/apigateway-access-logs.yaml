name: apigateway-access-logs
properties:
  displayName: A REST API stage must write access logs
  description: Without them there is no record of who called the API.
  mode: All
  metadata:
    severity: low
    fix: Set DestinationArn and Format in AccessLogSetting.
    alsoKnownAs: [API_GW_STAGE_ACCESS_LOGGING_RULE, W69, CKV_AWS_76, AwsSolutions-APIG1]
  policyRule:
    if:
      anyOf:
        - allOf:
            - {field: type, equals: AWS::ApiGateway::Stage}
            - {field: properties.AccessLogSetting.DestinationArn, exists: false}
        - allOf:
            - {field: type, equals: AWS::ApiGateway::Deployment}
            - {field: properties.StageName, exists: true}
            - {field: properties.StageDescription.AccessLogSetting.DestinationArn, exists: false}
    then: {effect: audit}
tests:
  - name: no logs
    expect: fail
    document: {Resources: {Stage: {Type: AWS::ApiGateway::Stage}}}
  - name: a stage made by a deployment
    expect: fail
    document: {Resources: {Deployment: {Type: AWS::ApiGateway::Deployment, Properties: {StageName: live}}}}
  - name: logs to a group
    expect: pass
    document: {Resources: {Stage: {Type: AWS::ApiGateway::Stage, Properties: {AccessLogSetting: {DestinationArn: arn:aws:logs:eu-west-1:111122223333:log-group:app, Format: "$context.requestId"}}}}}
