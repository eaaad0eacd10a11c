name: redshift-not-public
properties:
  displayName: A Redshift warehouse must not have a public address
  description: With a public address, one loose security group rule is all that stands between the data and the internet.
  mode: All
  metadata:
    severity: high
    recommended: true
    fix: Set PubliclyAccessible to false.
    alsoKnownAs: [REDSHIFT_CLUSTER_PUBLIC_ACCESS_CHECK, CKV_AWS_87, AwsSolutions-RS8]
  policyRule:
    if:
      allOf:
        - {field: type, in: [AWS::Redshift::Cluster, AWS::RedshiftServerless::Workgroup]}
        - {field: properties.PubliclyAccessible, equals: true}
    then: {effect: deny}
tests:
  - name: a cluster
    expect: fail
    document: {Resources: {Cluster: {Type: AWS::Redshift::Cluster, Properties: {PubliclyAccessible: true}}}}
  - name: a workgroup
    expect: fail
    document: {Resources: {Workgroup: {Type: AWS::RedshiftServerless::Workgroup, Properties: {PubliclyAccessible: true}}}}
  - name: private by default
    expect: pass
    document: {Resources: {Cluster: {Type: AWS::Redshift::Cluster}}}
