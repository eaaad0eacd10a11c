name: change-deletion-keeps-data
properties:
  displayName: A resource that holds data must not be deleted without a copy
  description: Removing a resource from a template, or renaming its logical id, deletes it with all that it holds.
  mode: All
  metadata:
    severity: high
    recommended: true
    fix: Deploy a DeletionPolicy of Retain or Snapshot first, and remove the resource in a later change. In Terraform use a final snapshot or a `removed` block, and in Pulumi retainOnDelete.
  policyRule:
    if:
      anyOf:
        - allOf:
            - {field: change.kind, equals: delete}
            - {field: change.PolicyAction, notIn: [Retain, Snapshot]}
            - field: type
              in:
                - AWS::Backup::BackupVault
                - AWS::Cassandra::Table
                - AWS::CodeCommit::Repository
                - AWS::Cognito::UserPool
                - AWS::DocDB::DBCluster
                - AWS::DocDBElastic::Cluster
                - AWS::DSQL::Cluster
                - AWS::DynamoDB::GlobalTable
                - AWS::DynamoDB::Table
                - AWS::EC2::Volume
                - AWS::ECR::Repository
                - AWS::EFS::FileSystem
                - AWS::ElastiCache::CacheCluster
                - AWS::ElastiCache::ReplicationGroup
                - AWS::ElastiCache::ServerlessCache
                - AWS::Elasticsearch::Domain
                - AWS::FSx::FileSystem
                - AWS::FSx::Volume
                - AWS::Kinesis::Stream
                - AWS::KMS::Key
                - AWS::Logs::LogGroup
                - AWS::MemoryDB::Cluster
                - AWS::MSK::Cluster
                - AWS::Neptune::DBCluster
                - AWS::OpenSearchServerless::Collection
                - AWS::OpenSearchService::Domain
                - AWS::RDS::DBCluster
                - AWS::RDS::DBInstance
                - AWS::Redshift::Cluster
                - AWS::RedshiftServerless::Namespace
                - AWS::S3::Bucket
                - AWS::S3Express::DirectoryBucket
                - AWS::S3Tables::Table
                - AWS::SecretsManager::Secret
                - AWS::SQS::Queue
                - AWS::Timestream::Table
            # The data of a cluster's member is the cluster's. A change set without property values cannot tell.
            - anyOf:
                - {field: change.BeforeContext, exists: false}
                - {field: type, notEquals: AWS::RDS::DBInstance}
                - {field: before.properties.DBClusterIdentifier, exists: false}
        - allOf:
            - {field: change.kind, equals: delete}
            - field: type
              in:
                - aws_backup_vault
                - aws_cloudwatch_log_group
                - aws_codecommit_repository
                - aws_cognito_user_pool
                - aws_db_instance
                - aws_docdb_cluster
                - aws_docdbelastic_cluster
                - aws_dsql_cluster
                - aws_dynamodb_table
                - aws_ebs_volume
                - aws_ecr_repository
                - aws_efs_file_system
                - aws_elasticache_cluster
                - aws_elasticache_replication_group
                - aws_elasticache_serverless_cache
                - aws_elasticsearch_domain
                - aws_fsx_lustre_file_system
                - aws_fsx_ontap_volume
                - aws_fsx_openzfs_file_system
                - aws_fsx_windows_file_system
                - aws_keyspaces_table
                - aws_kinesis_stream
                - aws_kms_key
                - aws_memorydb_cluster
                - aws_msk_cluster
                - aws_neptune_cluster
                - aws_opensearch_domain
                - aws_opensearchserverless_collection
                - aws_rds_cluster
                - aws_redshift_cluster
                - aws_redshiftserverless_namespace
                - aws_s3_bucket
                - aws_s3_directory_bucket
                - aws_s3tables_table
                - aws_secretsmanager_secret
                - aws_sqs_queue
                - aws_timestreamwrite_table
                - azurerm_cosmosdb_account
                - azurerm_key_vault
                - azurerm_managed_disk
                - azurerm_mssql_database
                - azurerm_mysql_flexible_server
                - azurerm_postgresql_flexible_server
                - azurerm_storage_account
                - azurerm_storage_container
                - google_bigquery_dataset
                - google_bigquery_table
                - google_bigtable_instance
                - google_compute_disk
                - google_filestore_instance
                - google_kms_crypto_key
                - google_secret_manager_secret
                - google_spanner_database
                - google_sql_database
                - google_sql_database_instance
                - google_storage_bucket
            - {field: before.properties.skip_destroy, notEquals: true}
            - {field: before.properties.final_snapshot, notEquals: true}
            - {field: before.properties.deletion_policy, notEquals: ABANDON}
            - anyOf:
                - {field: before.properties.skip_final_snapshot, equals: true}
                - allOf:
                    - anyOf:
                        - {field: before.properties.final_snapshot_identifier, exists: false}
                        - {field: before.properties.final_snapshot_identifier, equals: ""}
                    - anyOf:
                        - {field: before.properties.final_snapshot_name, exists: false}
                        - {field: before.properties.final_snapshot_name, equals: ""}
        - allOf:
            - {field: change.kind, equals: delete}
            - field: type
              in:
                - aws:backup/vault:Vault
                - aws:cloudwatch/logGroup:LogGroup
                - aws:codecommit/repository:Repository
                - aws:cognito/userPool:UserPool
                - aws:rds/instance:Instance
                - aws:docdb/cluster:Cluster
                - aws:docdb/elasticCluster:ElasticCluster
                - aws:dsql/cluster:Cluster
                - aws:dynamodb/table:Table
                - aws:ebs/volume:Volume
                - aws:ecr/repository:Repository
                - aws:efs/fileSystem:FileSystem
                - aws:elasticache/cluster:Cluster
                - aws:elasticache/replicationGroup:ReplicationGroup
                - aws:elasticache/serverlessCache:ServerlessCache
                - aws:elasticsearch/domain:Domain
                - aws:fsx/lustreFileSystem:LustreFileSystem
                - aws:fsx/ontapVolume:OntapVolume
                - aws:fsx/openZfsFileSystem:OpenZfsFileSystem
                - aws:fsx/windowsFileSystem:WindowsFileSystem
                - aws:keyspaces/table:Table
                - aws:kinesis/stream:Stream
                - aws:kms/key:Key
                - aws:memorydb/cluster:Cluster
                - aws:msk/cluster:Cluster
                - aws:neptune/cluster:Cluster
                - aws:opensearch/domain:Domain
                - aws:opensearch/serverlessCollection:ServerlessCollection
                - aws:rds/cluster:Cluster
                - aws:redshift/cluster:Cluster
                - aws:redshiftserverless/namespace:Namespace
                - aws:s3/bucket:Bucket
                - aws:s3/bucketV2:BucketV2
                - aws:s3/directoryBucket:DirectoryBucket
                - aws:s3tables/table:Table
                - aws:secretsmanager/secret:Secret
                - aws:sqs/queue:Queue
                - aws:timestreamwrite/table:Table
                - azure:cosmosdb/account:Account
                - azure:keyvault/keyVault:KeyVault
                - azure:compute/managedDisk:ManagedDisk
                - azure:mssql/database:Database
                - azure:mysql/flexibleServer:FlexibleServer
                - azure:postgresql/flexibleServer:FlexibleServer
                - azure:storage/account:Account
                - azure:storage/container:Container
                - gcp:bigquery/dataset:Dataset
                - gcp:bigquery/table:Table
                - gcp:bigtable/instance:Instance
                - gcp:compute/disk:Disk
                - gcp:filestore/instance:Instance
                - gcp:kms/cryptoKey:CryptoKey
                - gcp:secretmanager/secret:Secret
                - gcp:spanner/database:Database
                - gcp:sql/database:Database
                - gcp:sql/databaseInstance:DatabaseInstance
                - gcp:storage/bucket:Bucket
            - {field: retainOnDelete, notEquals: true}
            - {field: before.properties.skipDestroy, notEquals: true}
            - {field: before.properties.finalSnapshot, notEquals: true}
            - {field: before.properties.deletionPolicy, notEquals: ABANDON}
            - anyOf:
                - {field: before.properties.skipFinalSnapshot, equals: true}
                - allOf:
                    - anyOf:
                        - {field: before.properties.finalSnapshotIdentifier, exists: false}
                        - {field: before.properties.finalSnapshotIdentifier, equals: ""}
                    - anyOf:
                        - {field: before.properties.finalSnapshotName, exists: false}
                        - {field: before.properties.finalSnapshotName, equals: ""}
    then: {effect: deny}
