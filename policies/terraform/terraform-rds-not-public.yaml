name: terraform-rds-not-public
properties:
  displayName: A database must not have a public address
  description: A public database is one security group rule away from the internet.
  mode: All
  metadata:
    severity: high
    recommended: true
    fix: Set publicly_accessible to false.
    alsoKnownAs: [CKV_AWS_17]
  policyRule:
    if:
      allOf:
        - {field: type, in: [aws_db_instance, aws_rds_cluster_instance]}
        - {field: properties.publicly_accessible, equals: true}
    then: {effect: deny}
tests:
  - name: turned on in aws_db_instance
    expect: fail
    document: {resource: {aws_db_instance: {main: {publicly_accessible: true}}}}
  - name: turned on in aws_rds_cluster_instance
    expect: fail
    document: {resource: {aws_rds_cluster_instance: {main: {publicly_accessible: true}}}}
  - name: turned off
    expect: pass
    document: {resource: {aws_db_instance: {main: {publicly_accessible: false}}}}
