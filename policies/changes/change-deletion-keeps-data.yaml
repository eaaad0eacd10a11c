name: change-deletion-keeps-data
properties:
  displayName: A resource that holds data must not be deleted without a copy
  description: Removing a resource from a template, or renaming its logical id, deletes it with all that it holds.
  mode: All
  metadata:
    severity: high
    recommended: true
    fix: Deploy a DeletionPolicy of Retain or Snapshot first, and remove the resource in a later change.
  policyRule:
    if:
      allOf:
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
