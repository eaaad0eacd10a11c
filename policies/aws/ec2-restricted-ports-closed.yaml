name: ec2-restricted-ports-closed
properties:
  displayName: An ingress rule must not open FTP, MySQL, RDP or mSQL ports
  description: Ports 20, 21, 3306, 3389 and 4333 are common targets for password guessing, from inside a network too.
  mode: All
  metadata:
    severity: medium
    fix: Remove the rule, or narrow its range to leave these ports out.
    alsoKnownAs: [RESTRICTED_INCOMING_TRAFFIC]
  policyRule:
    if:
      anyOf:
        - allOf:
            - {field: type, equals: AWS::EC2::SecurityGroup}
            - count:
                field: properties.SecurityGroupIngress[*]
                where:
                  anyOf:
                    - {field: "properties.SecurityGroupIngress[*].IpProtocol", protocol: "-1"}
                    - allOf:
                        - {field: "properties.SecurityGroupIngress[*].IpProtocol", protocol: [tcp, udp]}
                        - count:
                            value: [20, 21, 3306, 3389, 4333]
                            name: port
                            where:
                              allOf:
                                - {field: "properties.SecurityGroupIngress[*].FromPort", lessOrEquals: "[current('port')]"}
                                - {field: "properties.SecurityGroupIngress[*].ToPort", greaterOrEquals: "[current('port')]"}
                          greater: 0
              greater: 0
        - allOf:
            - {field: type, equals: AWS::EC2::SecurityGroupIngress}
            - anyOf:
                - {field: properties.IpProtocol, protocol: "-1"}
                - allOf:
                    - {field: properties.IpProtocol, protocol: [tcp, udp]}
                    - count:
                        value: [20, 21, 3306, 3389, 4333]
                        name: port
                        where:
                          allOf:
                            - {field: properties.FromPort, lessOrEquals: "[current('port')]"}
                            - {field: properties.ToPort, greaterOrEquals: "[current('port')]"}
                      greater: 0
    then: {effect: deny}
tests:
  - name: a range that holds port 3306
    expect: fail
    document: {Resources: {SecurityGroup: {Type: AWS::EC2::SecurityGroup, Properties: {SecurityGroupIngress: [{IpProtocol: tcp, FromPort: 3000, ToPort: 3310, CidrIp: 10.0.0.0/16}]}}}}
  - name: a separate ingress rule
    expect: fail
    document: {Resources: {SecurityGroupIngress: {Type: AWS::EC2::SecurityGroupIngress, Properties: {IpProtocol: tcp, FromPort: 3000, ToPort: 3310, CidrIp: 10.0.0.0/16}}}}
  - name: HTTPS
    expect: pass
    document: {Resources: {SecurityGroup: {Type: AWS::EC2::SecurityGroup, Properties: {SecurityGroupIngress: [{IpProtocol: tcp, FromPort: 443, ToPort: 443, CidrIp: 10.0.0.0/16}]}}}}
  - name: UDP by number
    expect: fail
    document: {Resources: {SecurityGroupIngress: {Type: AWS::EC2::SecurityGroupIngress, Properties: {IpProtocol: 17, FromPort: 3389, ToPort: 3389, CidrIp: 10.0.0.0/16}}}}
