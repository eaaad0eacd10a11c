name: terraform-s3-policy-not-public
properties:
  displayName: A bucket policy must not let everyone read or write
  description: Anyone who learns the name of the bucket can then download, replace or delete what is in it.
  mode: All
  metadata:
    severity: high
    recommended: true
    fix: Name who is allowed in Principal, or add a condition on aws:PrincipalOrgID or aws:SourceVpce. Serve a website through CloudFront with an origin access control.
    alsoKnownAs: [CKV_AWS_70]
  policyRule:
    if:
      allOf:
        - {field: type, in: [aws_s3_bucket_policy, aws_s3_bucket]}
        - {field: properties.policy, allowsEveryone: "s3:*"}
    then: {effect: deny}
tests:
  - name: a public website
    expect: fail
    document: {resource: {aws_s3_bucket_policy: {main: {policy: '{"Statement": [{"Effect": "Allow", "Principal": "*", "Action": "s3:GetObject"}]}'}}}}
  - name: the bucket's own argument
    expect: fail
    document: {resource: {aws_s3_bucket: {main: {policy: '{"Statement": {"Effect": "Allow", "Principal": {"AWS": ["*"]}, "Action": "s3:P*"}}'}}}}
  - name: jsonencode with a reference
    expect: fail
    document: {resource: {aws_s3_bucket: {site: {}}, aws_cloudfront_origin_access_identity: {site: {}}, aws_s3_bucket_policy: {main: {policy: '${jsonencode({Statement = [{Effect = "Allow", Principal = "*", Action = "s3:ListBucket", Resource = aws_s3_bucket.site.arn}]})}'}}}}
  - name: a policy document data source
    expect: fail
    document: {data: {aws_iam_policy_document: {site: {statement: [{actions: ["s3:GetObject"], resources: ["${aws_s3_bucket.site.arn}/*"], principals: {type: "*", identifiers: ["*"]}}]}}}, resource: {aws_s3_bucket: {site: {}}, aws_s3_bucket_policy: {main: {policy: "${data.aws_iam_policy_document.site.json}"}}}}
  - name: CloudFront's identity
    expect: pass
    document: {resource: {aws_s3_bucket: {site: {}}, aws_cloudfront_origin_access_identity: {site: {}}, aws_s3_bucket_policy: {main: {policy: '${jsonencode({Statement = [{Effect = "Allow", Principal = {AWS = aws_cloudfront_origin_access_identity.site.iam_arn}, Action = "s3:ListBucket", Resource = aws_s3_bucket.site.arn}]})}'}}}}
  - name: one VPC endpoint
    expect: pass
    document: {resource: {aws_s3_bucket_policy: {main: {policy: '{"Statement": [{"Effect": "Allow", "Principal": "*", "Action": "s3:*", "Condition": {"StringEquals": {"aws:sourceVpce": "vpce-1a2b3c4d"}}}]}'}}}}
  - name: no policy
    expect: pass
    document: {resource: {aws_s3_bucket: {main: {bucket: site}}}}
