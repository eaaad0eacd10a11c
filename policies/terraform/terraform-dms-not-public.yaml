name: terraform-dms-not-public
properties:
  displayName: A replication instance must not have a public address
  description: It holds the credentials of both databases, and sees all their data.
  mode: All
  metadata:
    severity: high
    fix: Set publicly_accessible to false.
    alsoKnownAs: [CKV_AWS_89]
  policyRule:
    if:
      allOf:
        - {field: type, equals: aws_dms_replication_instance}
        - {field: properties.publicly_accessible, equals: true}
    then: {effect: deny}
tests:
  - name: turned on
    expect: fail
    document: {resource: {aws_dms_replication_instance: {main: {publicly_accessible: true}}}}
  - name: turned off
    expect: pass
    document: {resource: {aws_dms_replication_instance: {main: {publicly_accessible: false}}}}
