name: s3-tls-only
properties:
  displayName: A bucket must refuse requests without TLS
  description: S3 answers plain HTTP unless the bucket's policy denies it. A policy for a bucket that is defined elsewhere is judged on its own.
  mode: All
  metadata:
    severity: medium
    fix: In the bucket policy, deny s3:* to everyone, on the bucket and its objects, when aws:SecureTransport is false.
    alsoKnownAs: [S3_BUCKET_SSL_REQUESTS_ONLY, AwsSolutions-S10]
  policyRule:
    if:
      anyOf:
        - allOf:
            - {field: type, equals: AWS::S3::Bucket}
            - count:
                linked: AWS::S3::BucketPolicy
                from: properties.Bucket
                where:
                  count:
                    field: "properties.PolicyDocument.Statement[*]"
                    where:
                      allOf:
                        - {field: "properties.PolicyDocument.Statement[*].Effect", equals: Deny}
                        - {field: "properties.PolicyDocument.Statement[*]", appliesWhen: {"aws:SecureTransport": false, "aws:PrincipalIsAWSService": false}}
                        - {field: "properties.PolicyDocument.Statement[*]", coversPrincipal: "*"}
                        - {field: "properties.PolicyDocument.Statement[*]", coversAction: "s3:*"}
                        - count:
                            field: "properties.PolicyDocument.Statement[*].Resource[*]"
                            where: {field: "properties.PolicyDocument.Statement[*].Resource[*]", contains: "*"}
                          greater: 0
                  greater: 0
              equals: 0
        - allOf:
            - {field: type, equals: AWS::S3::BucketPolicy}
            - count: {linked: AWS::S3::Bucket, to: properties.Bucket}
              equals: 0
            - count:
                field: "properties.PolicyDocument.Statement[*]"
                where:
                  allOf:
                    - {field: "properties.PolicyDocument.Statement[*].Effect", equals: Deny}
                    - {field: "properties.PolicyDocument.Statement[*]", appliesWhen: {"aws:SecureTransport": false, "aws:PrincipalIsAWSService": false}}
                    - {field: "properties.PolicyDocument.Statement[*]", coversPrincipal: "*"}
                    - {field: "properties.PolicyDocument.Statement[*]", coversAction: "s3:*"}
                    - count:
                        field: "properties.PolicyDocument.Statement[*].Resource[*]"
                        where: {field: "properties.PolicyDocument.Statement[*].Resource[*]", contains: "*"}
                      greater: 0
              equals: 0
    then: {effect: deny}
tests:
  - name: no policy
    expect: fail
    document: {Resources: {Bucket: {Type: AWS::S3::Bucket}}}
  - name: only uploads are covered
    expect: fail
    document:
      Resources:
        Data: {Type: AWS::S3::Bucket, Properties: {BucketName: data}}
        Policy: {Type: AWS::S3::BucketPolicy, Properties: {Bucket: {Ref: Data}, PolicyDocument: {Statement: [{Effect: Deny, Principal: "*", Action: "s3:PutObject", Resource: "arn:aws:s3:::data/*", Condition: {Bool: {"aws:SecureTransport": false}}}]}}}
  - name: a policy for a bucket elsewhere
    expect: fail
    document:
      Resources:
        BucketPolicy: {Type: AWS::S3::BucketPolicy, Properties: {Bucket: reports, PolicyDocument: {Statement: [{Effect: Allow, Principal: {AWS: "arn:aws:iam::111122223333:root"}, Action: "s3:GetObject", Resource: "arn:aws:s3:::reports/*"}]}}}
  - name: denied
    expect: pass
    document:
      Resources:
        Data: {Type: AWS::S3::Bucket, Properties: {BucketName: data}}
        Policy: {Type: AWS::S3::BucketPolicy, Properties: {Bucket: {Ref: Data}, PolicyDocument: {Statement: [{Effect: Deny, Principal: "*", Action: "s3:*", Resource: "arn:aws:s3:::data/*", Condition: {Bool: {"aws:SecureTransport": false}}}]}}}
  - name: the key in lower case
    expect: pass
    document: {Resources: {Data: {Type: AWS::S3::Bucket}, Policy: {Type: AWS::S3::BucketPolicy, Properties: {Bucket: {Ref: Data}, PolicyDocument: {Statement: [{Effect: Deny, Principal: "*", Action: "s3:*", Resource: {"Fn::Sub": "${Data.Arn}/*"}, Condition: {Bool: {"aws:securetransport": "false"}}}]}}}}}
  - name: AWS's own services are spared
    expect: pass
    document: {Resources: {Data: {Type: AWS::S3::Bucket}, Policy: {Type: AWS::S3::BucketPolicy, Properties: {Bucket: {Ref: Data}, PolicyDocument: {Statement: [{Effect: Deny, Principal: "*", Action: "s3:*", Resource: {"Fn::Sub": "${Data.Arn}/*"}, Condition: {Bool: {"aws:SecureTransport": false, "aws:PrincipalIsAWSService": false}}}]}}}}}
  - name: denied only from one network
    expect: fail
    document: {Resources: {Data: {Type: AWS::S3::Bucket}, Policy: {Type: AWS::S3::BucketPolicy, Properties: {Bucket: {Ref: Data}, PolicyDocument: {Statement: [{Effect: Deny, Principal: "*", Action: "s3:*", Resource: {"Fn::Sub": "${Data.Arn}/*"}, Condition: {Bool: {"aws:SecureTransport": false}, IpAddress: {"aws:SourceIp": 203.0.113.0/24}}}]}}}}}
