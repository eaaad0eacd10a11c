name: terraform-s3-no-public-acl
properties:
  displayName: A bucket must not have a public ACL
  description: A public ACL lets anyone list or write the bucket, and authenticated-read admits every AWS account.
  mode: All
  metadata:
    severity: high
    recommended: true
    fix: Remove the ACL, and grant access in a bucket policy.
    alsoKnownAs: [CKV_AWS_20, CKV_AWS_57]
  policyRule:
    if:
      allOf:
        - {field: type, in: [aws_s3_bucket, aws_s3_bucket_acl]}
        - anyOf:
            - {field: properties.acl, in: [public-read, authenticated-read], alsoKnownAs: CKV_AWS_20}
            - {field: properties.acl, equals: public-read-write, alsoKnownAs: [CKV_AWS_20, CKV_AWS_57]}
            - count:
                field: "properties.grant[*]"
                where: {field: "properties.grant[*].uri", in: ["http://acs.amazonaws.com/groups/global/AllUsers", "http://acs.amazonaws.com/groups/global/AuthenticatedUsers"]}
              greater: 0
              alsoKnownAs: [CKV_AWS_20, CKV_AWS_57]
            - count:
                field: "properties.access_control_policy.grant[*]"
                where: {field: "properties.access_control_policy.grant[*].grantee.uri", in: ["http://acs.amazonaws.com/groups/global/AllUsers", "http://acs.amazonaws.com/groups/global/AuthenticatedUsers"]}
              greater: 0
              alsoKnownAs: [CKV_AWS_20, CKV_AWS_57]
    then: {effect: deny}
tests:
  - name: on the bucket
    expect: fail
    document: {resource: {aws_s3_bucket: {main: {acl: public-read}}}}
  - name: a grant on the bucket
    expect: fail
    document: {resource: {aws_s3_bucket: {main: {grant: [{type: Group, uri: "http://acs.amazonaws.com/groups/global/AllUsers", permissions: [READ]}]}}}}
  - name: a separate ACL
    expect: fail
    document: {resource: {aws_s3_bucket_acl: {main: {bucket: logs, acl: public-read-write}}}}
  - name: a separate grant
    expect: fail
    document: {resource: {aws_s3_bucket_acl: {main: {bucket: logs, access_control_policy: {grant: [{permission: READ, grantee: {type: Group, uri: "http://acs.amazonaws.com/groups/global/AllUsers"}}]}}}}}
  - name: private
    expect: pass
    document: {resource: {aws_s3_bucket_acl: {main: {bucket: logs, acl: private}}}}
