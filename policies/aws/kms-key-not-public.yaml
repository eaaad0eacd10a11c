name: kms-key-not-public
properties:
  displayName: A key policy must not allow everyone without a condition
  description: Nothing then keeps strangers from using the key.
  mode: All
  metadata:
    severity: high
    recommended: true
    fix: Name who is allowed in Principal, or add a condition on aws:SourceArn or aws:PrincipalOrgID.
    alsoKnownAs: [F76, CKV_AWS_33]
  policyRule:
    if:
      allOf:
        - {field: type, in: [AWS::KMS::Key, AWS::KMS::ReplicaKey]}
        - count:
            field: "properties.KeyPolicy.Statement[*]"
            where:
              allOf:
                - {field: "properties.KeyPolicy.Statement[*].Effect", equals: Allow}
                - {field: "properties.KeyPolicy.Statement[*].Condition", exists: false}
                - anyOf:
                    - {field: "properties.KeyPolicy.Statement[*].Principal", equals: "*"}
                    - count:
                        field: "properties.KeyPolicy.Statement[*].Principal.AWS[*]"
                        where: {field: "properties.KeyPolicy.Statement[*].Principal.AWS[*]", equals: "*"}
                      greater: 0
          greater: 0
    then: {effect: deny}
tests:
  - name: everyone
    expect: fail
    document:
      Resources:
        Key: {Type: AWS::KMS::Key, Properties: {KeyPolicy: {Statement: [{Effect: Allow, Principal: "*", Action: "kms:Decrypt"}]}}}
  - name: every account
    expect: fail
    document:
      Resources:
        Key: {Type: AWS::KMS::Key, Properties: {KeyPolicy: {Statement: [{Effect: Allow, Principal: {AWS: ["*"]}, Action: "kms:Decrypt"}]}}}
  - name: one organization
    expect: pass
    document:
      Resources:
        Key: {Type: AWS::KMS::Key, Properties: {KeyPolicy: {Statement: [{Effect: Allow, Principal: "*", Action: "kms:Decrypt", Condition: {StringEquals: {"aws:PrincipalOrgID": o-a1b2c3d4e5}}}]}}}
