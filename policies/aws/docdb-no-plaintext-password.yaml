name: docdb-no-plaintext-password
properties:
  displayName: A DocumentDB cluster's password must not be written in the template
  description: Anyone who can read the repository or the stack's template can sign in as its administrator. A parameter's default is as exposed, even with NoEcho.
  mode: All
  metadata:
    severity: high
    recommended: true
    fix: Use a dynamic reference to Secrets Manager, or a NoEcho parameter with no default. Change the value that was exposed.
    alsoKnownAs: [F70]
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::DocDB::DBCluster}
        - {field: properties.MasterUserPassword, written: true}
    then: {effect: deny}
tests:
  - name: MasterUserPassword of DocDB::DBCluster
    expect: fail
    document: {Resources: {DBCluster: {Type: AWS::DocDB::DBCluster, Properties: {MasterUserPassword: example-value}}}}
  - name: the default of a parameter
    expect: fail
    document:
      Parameters:
        Value: {Type: String, NoEcho: true, Default: example-value}
      Resources:
        DBCluster: {Type: AWS::DocDB::DBCluster, Properties: {MasterUserPassword: {Ref: Value}}}
  - name: a parameter with no default
    expect: pass
    document:
      Parameters:
        Value: {Type: String, NoEcho: true}
      Resources:
        DBCluster: {Type: AWS::DocDB::DBCluster, Properties: {MasterUserPassword: {Ref: Value}}}
  - name: a dynamic reference
    expect: pass
    document: {Resources: {DBCluster: {Type: AWS::DocDB::DBCluster, Properties: {MasterUserPassword: "{{resolve:secretsmanager:app}}"}}}}
