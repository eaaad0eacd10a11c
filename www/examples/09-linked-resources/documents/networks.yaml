Resources:
  Production:
    Type: AWS::EC2::VPC
    Properties: {CidrBlock: 10.0.0.0/16}
  Staging:
    Type: AWS::EC2::VPC
    Properties: {CidrBlock: 10.1.0.0/16}
  Traffic:
    Type: AWS::EC2::FlowLog
    Properties:
      ResourceType: VPC
      ResourceId: !Ref Production
      TrafficType: ALL
      LogDestinationType: s3
      LogDestination: arn:aws:s3:::shop-flow-logs
