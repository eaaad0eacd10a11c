name: ec2-no-default-route-to-gateway
properties:
  displayName: A route must not send all traffic to an internet gateway
  description: Such a route makes its subnets public, so anything in them with a public address can be reached.
  mode: All
  metadata:
    severity: low
    fix: Route through a NAT gateway, or narrow the destination. Suppress the finding for subnets that are meant to be public.
    alsoKnownAs: [NO_UNRESTRICTED_ROUTE_TO_IGW]
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::EC2::Route}
        - {field: properties.GatewayId, exists: true}
        - anyOf:
            - {field: properties.DestinationCidrBlock, coversInternet: true}
            - {field: properties.DestinationIpv6CidrBlock, coversInternet: true}
    then: {effect: audit}
tests:
  - name: all of IPv4
    expect: fail
    document: {Resources: {Route: {Type: AWS::EC2::Route, Properties: {GatewayId: {Ref: Internet}, DestinationCidrBlock: "0.0.0.0/0"}}}}
  - name: all of IPv6
    expect: fail
    document: {Resources: {Route: {Type: AWS::EC2::Route, Properties: {GatewayId: {Ref: Internet}, DestinationIpv6CidrBlock: "::/0"}}}}
  - name: through NAT
    expect: pass
    document: {Resources: {Route: {Type: AWS::EC2::Route, Properties: {NatGatewayId: {Ref: Nat}, DestinationCidrBlock: "0.0.0.0/0"}}}}
  - name: half of all addresses
    expect: fail
    document: {Resources: {Route: {Type: AWS::EC2::Route, Properties: {GatewayId: igw-1, DestinationCidrBlock: 0.0.0.0/1}}}}
