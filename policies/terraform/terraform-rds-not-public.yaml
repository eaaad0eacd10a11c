name: terraform-rds-not-public
properties:
  displayName: A database must not have a public address
  description: A public database is one security group rule away from the internet.
  mode: All
  metadata:
    severity: high
    recommended: true
    fix: Set publicly_accessible to false. Give a Multi-AZ cluster a db_subnet_group_name of your own.
    alsoKnownAs: [CKV_AWS_17]
  policyRule:
    if:
      anyOf:
        - allOf:
            - {field: type, in: [aws_db_instance, aws_rds_cluster_instance]}
            - {field: properties.publicly_accessible, equals: true}
        # The provider has no such argument for a Multi-AZ cluster, which RDS makes public unless it has its own subnet group.
        - allOf:
            - {field: type, equals: aws_rds_cluster}
            - {field: properties.db_cluster_instance_class, notEquals: ""}
            - {field: properties.db_subnet_group_name, in: ["", default]}
            - count: {linked: aws_db_subnet_group, to: properties.db_subnet_group_name}
              equals: 0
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
  - name: a Multi-AZ cluster, public by default
    expect: fail
    document: {resource: {aws_rds_cluster: {main: {engine: postgres, db_cluster_instance_class: db.m6gd.large}}}}
  - name: a Multi-AZ cluster in its own subnet group
    expect: pass
    document: {resource: {aws_db_subnet_group: {own: {}}, aws_rds_cluster: {main: {db_cluster_instance_class: db.m6gd.large, db_subnet_group_name: "${aws_db_subnet_group.own.name}"}}}}
  - name: an Aurora cluster
    expect: pass
    document: {resource: {aws_rds_cluster: {main: {engine: aurora-postgresql}}}}
