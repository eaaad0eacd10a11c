name: terraform-s3-public-access-blocked
properties:
  displayName: A public access block must have all four settings on
  description: New buckets block public access. A block resource replaces that, and each setting that it leaves out is turned off.
  mode: All
  metadata:
    severity: medium
    fix: Set block_public_acls, block_public_policy, ignore_public_acls and restrict_public_buckets to true.
    alsoKnownAs: [CKV_AWS_53, CKV_AWS_54, CKV_AWS_55, CKV_AWS_56]
  policyRule:
    if:
      allOf:
        - {field: type, in: [aws_s3_bucket_public_access_block, aws_s3_account_public_access_block]}
        - anyOf:
            - {field: properties.block_public_acls, notEquals: true, alsoKnownAs: CKV_AWS_53}
            - {field: properties.block_public_policy, notEquals: true, alsoKnownAs: CKV_AWS_54}
            - {field: properties.ignore_public_acls, notEquals: true, alsoKnownAs: CKV_AWS_55}
            - {field: properties.restrict_public_buckets, notEquals: true, alsoKnownAs: CKV_AWS_56}
    then: {effect: deny}
tests:
  - name: settings left out
    expect: fail
    document: {resource: {aws_s3_bucket_public_access_block: {main: {bucket: logs, block_public_acls: true}}}}
  - name: an account
    expect: fail
    document: {resource: {aws_s3_account_public_access_block: {main: {}}}}
  - name: all four
    expect: pass
    document: {resource: {aws_s3_bucket_public_access_block: {main: {bucket: logs, block_public_acls: true, block_public_policy: true, ignore_public_acls: true, restrict_public_buckets: true}}}}
