name: ec2-egress-stated
properties:
  displayName: A security group must state its egress rules
  description: A group without any allows all outbound traffic.
  mode: All
  metadata:
    severity: low
    fix: List what the workload calls in SecurityGroupEgress.
    alsoKnownAs: [SECURITY_GROUP_MISSING_EGRESS_RULE, F1000]
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::EC2::SecurityGroup}
        - count: {field: "properties.SecurityGroupEgress[*]"}
          equals: 0
        - count: {linked: AWS::EC2::SecurityGroupEgress, from: properties.GroupId}
          equals: 0
    then: {effect: audit}
tests:
  - name: no rules
    expect: fail
    document: {Resources: {SecurityGroup: {Type: AWS::EC2::SecurityGroup}}}
  - name: an inline rule
    expect: pass
    document: {Resources: {SecurityGroup: {Type: AWS::EC2::SecurityGroup, Properties: {SecurityGroupEgress: [{IpProtocol: tcp, FromPort: 443, ToPort: 443, CidrIp: 10.0.0.0/16}]}}}}
  - name: a separate rule
    expect: pass
    document: {Resources: {SecurityGroup: {Type: AWS::EC2::SecurityGroup}, Out: {Type: AWS::EC2::SecurityGroupEgress, Properties: {GroupId: {Ref: SecurityGroup}, IpProtocol: tcp, FromPort: 443, ToPort: 443, CidrIp: 10.0.0.0/16}}}}
