name: ssh-closed
properties:
  displayName: SSH must not be open to the internet
  policyRule:
    if:
      allOf:
        - field: type
          equals: aws_vpc_security_group_ingress_rule
        - field: properties.from_port
          lessOrEquals: 22
        - field: properties.to_port
          greaterOrEquals: 22
        - field: properties.cidr_ipv4
          equals: 0.0.0.0/0
    then:
      effect: deny
