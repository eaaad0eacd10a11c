name: terraform-efs-encrypted
properties:
  displayName: A file system must be encrypted
  description: Encryption can be chosen only when the file system is made.
  mode: All
  metadata:
    severity: medium
    fix: Set encrypted to true.
    alsoKnownAs: [CKV_AWS_42]
  policyRule:
    if:
      allOf:
        - {field: type, equals: aws_efs_file_system}
        - {field: properties.encrypted, notEquals: true}
    then: {effect: deny}
tests:
  - name: the default
    expect: fail
    document: {resource: {aws_efs_file_system: {main: {}}}}
  - name: turned on
    expect: pass
    document: {resource: {aws_efs_file_system: {main: {encrypted: true}}}}
