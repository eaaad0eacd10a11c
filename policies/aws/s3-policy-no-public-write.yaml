name: s3-policy-no-public-write
properties:
  displayName: A bucket policy must not let everyone write without a condition
  description: Anyone could then replace or delete the objects, or store their own at your expense.
  mode: All
  metadata:
    severity: high
    recommended: true
    fix: Name who may write in Principal, and use presigned URLs for uploads.
    alsoKnownAs: [F16, CKV_AWS_70]
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::S3::BucketPolicy}
        - count:
            field: "properties.PolicyDocument.Statement[*]"
            where:
              allOf:
                - {field: "properties.PolicyDocument.Statement[*].Effect", equals: Allow}
                - {field: "properties.PolicyDocument.Statement[*].Condition", exists: false}
                - anyOf:
                    - {field: "properties.PolicyDocument.Statement[*].Principal", equals: "*"}
                    - count:
                        field: "properties.PolicyDocument.Statement[*].Principal.AWS[*]"
                        where: {field: "properties.PolicyDocument.Statement[*].Principal.AWS[*]", equals: "*"}
                      greater: 0
                - count:
                    field: "properties.PolicyDocument.Statement[*].Action[*]"
                    where: {field: "properties.PolicyDocument.Statement[*].Action[*]", regex: '(?i)^(\*|s3:(\*|Put|Delete))'}
                  greater: 0
          greater: 0
    then: {effect: deny}
tests:
  - name: public uploads
    expect: fail
    document:
      Resources:
        BucketPolicy: {Type: AWS::S3::BucketPolicy, Properties: {PolicyDocument: {Statement: [{Effect: Allow, Principal: "*", Action: ["s3:GetObject", "s3:PutObject"]}]}}}
  - name: a public website
    expect: pass
    document:
      Resources:
        BucketPolicy: {Type: AWS::S3::BucketPolicy, Properties: {PolicyDocument: {Statement: [{Effect: Allow, Principal: "*", Action: "s3:GetObject"}]}}}
