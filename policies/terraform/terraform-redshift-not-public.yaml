name: terraform-redshift-not-public
properties:
  displayName: A Redshift warehouse must not have a public address
  description: A public warehouse is one security group rule away from the internet. Before version 6, the provider makes a cluster public unless told otherwise, so a cluster must say.
  mode: All
  metadata:
    severity: high
    recommended: true
    fix: Set publicly_accessible to false.
    alsoKnownAs: [CKV_AWS_87]
  policyRule:
    if:
      allOf:
        - {field: type, in: [aws_redshift_cluster, aws_redshiftserverless_workgroup]}
        - anyOf:
            - {field: properties.publicly_accessible, equals: true}
            - allOf:
                - {field: type, equals: aws_redshift_cluster}
                - {field: properties.publicly_accessible, exists: false}
    then: {effect: deny}
tests:
  - name: turned on in aws_redshift_cluster
    expect: fail
    document: {resource: {aws_redshift_cluster: {main: {publicly_accessible: true}}}}
  - name: turned on in aws_redshiftserverless_workgroup
    expect: fail
    document: {resource: {aws_redshiftserverless_workgroup: {main: {publicly_accessible: true}}}}
  - name: a cluster that leaves it to the provider
    expect: fail
    document: {resource: {aws_redshift_cluster: {main: {cluster_identifier: sales}}}}
  - name: a workgroup, which is private by default
    expect: pass
    document: {resource: {aws_redshiftserverless_workgroup: {main: {workgroup_name: sales}}}}
  - name: turned off
    expect: pass
    document: {resource: {aws_redshift_cluster: {main: {publicly_accessible: false}}}}
