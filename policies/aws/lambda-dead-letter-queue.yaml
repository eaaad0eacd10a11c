name: lambda-dead-letter-queue
properties:
  displayName: A function must keep the events that it fails to process
  description: Lambda discards an asynchronous event after its last retry.
  mode: All
  metadata:
    severity: low
    fix: Set DeadLetterConfig.TargetArn, or an OnFailure destination.
    alsoKnownAs: [LAMBDA_DLQ_CHECK, CKV_AWS_116]
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::Lambda::Function}
        - {field: properties.DeadLetterConfig.TargetArn, exists: false}
        - count:
            linked: AWS::Lambda::EventInvokeConfig
            from: properties.FunctionName
            where: {field: properties.DestinationConfig.OnFailure.Destination, exists: true}
          equals: 0
    then: {effect: audit}
tests:
  - name: no queue
    expect: fail
    document: {Resources: {Function: {Type: AWS::Lambda::Function}}}
  - name: a queue
    expect: pass
    document:
      Resources:
        Function: {Type: AWS::Lambda::Function, Properties: {DeadLetterConfig: {TargetArn: {"Fn::GetAtt": [Failed, Arn]}}}}
  - name: a failure destination
    expect: pass
    document:
      Resources:
        Worker: {Type: AWS::Lambda::Function}
        Retries: {Type: AWS::Lambda::EventInvokeConfig, Properties: {FunctionName: {Ref: Worker}, DestinationConfig: {OnFailure: {Destination: {Ref: Failed}}}}}
