name: elb-encrypted-listeners
properties:
  displayName: A classic load balancer must listen only on HTTPS or SSL
  description: Anyone on the path can read and change traffic that is not encrypted.
  mode: All
  metadata:
    severity: medium
    fix: Set Protocol to HTTPS or SSL in each listener, with a certificate.
    alsoKnownAs: [ELB_TLS_HTTPS_LISTENERS_ONLY, AwsSolutions-ELB5]
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::ElasticLoadBalancing::LoadBalancer}
        - count:
            field: properties.Listeners[*]
            where: {field: "properties.Listeners[*].Protocol", notIn: [HTTPS, SSL]}
          greater: 0
    then: {effect: deny}
tests:
  - name: TCP
    expect: fail
    document: {Resources: {LoadBalancer: {Type: AWS::ElasticLoadBalancing::LoadBalancer, Properties: {Listeners: [{Protocol: TCP}]}}}}
  - name: HTTPS
    expect: pass
    document: {Resources: {LoadBalancer: {Type: AWS::ElasticLoadBalancing::LoadBalancer, Properties: {Listeners: [{Protocol: HTTPS}]}}}}
