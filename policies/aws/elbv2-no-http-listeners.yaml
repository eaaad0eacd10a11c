name: elbv2-no-http-listeners
properties:
  displayName: A listener must not use plain HTTP
  description: Anyone on the path can read and change HTTP traffic, including the request that a redirect answers.
  mode: All
  metadata:
    severity: medium
    fix: Set Protocol to HTTPS and add a certificate.
    alsoKnownAs: [ELBV2_LISTENER_PROTOCOL_RULE, W56, CKV_AWS_2]
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::ElasticLoadBalancingV2::Listener}
        - {field: properties.Protocol, equals: HTTP}
    then: {effect: deny}
tests:
  - name: HTTP
    expect: fail
    document: {Resources: {Listener: {Type: AWS::ElasticLoadBalancingV2::Listener, Properties: {Protocol: HTTP}}}}
  - name: HTTPS
    expect: pass
    document: {Resources: {Listener: {Type: AWS::ElasticLoadBalancingV2::Listener, Properties: {Protocol: HTTPS}}}}
