name: apigateway-domain-modern-tls
properties:
  displayName: An API domain name must require TLS 1.2 or later
  description: TLS 1.0 and 1.1 are deprecated and allow weak ciphers.
  mode: All
  metadata:
    severity: medium
    fix: Set SecurityPolicy to TLS_1_2 or a stricter policy.
    alsoKnownAs: [API_GW_DOMAIN_DENY_NON_TLS_TRAFFIC]
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::ApiGateway::DomainName}
        - {field: properties.SecurityPolicy, notRegex: "^(TLS_1_2$|SecurityPolicy_TLS1[23]_)"}
    then: {effect: deny}
tests:
  - name: TLS 1.0
    expect: fail
    document: {Resources: {DomainName: {Type: AWS::ApiGateway::DomainName, Properties: {SecurityPolicy: TLS_1_0}}}}
  - name: TLS 1.2
    expect: pass
    document: {Resources: {DomainName: {Type: AWS::ApiGateway::DomainName, Properties: {SecurityPolicy: TLS_1_2}}}}
  - name: TLS 1.3
    expect: pass
    document: {Resources: {DomainName: {Type: AWS::ApiGateway::DomainName, Properties: {SecurityPolicy: SecurityPolicy_TLS13_1_3_2025_09}}}}
