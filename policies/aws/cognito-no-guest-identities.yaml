name: cognito-no-guest-identities
properties:
  displayName: An identity pool must not admit guests
  description: Anyone who knows the id of the pool gets AWS credentials for its unauthenticated role.
  mode: All
  metadata:
    severity: medium
    fix: Set AllowUnauthenticatedIdentities to false.
    alsoKnownAs: [COGNITO_ALLOW_UNAUTHENTICATED_IDENTITIES_RULE, W57, AwsSolutions-COG7]
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::Cognito::IdentityPool}
        - {field: properties.AllowUnauthenticatedIdentities, equals: true}
    then: {effect: deny}
tests:
  - name: guests allowed
    expect: fail
    document: {Resources: {IdentityPool: {Type: AWS::Cognito::IdentityPool, Properties: {AllowUnauthenticatedIdentities: true}}}}
  - name: guests refused
    expect: pass
    document: {Resources: {IdentityPool: {Type: AWS::Cognito::IdentityPool, Properties: {AllowUnauthenticatedIdentities: false}}}}
