name: redshift-encrypted
properties:
  displayName: A Redshift cluster must state that it is encrypted
  description: Only clusters created since 2025 are encrypted by default. An older one, and its snapshots, stay in the clear until this is set.
  mode: All
  metadata:
    severity: medium
    fix: Set Encrypted to true.
    alsoKnownAs: [REDSHIFT_CLUSTER_CONFIGURATION_CHECK, F28, CKV_AWS_64, AwsSolutions-RS6]
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::Redshift::Cluster}
        - {field: properties.Encrypted, notEquals: true}
    then: {effect: deny}
tests:
  - name: not set
    expect: fail
    document: {Resources: {Cluster: {Type: AWS::Redshift::Cluster}}}
  - name: turned off
    expect: fail
    document: {Resources: {Cluster: {Type: AWS::Redshift::Cluster, Properties: {Encrypted: false}}}}
  - name: turned on
    expect: pass
    document: {Resources: {Cluster: {Type: AWS::Redshift::Cluster, Properties: {Encrypted: true}}}}
