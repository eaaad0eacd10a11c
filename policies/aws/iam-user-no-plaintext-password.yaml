name: iam-user-no-plaintext-password
properties:
  displayName: A user's console password must not be written in the template
  description: Anyone who can read the repository or the stack's template can sign in to the console as that user. A parameter's default is as exposed, even with NoEcho.
  mode: All
  metadata:
    severity: high
    recommended: true
    fix: Use a dynamic reference to Secrets Manager, or a NoEcho parameter with no default. Change the value that was exposed.
    alsoKnownAs: [F51]
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::IAM::User}
        - {field: properties.LoginProfile.Password, written: true}
    then: {effect: deny}
tests:
  - name: LoginProfile.Password of IAM::User
    expect: fail
    document: {Resources: {User: {Type: AWS::IAM::User, Properties: {LoginProfile: {Password: example-value}}}}}
  - name: the default of a parameter
    expect: fail
    document:
      Parameters:
        Value: {Type: String, NoEcho: true, Default: example-value}
      Resources:
        User: {Type: AWS::IAM::User, Properties: {LoginProfile: {Password: {Ref: Value}}}}
  - name: a parameter with no default
    expect: pass
    document:
      Parameters:
        Value: {Type: String, NoEcho: true}
      Resources:
        User: {Type: AWS::IAM::User, Properties: {LoginProfile: {Password: {Ref: Value}}}}
  - name: a dynamic reference
    expect: pass
    document: {Resources: {User: {Type: AWS::IAM::User, Properties: {LoginProfile: {Password: "{{resolve:secretsmanager:app}}"}}}}}
