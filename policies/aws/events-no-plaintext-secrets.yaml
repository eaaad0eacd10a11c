name: events-no-plaintext-secrets
properties:
  displayName: An EventBridge connection's credentials must not be written in the template
  description: Anyone who can read the repository or the stack's template can call the API that it connects to. A parameter's default is as exposed, even with NoEcho.
  mode: All
  metadata:
    severity: high
    recommended: true
    fix: Use a dynamic reference to Secrets Manager, or a NoEcho parameter with no default. Change the value that was exposed.
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::Events::Connection}
        - anyOf:
            - {field: properties.AuthParameters.ApiKeyAuthParameters.ApiKeyValue, written: true}
            - {field: properties.AuthParameters.BasicAuthParameters.Password, written: true}
            - {field: properties.AuthParameters.OAuthParameters.ClientParameters.ClientSecret, written: true}
    then: {effect: deny}
tests:
  - name: AuthParameters.ApiKeyAuthParameters.ApiKeyValue of Events::Connection
    expect: fail
    document:
      Resources:
        Connection: {Type: AWS::Events::Connection, Properties: {AuthParameters: {ApiKeyAuthParameters: {ApiKeyValue: example-value}}}}
  - name: AuthParameters.BasicAuthParameters.Password of Events::Connection
    expect: fail
    document:
      Resources:
        Connection: {Type: AWS::Events::Connection, Properties: {AuthParameters: {BasicAuthParameters: {Password: example-value}}}}
  - name: AuthParameters.OAuthParameters.ClientParameters.ClientSecret of Events::Connection
    expect: fail
    document:
      Resources:
        Connection: {Type: AWS::Events::Connection, Properties: {AuthParameters: {OAuthParameters: {ClientParameters: {ClientSecret: example-value}}}}}
  - name: the default of a parameter
    expect: fail
    document:
      Parameters:
        Value: {Type: String, NoEcho: true, Default: example-value}
      Resources:
        Connection: {Type: AWS::Events::Connection, Properties: {AuthParameters: {ApiKeyAuthParameters: {ApiKeyValue: {Ref: Value}}}}}
  - name: a parameter with no default
    expect: pass
    document:
      Parameters:
        Value: {Type: String, NoEcho: true}
      Resources:
        Connection: {Type: AWS::Events::Connection, Properties: {AuthParameters: {ApiKeyAuthParameters: {ApiKeyValue: {Ref: Value}}}}}
  - name: a dynamic reference
    expect: pass
    document:
      Resources:
        Connection: {Type: AWS::Events::Connection, Properties: {AuthParameters: {ApiKeyAuthParameters: {ApiKeyValue: "{{resolve:secretsmanager:app}}"}}}}