tests:
  - name: a table is deleted
    expect: fail
    document: {Changes: [{ResourceChange: {LogicalResourceId: R, ResourceType: AWS::DynamoDB::Table, Action: Remove, PolicyAction: Delete}}]}
  - name: a database is deleted
    expect: fail
    document: {Changes: [{ResourceChange: {LogicalResourceId: R, ResourceType: AWS::RDS::DBInstance, Action: Remove, PolicyAction: Delete}}]}
  - name: a bucket is retained
    expect: pass
    document: {Changes: [{ResourceChange: {LogicalResourceId: R, ResourceType: AWS::S3::Bucket, Action: Remove, PolicyAction: Retain}}]}
  - name: a member leaves its cluster
    expect: pass
    document: {Changes: [{ResourceChange: {LogicalResourceId: R, ResourceType: AWS::RDS::DBInstance, Action: Remove, PolicyAction: Delete, BeforeContext: "{\"Properties\": {\"DBClusterIdentifier\": \"c\"}}"}}]}
  - name: Terraform skips the final snapshot
    expect: fail
    document: {resource_changes: [{address: aws_db_instance.r, type: aws_db_instance, change: {actions: [delete], before: {skip_final_snapshot: true, final_snapshot_identifier: last}}}]}
  - name: Terraform takes a final snapshot
    expect: pass
    document: {resource_changes: [{address: aws_db_instance.r, type: aws_db_instance, change: {actions: [delete], before: {skip_final_snapshot: false, final_snapshot_identifier: last}}}]}
  - name: Terraform destroys a bucket
    expect: fail
    document: {resource_changes: [{address: aws_s3_bucket.r, type: aws_s3_bucket, change: {actions: [delete], before: {}}}]}
  - name: Pulumi deletes a bucket
    expect: fail
    document: {steps: [{op: delete, urn: "urn:pulumi:d::p::t::r", oldState: {urn: "urn:pulumi:d::p::t::r", type: "aws:s3/bucket:Bucket", inputs: {}}}]}
  - name: Pulumi retains a bucket
    expect: pass
    document: {steps: [{op: delete, urn: "urn:pulumi:d::p::t::r", oldState: {urn: "urn:pulumi:d::p::t::r", type: "aws:s3/bucket:Bucket", inputs: {}, retainOnDelete: true}}]}
  - name: Pulumi takes a final snapshot
    expect: pass
    document: {steps: [{op: delete, urn: "urn:pulumi:d::p::t::r", oldState: {urn: "urn:pulumi:d::p::t::r", type: "aws:rds/cluster:Cluster", inputs: {finalSnapshotIdentifier: last}}}]}
