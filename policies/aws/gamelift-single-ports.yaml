name: gamelift-single-ports
properties:
  displayName: A fleet must not open a range of ports
  description: A range also exposes ports on which no game server listens.
  mode: All
  metadata:
    severity: low
    fix: Write an entry of EC2InboundPermissions for each port, with FromPort equal to ToPort.
    alsoKnownAs: [GAMELIFT_FLEET_INBOUND_PORT_RANGE_RULE, W65]
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::GameLift::Fleet}
        - count:
            field: properties.EC2InboundPermissions[*]
            where: {field: "properties.EC2InboundPermissions[*].FromPort", notEquals: "[current('properties.EC2InboundPermissions[*].ToPort')]"}
          greater: 0
    then: {effect: audit}
tests:
  - name: a range
    expect: fail
    document: {Resources: {Fleet: {Type: AWS::GameLift::Fleet, Properties: {EC2InboundPermissions: [{FromPort: 7000, ToPort: 8000}]}}}}
  - name: one port
    expect: pass
    document: {Resources: {Fleet: {Type: AWS::GameLift::Fleet, Properties: {EC2InboundPermissions: [{FromPort: 7777, ToPort: 7777}]}}}}
