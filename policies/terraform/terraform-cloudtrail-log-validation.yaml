name: terraform-cloudtrail-log-validation
properties:
  displayName: A trail must sign its log files
  description: Without digests, nobody can tell whether a log was changed or removed.
  mode: All
  metadata:
    severity: medium
    fix: Set enable_log_file_validation to true.
    fixOperations:
      - {operation: addOrReplace, field: properties.enable_log_file_validation, value: true}
    alsoKnownAs: [CKV_AWS_36]
  policyRule:
    if:
      allOf:
        - {field: type, equals: aws_cloudtrail}
        - {field: properties.enable_log_file_validation, notEquals: true}
    then: {effect: deny}
tests:
  - name: the default
    expect: fail
    document: {resource: {aws_cloudtrail: {main: {}}}}
  - name: turned on
    expect: pass
    document: {resource: {aws_cloudtrail: {main: {enable_log_file_validation: true}}}}
