- name: a policy counts for the bucket that it names, however it names it
  document: &buckets |
    Parameters: {Given: {Type: String}, Wanted: {Type: String, AllowedValues: [y, n]}}
    Conditions: {Wanted: !Equals [!Ref Wanted, y]}
    Resources:
      ByRef: {Type: AWS::S3::Bucket}
      BySub: {Type: AWS::S3::Bucket}
      Bare: {Type: AWS::S3::Bucket}
      Sometimes: {Type: AWS::S3::Bucket}
      Together: {Type: AWS::S3::Bucket, Condition: Wanted}
      ByName: {Type: AWS::S3::Bucket, Properties: {BucketName: named}}
      ByParameter: {Type: AWS::S3::Bucket, Properties: {BucketName: !Sub "${Given}-logs"}}
      A: {Type: AWS::S3::BucketPolicy, Properties: {Bucket: !Ref ByRef, Strict: true, Mentions: !Ref Bare}}
      B: {Type: AWS::S3::BucketPolicy, Properties: {Bucket: !Sub "${BySub}", Strict: true}}
      C: {Type: AWS::S3::BucketPolicy, Properties: {Bucket: named, Strict: true}}
      D: {Type: AWS::S3::BucketPolicy, Properties: {Bucket: !Sub "${Given}-logs", Strict: true}}
      E: {Type: AWS::S3::BucketPolicy, Condition: Wanted, Properties: {Bucket: !Ref Sometimes, Strict: true}}
      F: {Type: AWS::S3::BucketPolicy, Condition: Wanted, Properties: {Bucket: !Ref Together, Strict: true}}
      G: {Type: AWS::S3::BucketPolicy, Properties: {Bucket: !Ref Bare, Strict: false}}
  rule: &uncovered
    allOf:
      - {field: type, equals: AWS::S3::Bucket}
      - count: {linked: AWS::S3::BucketPolicy, from: properties.Bucket, where: {field: properties.Strict, equals: true}}
        equals: 0
  verdicts: {ByRef: pass, BySub: pass, ByName: pass, ByParameter: pass, Together: pass, Bare: fail, Sometimes: unknown}
  failsWhen: {Wanted: n}
- name: the other direction, with field() on the resource that is judged
  document: *buckets
  rule:
    count: {linked: [AWS::S3::Bucket], to: properties.Bucket, where: {field: properties.BucketName, equals: "[field('properties.Bucket')]"}}
    equals: 1
  verdicts: {C: fail, A: pass, D: fail}
- name: an import may be a name that was written, but not one that is made up
  document: |
    Resources:
      Named: {Type: AWS::S3::Bucket, Properties: {BucketName: named}}
      Unnamed: {Type: AWS::S3::Bucket}
      P: {Type: AWS::S3::BucketPolicy, Properties: {Bucket: !ImportValue some, Strict: true}}
  rule: *uncovered
  verdicts: {Named: unknown, Unnamed: fail}
- name: names that end in the same unknown are told apart by what comes before it
  document: |
    Resources:
      Covered: {Type: AWS::S3::Bucket, Properties: {BucketName: !Sub "app-logs-${AWS::Region}"}}
      Other: {Type: AWS::S3::Bucket, Properties: {BucketName: !Sub "app-data-${AWS::Region}"}}
      Prefixed: {Type: AWS::S3::Bucket, Properties: {BucketName: !Sub "${AWS::StackName}-logs-${AWS::Region}"}}
      ByAccount: {Type: AWS::S3::Bucket, Properties: {BucketName: !Sub "app-data-${AWS::AccountId}"}}
      P: {Type: AWS::S3::BucketPolicy, Properties: {Bucket: !Sub "app-logs-${AWS::Region}", Strict: true}}
      InArn: {Type: AWS::S3::Bucket, Properties: {BucketName: !Sub "app-keys-${AWS::Region}"}}
      Q: {Type: AWS::S3::BucketPolicy, Properties: {Bucket: !Sub "arn:aws:s3:::app-keys-${AWS::Region}", Strict: true}}
  rule: *uncovered
  verdicts: {Covered: pass, Other: fail, Prefixed: unknown, ByAccount: unknown, InArn: unknown}
- name: a name may be another resource's attribute
  document: |
    Resources:
      Namer: {Type: AWS::SNS::Topic}
      Same: {Type: AWS::S3::Bucket, Properties: {BucketName: !GetAtt Namer.TopicName}}
      Other: {Type: AWS::S3::Bucket, Properties: {BucketName: other}}
      P: {Type: AWS::S3::BucketPolicy, Properties: {Bucket: !GetAtt Namer.TopicName, Strict: true}}
  rule: *uncovered
  verdicts: {Same: pass, Other: fail}
- name: a custom resource may give any name
  document: |
    Resources:
      Namer: {Type: Custom::Name}
      Named: {Type: AWS::S3::Bucket, Properties: {BucketName: named}}
      Unnamed: {Type: AWS::S3::Bucket}
      P: {Type: AWS::S3::BucketPolicy, Properties: {Bucket: !GetAtt Namer.Name, Strict: true}}
  rule: *uncovered
  verdicts: {Named: unknown, Unnamed: fail}
