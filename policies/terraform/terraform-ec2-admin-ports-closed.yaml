name: terraform-ec2-admin-ports-closed
properties:
  displayName: SSH and RDP must not be open to the internet
  description: Every public address is scanned for these ports within minutes, and passwords are guessed from then on.
  mode: All
  metadata:
    severity: high
    recommended: true
    fix: Allow only your own address ranges, or use Session Manager and remove the rule.
    alsoKnownAs: [CKV_AWS_24, CKV_AWS_25]
  policyRule:
    if:
      anyOf:
        - allOf:
            - {field: type, in: [aws_security_group, aws_default_security_group]}
            - count:
                field: "properties.ingress[*]"
                where:
                  allOf:
                    - anyOf:
                        - {field: "properties.ingress[*].cidr_blocks", coversInternet: true}
                        - {field: "properties.ingress[*].ipv6_cidr_blocks", coversInternet: true}
                    - anyOf:
                        - {field: "properties.ingress[*].protocol", protocol: "-1", alsoKnownAs: [CKV_AWS_24, CKV_AWS_25]}
                        - allOf:
                            - {field: "properties.ingress[*].protocol", protocol: tcp}
                            - anyOf:
                                - allOf:
                                    - {field: "properties.ingress[*].from_port", lessOrEquals: 22, alsoKnownAs: CKV_AWS_24}
                                    - {field: "properties.ingress[*].to_port", greaterOrEquals: 22}
                                - allOf:
                                    - {field: "properties.ingress[*].from_port", lessOrEquals: 3389, alsoKnownAs: CKV_AWS_25}
                                    - {field: "properties.ingress[*].to_port", greaterOrEquals: 3389}
                        # RDP listens on UDP too.
                        - allOf:
                            - {field: "properties.ingress[*].protocol", protocol: udp, alsoKnownAs: CKV_AWS_25}
                            - {field: "properties.ingress[*].from_port", lessOrEquals: 3389}
                            - {field: "properties.ingress[*].to_port", greaterOrEquals: 3389}
              greater: 0
        - allOf:
            - {field: type, equals: aws_security_group_rule}
            - {field: properties.type, equals: ingress}
            - anyOf:
                - {field: properties.cidr_blocks, coversInternet: true}
                - {field: properties.ipv6_cidr_blocks, coversInternet: true}
            - anyOf:
                - {field: properties.protocol, protocol: "-1", alsoKnownAs: [CKV_AWS_24, CKV_AWS_25]}
                - allOf:
                    - {field: properties.protocol, protocol: tcp}
                    - anyOf:
                        - allOf:
                            - {field: properties.from_port, lessOrEquals: 22, alsoKnownAs: CKV_AWS_24}
                            - {field: properties.to_port, greaterOrEquals: 22}
                        - allOf:
                            - {field: properties.from_port, lessOrEquals: 3389, alsoKnownAs: CKV_AWS_25}
                            - {field: properties.to_port, greaterOrEquals: 3389}
                # RDP listens on UDP too.
                - allOf:
                    - {field: properties.protocol, protocol: udp, alsoKnownAs: CKV_AWS_25}
                    - {field: properties.from_port, lessOrEquals: 3389}
                    - {field: properties.to_port, greaterOrEquals: 3389}
        - allOf:
            - {field: type, equals: aws_vpc_security_group_ingress_rule}
            - anyOf:
                - {field: properties.cidr_ipv4, coversInternet: true}
                - {field: properties.cidr_ipv6, coversInternet: true}
            - anyOf:
                - {field: properties.ip_protocol, protocol: "-1", alsoKnownAs: [CKV_AWS_24, CKV_AWS_25]}
                - allOf:
                    - {field: properties.ip_protocol, protocol: tcp}
                    - anyOf:
                        - allOf:
                            - {field: properties.from_port, lessOrEquals: 22, alsoKnownAs: CKV_AWS_24}
                            - {field: properties.to_port, greaterOrEquals: 22}
                        - allOf:
                            - {field: properties.from_port, lessOrEquals: 3389, alsoKnownAs: CKV_AWS_25}
                            - {field: properties.to_port, greaterOrEquals: 3389}
                # RDP listens on UDP too.
                - allOf:
                    - {field: properties.ip_protocol, protocol: udp, alsoKnownAs: CKV_AWS_25}
                    - {field: properties.from_port, lessOrEquals: 3389}
                    - {field: properties.to_port, greaterOrEquals: 3389}
    then: {effect: deny}
tests:
  - name: an inline rule
    expect: fail
    document: {resource: {aws_security_group: {main: {ingress: [{protocol: tcp, from_port: 22, to_port: 22, cidr_blocks: ["0.0.0.0/0"]}]}}}}
  - name: a range, over IPv6
    expect: fail
    document: {resource: {aws_security_group: {main: {ingress: [{protocol: tcp, from_port: 0, to_port: 65535, ipv6_cidr_blocks: ["::/0"]}]}}}}
  - name: a separate rule
    expect: fail
    document: {resource: {aws_security_group_rule: {main: {type: ingress, protocol: tcp, from_port: 22, to_port: 22, cidr_blocks: ["0.0.0.0/0"]}}}}
  - name: a VPC rule for every protocol
    expect: fail
    document: {resource: {aws_vpc_security_group_ingress_rule: {main: {ip_protocol: "-1", cidr_ipv4: "0.0.0.0/0"}}}}
  - name: only HTTPS is open
    expect: pass
    document: {resource: {aws_security_group: {main: {ingress: [{protocol: tcp, from_port: 443, to_port: 443, cidr_blocks: ["0.0.0.0/0"]}, {protocol: tcp, from_port: 22, to_port: 22, cidr_blocks: ["10.0.0.0/8"]}]}}}}
  - name: egress
    expect: pass
    document: {resource: {aws_security_group_rule: {main: {type: egress, protocol: tcp, from_port: 0, to_port: 65535, cidr_blocks: ["0.0.0.0/0"]}}}}
  - name: a VPC rule for a private range
    expect: pass
    document: {resource: {aws_vpc_security_group_ingress_rule: {main: {ip_protocol: tcp, from_port: 22, to_port: 22, cidr_ipv4: "10.0.0.0/8"}}}}
  - name: the internet in two halves
    expect: fail
    document: {resource: {aws_security_group: {main: {ingress: [{protocol: tcp, from_port: 3389, to_port: 3389, cidr_blocks: [0.0.0.0/1, 128.0.0.0/1]}]}}}}
  - name: another spelling of every IPv6 address
    expect: fail
    document: {resource: {aws_vpc_security_group_ingress_rule: {main: {ip_protocol: tcp, from_port: 3389, to_port: 3389, cidr_ipv6: "::0/0"}}}}
  - name: RDP over UDP
    expect: fail
    document: {resource: {aws_security_group: {main: {ingress: [{protocol: udp, from_port: 3389, to_port: 3389, cidr_blocks: [0.0.0.0/0]}]}}}}
  - name: a separate rule for RDP over UDP
    expect: fail
    document: {resource: {aws_security_group_rule: {main: {type: ingress, protocol: "17", from_port: 3389, to_port: 3389, cidr_blocks: [0.0.0.0/0]}}}}
  - name: a VPC rule for RDP over UDP
    expect: fail
    document: {resource: {aws_vpc_security_group_ingress_rule: {main: {ip_protocol: UDP, from_port: 3389, to_port: 3389, cidr_ipv4: 0.0.0.0/0}}}}
