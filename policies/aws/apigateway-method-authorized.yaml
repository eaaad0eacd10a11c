name: apigateway-method-authorized
properties:
  displayName: An API method must authorize its callers
  description: Anyone who finds the URL can call a method without authorization. An API key only meters use.
  mode: All
  metadata:
    severity: medium
    fix: Set AuthorizationType to AWS_IAM, COGNITO_USER_POOLS or CUSTOM.
    alsoKnownAs: [API_GW_METHOD_AUTHORIZATION_TYPE_RULE, W59, CKV_AWS_59, AwsSolutions-APIG4]
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::ApiGateway::Method}
        - {field: properties.HttpMethod, notEquals: OPTIONS}
        - anyOf:
            - {field: properties.AuthorizationType, exists: false}
            - {field: properties.AuthorizationType, equals: NONE}
    then: {effect: deny}
tests:
  - name: open to all
    expect: fail
    document: {Resources: {Method: {Type: AWS::ApiGateway::Method, Properties: {HttpMethod: GET, AuthorizationType: NONE}}}}
  - name: IAM
    expect: pass
    document: {Resources: {Method: {Type: AWS::ApiGateway::Method, Properties: {HttpMethod: GET, AuthorizationType: AWS_IAM}}}}
  - name: a CORS preflight
    expect: pass
    document: {Resources: {Method: {Type: AWS::ApiGateway::Method, Properties: {HttpMethod: OPTIONS, AuthorizationType: NONE}}}}
