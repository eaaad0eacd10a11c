name: elasticsearch-in-vpc
properties:
  displayName: An Elasticsearch domain must be in a VPC
  description: Outside one its endpoint is on the internet, guarded only by its access policy.
  mode: All
  metadata:
    severity: medium
    fix: Set VPCOptions.SubnetIds to private subnets.
    alsoKnownAs: [ELASTICSEARCH_IN_VPC_ONLY, W90, AwsSolutions-OS1]
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::Elasticsearch::Domain}
        - {field: properties.VPCOptions.SubnetIds, exists: false}
    then: {effect: deny}
tests:
  - name: the setting is left out
    expect: fail
    document: {Resources: {Domain: {Type: AWS::Elasticsearch::Domain}}}
  - name: SubnetIds is set
    expect: pass
    document: {Resources: {Domain: {Type: AWS::Elasticsearch::Domain, Properties: {VPCOptions: {SubnetIds: [subnet-1]}}}}}
