name: opensearch-audit-logs
properties:
  displayName: An OpenSearch domain must publish its audit logs
  description: They are the only record of who signed in and what they searched for.
  mode: All
  metadata:
    severity: low
    fix: Set Enabled and CloudWatchLogsLogGroupArn in LogPublishingOptions.AUDIT_LOGS.
    alsoKnownAs: [OPENSEARCH_AUDIT_LOGGING_ENABLED, CKV_AWS_317]
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::OpenSearchService::Domain}
        - anyOf:
            - {field: properties.LogPublishingOptions.AUDIT_LOGS.Enabled, notEquals: true}
            - allOf:
                - {field: properties.LogPublishingOptions.AUDIT_LOGS.CloudWatchLogsLogGroupArn, notLike: "arn:*"}
                - count: {linked: AWS::Logs::LogGroup, to: properties.LogPublishingOptions.AUDIT_LOGS.CloudWatchLogsLogGroupArn}
                  equals: 0
    then: {effect: audit}
tests:
  - name: no logs
    expect: fail
    document: {Resources: {Domain: {Type: AWS::OpenSearchService::Domain}}}
  - name: no log group
    expect: fail
    document: {Resources: {Domain: {Type: AWS::OpenSearchService::Domain, Properties: {LogPublishingOptions: {AUDIT_LOGS: {Enabled: true}}}}}}
  - name: published
    expect: pass
    document:
      Resources:
        Logs: {Type: AWS::Logs::LogGroup}
        Domain: {Type: AWS::OpenSearchService::Domain, Properties: {LogPublishingOptions: {AUDIT_LOGS: {Enabled: true, CloudWatchLogsLogGroupArn: {"Fn::GetAtt": [Logs, Arn]}}}}}
