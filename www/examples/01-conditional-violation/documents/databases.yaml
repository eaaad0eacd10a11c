Parameters:
  Stage: {Type: String, AllowedValues: [dev, prod]}
Conditions:
  IsProd: !Equals [!Ref Stage, prod]
Resources:
  Sessions:
    Type: AWS::RDS::DBInstance
    Properties:
      StorageEncrypted: false
  Orders:
    Type: AWS::RDS::DBInstance
    Properties:
      StorageEncrypted: true
  Reports:
    Type: AWS::RDS::DBInstance
    Properties:
      StorageEncrypted: !If [IsProd, true, false]
