name: terraform-elbv2-no-http-listeners
properties:
  displayName: A listener must not serve plain HTTP
  description: Cookies and passwords cross the network in the clear.
  mode: All
  metadata:
    severity: medium
    fix: Use HTTPS, or make the default action a redirect to it.
    alsoKnownAs: [CKV_AWS_2]
  policyRule:
    if:
      allOf:
        - {field: type, in: [aws_lb_listener, aws_alb_listener]}
        - anyOf:
            - {field: properties.protocol, equals: HTTP}
            - allOf:
                - {field: properties.protocol, equals: ""}
                - {field: properties.port, exists: true}
                - {field: properties.certificate_arn, exists: false}
        - count:
            field: "properties.default_action[*]"
            where:
              allOf:
                - {field: "properties.default_action[*].type", equals: redirect}
                - {field: "properties.default_action[*].redirect.protocol", equals: HTTPS}
          equals: 0
    then: {effect: deny}
tests:
  - name: forwards HTTP
    expect: fail
    document: {resource: {aws_lb_listener: {main: {protocol: HTTP, default_action: [{type: forward}]}}}}
  - name: the default protocol
    expect: fail
    document: {resource: {aws_lb_listener: {main: {port: 80, default_action: [{type: forward}]}}}}
  - name: redirects
    expect: pass
    document: {resource: {aws_lb_listener: {main: {protocol: HTTP, default_action: [{type: redirect, redirect: {protocol: HTTPS}}]}}}}
  - name: HTTPS
    expect: pass
    document: {resource: {aws_lb_listener: {main: {protocol: HTTPS}}}}
