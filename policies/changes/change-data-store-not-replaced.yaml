name: change-data-store-not-replaced
properties:
  displayName: A resource that holds data must not be replaced
  description: Even where the old resource is kept, the stack goes on with a new one that has none of its data.
  mode: All
  metadata:
    severity: medium
    fix: Undo the change that forces the replacement, or add the new resource beside the old one and move the data.
  policyRule:
    if:
      allOf:
        - {field: change.kind, equals: replace}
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
  - name: the old table is left behind
    expect: fail
    document: {Changes: [{ResourceChange: {LogicalResourceId: R, ResourceType: AWS::DynamoDB::Table, Action: Modify, Replacement: "True", PolicyAction: ReplaceAndRetain}}]}
  - name: it is updated in place
    expect: pass
    document: {Changes: [{ResourceChange: {LogicalResourceId: R, ResourceType: AWS::DynamoDB::Table, Action: Modify, Replacement: "False"}}]}
