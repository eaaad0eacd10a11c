name: autoscaling-no-public-ip
properties:
  displayName: A launch configuration must refuse public IP addresses
  description: Unless it does, its instances get a public address in any subnet that hands them out.
  mode: All
  metadata:
    severity: medium
    fix: Set AssociatePublicIpAddress to false.
    alsoKnownAs: [AUTOSCALING_LAUNCH_CONFIG_PUBLIC_IP_DISABLED]
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::AutoScaling::LaunchConfiguration}
        - {field: properties.AssociatePublicIpAddress, notEquals: false}
    then: {effect: deny}
tests:
  - name: left to the subnet
    expect: fail
    document: {Resources: {LaunchConfiguration: {Type: AWS::AutoScaling::LaunchConfiguration}}}
  - name: refused
    expect: pass
    document: {Resources: {LaunchConfiguration: {Type: AWS::AutoScaling::LaunchConfiguration, Properties: {AssociatePublicIpAddress: false}}}}
