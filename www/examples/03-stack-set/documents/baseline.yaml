Resources:
  Baseline:
    Type: AWS::CloudFormation::StackSet
    Properties:
      StackSetName: baseline
      PermissionModel: SELF_MANAGED
      StackInstancesGroup:
        - DeploymentTargets: {Accounts: ["111122223333"]}
          Regions: [eu-west-1]
        - DeploymentTargets: {Accounts: ["444455556666"]}
          Regions: [us-east-1]
          ParameterOverrides:
            - {ParameterKey: Days, ParameterValue: "7"}
      TemplateBody: |
        Parameters:
          Days: {Type: Number, Default: 365}
        Resources:
          AuditLog:
            Type: AWS::Logs::LogGroup
            Properties:
              RetentionInDays: !Ref Days
