name: rds-not-public
properties:
  displayName: A database must not have a public address
  description: With a public address, one loose security group rule is all that stands between the data and the internet.
  mode: All
  metadata:
    severity: high
    recommended: true
    fix: Set PubliclyAccessible to false.
  policyRule:
    if:
      allOf:
        - {field: type, in: [AWS::RDS::DBInstance, AWS::RDS::DBCluster]}
        - {field: properties.PubliclyAccessible, equals: true}
    then: {effect: deny}
tests:
  - name: public
    expect: fail
    document: {Resources: {D: {Type: AWS::RDS::DBInstance, Properties: {PubliclyAccessible: "true"}}}}
  - name: private
    expect: pass
    document: {Resources: {D: {Type: AWS::RDS::DBInstance, Properties: {PubliclyAccessible: false}}}}
