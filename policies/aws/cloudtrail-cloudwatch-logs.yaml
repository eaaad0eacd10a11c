name: cloudtrail-cloudwatch-logs
properties:
  displayName: A trail must send its events to CloudWatch Logs
  description: Metric filters and alarms cannot see events that go only to a bucket.
  mode: All
  metadata:
    severity: low
    fix: Set CloudWatchLogsLogGroupArn to a log group, and CloudWatchLogsRoleArn to a role that may write to it.
    alsoKnownAs: [CLOUD_TRAIL_CLOUD_WATCH_LOGS_ENABLED]
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::CloudTrail::Trail}
        - {field: properties.CloudWatchLogsLogGroupArn, exists: false}
    then: {effect: audit}
tests:
  - name: the setting is left out
    expect: fail
    document: {Resources: {Trail: {Type: AWS::CloudTrail::Trail}}}
  - name: CloudWatchLogsLogGroupArn is set
    expect: pass
    document: {Resources: {Trail: {Type: AWS::CloudTrail::Trail, Properties: {CloudWatchLogsLogGroupArn: arn:aws:logs:eu-west-1:111122223333:log-group:app}}}}
