name: glue-no-plaintext-password
properties:
  displayName: A Glue connection's password must not be written in the template
  description: Anyone who can read the repository or the stack's template can sign in to the data store. A parameter's default is as exposed, even with NoEcho.
  mode: All
  metadata:
    severity: high
    recommended: true
    fix: Set SECRET_ID in ConnectionProperties. Change the value that was exposed.
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::Glue::Connection}
        - {field: properties.ConnectionInput.ConnectionProperties.PASSWORD, written: true}
    then: {effect: deny}
tests:
  - name: ConnectionInput.ConnectionProperties.PASSWORD of Glue::Connection
    expect: fail
    document:
      Resources:
        Connection: {Type: AWS::Glue::Connection, Properties: {ConnectionInput: {ConnectionProperties: {PASSWORD: example-value}}}}
  - name: the default of a parameter
    expect: fail
    document:
      Parameters:
        Value: {Type: String, NoEcho: true, Default: example-value}
      Resources:
        Connection: {Type: AWS::Glue::Connection, Properties: {ConnectionInput: {ConnectionProperties: {PASSWORD: {Ref: Value}}}}}
  - name: a parameter with no default
    expect: pass
    document:
      Parameters:
        Value: {Type: String, NoEcho: true}
      Resources:
        Connection: {Type: AWS::Glue::Connection, Properties: {ConnectionInput: {ConnectionProperties: {PASSWORD: {Ref: Value}}}}}
  - name: a dynamic reference
    expect: pass
    document:
      Resources:
        Connection: {Type: AWS::Glue::Connection, Properties: {ConnectionInput: {ConnectionProperties: {PASSWORD: "{{resolve:secretsmanager:app}}"}}}}