- name: a name may hold a slash
  document: |
    Parameters: {Env: {Type: String}}
    Resources:
      InArn: {Type: AWS::S3::Bucket, Properties: {BucketName: prod/a}}
      InOpenArn: {Type: AWS::S3::Bucket, Properties: {BucketName: prod/b}}
      Maybe: {Type: AWS::S3::Bucket, Properties: {BucketName: prod/c}}
      OpenName: {Type: AWS::S3::Bucket, Properties: {BucketName: !Sub "dev/${Env}-d"}}
      Other: {Type: AWS::S3::Bucket, Properties: {BucketName: test/a}}
      A: {Type: AWS::S3::BucketPolicy, Properties: {Bucket: "arn:aws:s3:::prod/a", Strict: true}}
      B: {Type: AWS::S3::BucketPolicy, Properties: {Bucket: !Sub "arn:aws:s3:${AWS::Region}::prod/b", Strict: true}}
      C: {Type: AWS::S3::BucketPolicy, Properties: {Bucket: !Sub "${Env}/c", Strict: true}}
      D: {Type: AWS::S3::BucketPolicy, Properties: {Bucket: "arn:aws:s3:::dev/x-d", Strict: true}}
  rule: *uncovered
  verdicts: {InArn: pass, InOpenArn: pass, Maybe: unknown, OpenName: unknown, Other: fail}
- name: a name that is made from another, or that ends in another, is not that other
  document: |
    Resources:
      Data: {Type: AWS::S3::Bucket}
      Logs: {Type: AWS::S3::Bucket, Properties: {BucketName: !Sub "${Data}-logs"}}
      Long: {Type: AWS::S3::Bucket, Properties: {BucketName: prod/db/a}}
      Short: {Type: AWS::S3::Bucket, Properties: {BucketName: db/a}}
      P: {Type: AWS::S3::BucketPolicy, Properties: {Bucket: !Sub "${Data}-logs", Strict: true}}
      Q: {Type: AWS::S3::BucketPolicy, Properties: {Bucket: prod/db/a, Strict: true}}
  rule: *uncovered
  verdicts: {Data: fail, Logs: pass, Long: pass, Short: fail}
- name: an empty namespace in a reference is the referrer's own
  document: |
    - {apiVersion: v1, kind: Pod, metadata: {name: p, namespace: a}, ref: {name: s, namespace: ""}}
    - {apiVersion: v1, kind: Service, metadata: {name: s, namespace: a}}
  rule: {count: {linked: core/Service, to: ref}, equals: 1}
  verdicts: {p: fail}
- name: two templates are not linked
  documents:
    a.yaml: "Resources: {B: {Type: AWS::S3::Bucket, Properties: {BucketName: b}}}"
    b.yaml: "Resources: {P: {Type: AWS::S3::BucketPolicy, Properties: {Bucket: b, Strict: true}}}"
  rule: *uncovered
  verdicts: {B: fail}
- name: a manifest's reference minds kind and namespace, across files
  documents:
    buckets.json:
      - {apiVersion: x/v1, kind: Bucket, metadata: {name: a, namespace: one}}
      - {apiVersion: x/v1, kind: Bucket, metadata: {name: b, namespace: one}}
      - {apiVersion: x/v1, kind: Bucket, metadata: {name: c, namespace: one}}
      - {apiVersion: x/v1, kind: Bucket, metadata: {name: d, namespace: one}}
    grants.json:
      - {apiVersion: x/v1, kind: Grant, metadata: {name: g1, namespace: one}, spec: {resourceRef: {kind: Bucket, name: a}}}
      - {apiVersion: x/v1, kind: Grant, metadata: {name: g2, namespace: two}, spec: {resourceRef: {name: b}}}
      - {apiVersion: x/v1, kind: Grant, metadata: {name: g3, namespace: two}, spec: {resourceRef: {name: c, namespace: one}}}
      - {apiVersion: x/v1, kind: Grant, metadata: {name: g4, namespace: one}, spec: {resourceRef: {kind: Topic, name: d}}}
  rule: {count: {linked: x/Grant, from: spec.resourceRef}, greater: 0}
  verdicts: {a: fail, b: pass, c: fail, d: pass}
- name: Azure resources are linked by id
  document:
    $schema: https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#
    resources:
      - {type: Microsoft.Network/networkSecurityGroups, apiVersion: "2023-01-01", name: used, location: eastus}
      - {type: Microsoft.Network/networkSecurityGroups, apiVersion: "2023-01-01", name: idle, location: eastus}
      - {type: Microsoft.Network/networkInterfaces, apiVersion: "2023-01-01", name: nic, location: eastus, properties: {networkSecurityGroup: {id: "[resourceId('Microsoft.Network/networkSecurityGroups', 'used')]"}}}
  rule: {count: {linked: Microsoft.Network/networkInterfaces, from: properties.networkSecurityGroup}, greater: 0}
  verdicts: {used: fail, idle: pass}
