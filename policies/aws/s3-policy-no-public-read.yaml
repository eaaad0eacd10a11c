name: s3-policy-no-public-read
properties:
  displayName: A bucket policy must not let everyone read
  description: Anyone who learns the name of the bucket can then list or download what is in it.
  mode: All
  metadata:
    severity: high
    recommended: true
    fix: Name who may read in Principal, or add a condition on aws:PrincipalOrgID or aws:SourceVpce. Serve a website through CloudFront with an origin access control.
    alsoKnownAs: [F16, CKV_AWS_70]
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::S3::BucketPolicy}
        - {field: properties.PolicyDocument, allowsEveryone: ["s3:Get*", "s3:List*"]}
    then: {effect: deny}
tests:
  - name: a public website
    expect: fail
    document: {Resources: {BucketPolicy: {Type: AWS::S3::BucketPolicy, Properties: {PolicyDocument: {Statement: [{Effect: Allow, Principal: "*", Action: "s3:GetObject", Resource: "arn:aws:s3:::site/*"}]}}}}}
  - name: a referer, which anyone can send
    expect: fail
    document: {Resources: {BucketPolicy: {Type: AWS::S3::BucketPolicy, Properties: {PolicyDocument: {Statement: [{Effect: Allow, Principal: "*", Action: "s3:GetObject", Resource: "arn:aws:s3:::site/*", Condition: {StringLike: {"aws:Referer": "https://example.com/*"}}}]}}}}}
  - name: half the internet
    expect: fail
    document: {Resources: {BucketPolicy: {Type: AWS::S3::BucketPolicy, Properties: {PolicyDocument: {Statement: [{Effect: Allow, Principal: "*", Action: "s3:GetObject", Resource: "arn:aws:s3:::site/*", Condition: {IpAddress: {"aws:SourceIp": 0.0.0.0/1}}}]}}}}}
  - name: one office
    expect: pass
    document: {Resources: {BucketPolicy: {Type: AWS::S3::BucketPolicy, Properties: {PolicyDocument: {Statement: [{Effect: Allow, Principal: "*", Action: "s3:GetObject", Resource: "arn:aws:s3:::site/*", Condition: {IpAddress: {"aws:SourceIp": 203.0.113.0/24}}}]}}}}}
  - name: one organization
    expect: pass
    document: {Resources: {BucketPolicy: {Type: AWS::S3::BucketPolicy, Properties: {PolicyDocument: {Statement: [{Effect: Allow, Principal: "*", Action: "s3:GetObject", Resource: "arn:aws:s3:::site/*", Condition: {StringEquals: {"aws:PrincipalOrgID": o-a1b2c3d4e5}}}]}}}}}
  - name: CloudFront
    expect: pass
    document: {Resources: {BucketPolicy: {Type: AWS::S3::BucketPolicy, Properties: {PolicyDocument: {Statement: [{Effect: Allow, Principal: {Service: cloudfront.amazonaws.com}, Action: "s3:GetObject"}]}}}}}
  - name: a denial that leaves out anonymous callers
    expect: fail
    document: {Resources: {Policy: {Type: AWS::S3::BucketPolicy, Properties: {PolicyDocument: {Statement: [{Effect: Allow, Principal: "*", Action: "s3:GetObject", Resource: "*"}, {Effect: Deny, Principal: {Service: "*"}, Action: "s3:*", Resource: "*"}]}}}}}
