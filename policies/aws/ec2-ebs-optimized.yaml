name: ec2-ebs-optimized
properties:
  displayName: An instance must be EBS-optimized
  description: On older instance types, disk traffic otherwise competes with the network for bandwidth.
  mode: All
  metadata:
    severity: low
    fix: Set EbsOptimized to true.
    alsoKnownAs: [EBS_OPTIMIZED_INSTANCE]
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::EC2::Instance}
        - {field: properties.EbsOptimized, notEquals: true}
    then: {effect: audit}
tests:
  - name: the setting is left out
    expect: fail
    document: {Resources: {Instance: {Type: AWS::EC2::Instance}}}
  - name: switched off
    expect: fail
    document: {Resources: {Instance: {Type: AWS::EC2::Instance, Properties: {EbsOptimized: false}}}}
  - name: switched on
    expect: pass
    document: {Resources: {Instance: {Type: AWS::EC2::Instance, Properties: {EbsOptimized: true}}}}