- {name: a link needs its direction, rule: {count: {linked: X}, equals: 0}, error: needs either `from`}
- name: inside a count, `to` reads the current member
  document: |
    Resources:
      Key: {Type: X::Y::Key}
      R: {Type: X::Y::Z, Properties: {Disks: [{Key: !Ref Key}, {Key: other}]}}
  rule:
    count: {field: "properties.Disks[*]", where: {count: {linked: X::Y::Key, to: "properties.Disks[*].Key"}, equals: 0}}
    equals: 1
  verdicts: {R: fail}
- name: a value made from two resources does not surely name either
  document: |
    Resources:
      A: {Type: AWS::S3::Bucket}
      B: {Type: AWS::S3::Bucket}
      P: {Type: AWS::S3::BucketPolicy, Properties: {Bucket: !Sub "${A}${B}", Strict: true}}
  rule: *uncovered
  verdicts: {A: unknown, B: unknown}
- name: a name that is a path does not name its last part
  document: |
    Parameters: {Env: {Type: String}}
    Resources:
      Secret: {Type: AWS::SecretsManager::Secret, Properties: {Name: prod/db}}
      Namesake: {Type: AWS::SecretsManager::Secret, Properties: {Name: db}}
      Group: {Type: AWS::Logs::LogGroup, Properties: {LogGroupName: /app/web}}
      OtherGroup: {Type: AWS::Logs::LogGroup, Properties: {LogGroupName: web}}
      Nested: {Type: AWS::SSM::Parameter, Properties: {Name: /app/key}}
      Flat: {Type: AWS::SSM::Parameter, Properties: {Name: flat}}
      OtherKey: {Type: AWS::SSM::Parameter, Properties: {Name: key}}
      Images: {Type: AWS::ECR::Repository, Properties: {RepositoryName: team/api}}
      Pulled: {Type: AWS::ECR::Repository, Properties: {RepositoryName: team/job}}
      OtherImages: {Type: AWS::ECR::Repository, Properties: {RepositoryName: api}}
      Table: {Type: AWS::DynamoDB::Table, Properties: {TableName: orders}}
      User:
        Type: Custom::User
        Properties:
          Uses:
            - prod/db
            - !Sub "${Env}/db"
            - arn:aws:logs:us-east-1:111122223333:log-group:/app/web
            - !Sub "arn:aws:ssm:${AWS::Region}:${AWS::AccountId}:parameter/app/key"
            - arn:aws:ssm:us-east-1:111122223333:parameter/flat
            - arn:aws:ecr:us-east-1:111122223333:repository/team/api
            - 111122223333.dkr.ecr.us-east-1.amazonaws.com/team/job
            - table/orders
  rule: {count: {linked: Custom::User, from: "properties.Uses[*]"}, equals: 0}
  verdicts:
    {Secret: pass, Group: pass, Nested: pass, Flat: pass, Images: pass, Pulled: pass, Table: pass, Namesake: fail, OtherGroup: fail, OtherKey: fail, OtherImages: fail}
- name: nor once it is an id in Terraform's state
  document:
    version: 4
    terraform_version: 1.11.4
    resources:
      - {type: aws_cloudwatch_log_group, name: prod, instances: [{attributes: {id: /prod/web}}]}
      - {type: aws_cloudwatch_log_group, name: test, instances: [{attributes: {id: /test/web}}]}
      - {type: aws_secretsmanager_secret, name: db, instances: [{attributes: {id: &arn "arn:aws:secretsmanager:us-east-1:111122223333:secret:prod/db-AbCdEf"}}]}
      - {type: a_b, name: user, instances: [{attributes: {uses: [/prod/web, *arn]}}]}
  rule: {count: {linked: a_b, from: "properties.uses[*]"}, equals: 0}
  verdicts: {aws_cloudwatch_log_group.prod: pass, aws_cloudwatch_log_group.test: fail, aws_secretsmanager_secret.db: pass}
- name: or in Pulumi's
  document:
    steps:
      - {op: same, urn: &a "urn:pulumi:d::p::t::a", newState: {urn: *a, type: "aws:secretsmanager/secret:Secret", id: *arn, inputs: {}}}
      - {op: create, urn: &b "urn:pulumi:d::p::t::b", newState: {urn: *b, type: "a:b:C", inputs: {uses: *arn}}}
  rule: {count: {linked: "a:b:C", from: properties.uses}, equals: 0}
  verdicts: {a: pass}
- name: a serverless resource is linked by its plain type
  document: &serverless |
    Transform: AWS::Serverless-2016-10-31
    Resources:
      Used: {Type: AWS::IAM::Role}
      Idle: {Type: AWS::IAM::Role}
      Code: {Type: AWS::Serverless::Function, Properties: {Role: !GetAtt Used.Arn, Tracing: Active}}
  rule:
    count: {linked: AWS::Lambda::Function, from: properties.Role, where: {field: properties.TracingConfig.Mode, equals: Active}}
    greater: 0
  verdicts: {Used: fail, Idle: pass}
- name: and once by both types
  document: *serverless
  rule: {count: {linked: [AWS::Lambda::Function, AWS::Serverless::Function], from: properties.Role}, equals: 1}
  verdicts: {Used: fail, Idle: pass}
