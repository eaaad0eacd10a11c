- name: a managed policy that is not supplied is detached
  files:
    t.yaml: |
      Resources:
        App: {Type: AWS::IAM::Role, Properties: {Policies: [{PolicyName: p, PolicyDocument: {Statement: [{Effect: Allow, Action: "*", Resource: "*"}]}}]<<, ManagedPolicyArns: [arn:aws:iam::aws:policy/AWSDenyAll]|>>}}
  gained: ["possibly App * *"]
- name: one that is known to only allow is detached
  files:
    t.yaml: |
      Resources:
        App: {Type: AWS::IAM::Role, Properties: {ManagedPolicyArns: [<<arn:aws:iam::aws:policy/AdministratorAccess|>>]}}
- name: a supplied one with a deny is detached
  files:
    t.yaml: |
      Resources:
        App: {Type: AWS::IAM::Role, Properties: {ManagedPolicyArns: [<<arn:aws:iam::111122223333:policy/p|>>]}}
  roles: [{Arn: "arn:aws:iam::111122223333:policy/p", Document: {Statement: [{Effect: Deny, Action: "iam:*", Resource: "*"}]}}]
  gained: ["possibly App * *"]
- name: a supplied one with no deny is detached
  files:
    t.yaml: |
      Resources:
        App: {Type: AWS::IAM::Role, Properties: {ManagedPolicyArns: [<<arn:aws:iam::111122223333:policy/p|>>]}}
  roles: [{Arn: "arn:aws:iam::111122223333:policy/p", Document: {Statement: [{Effect: Allow, Action: "iam:*", Resource: "*"}]}}]
- name: a role is deleted with its policies
  files:
    t.yaml: |
      Resources:
        Queue: {Type: AWS::SQS::Queue}
        <<App: {Type: AWS::IAM::Role, Properties: {ManagedPolicyArns: [arn:aws:iam::aws:policy/AWSDenyAll], Policies: [{PolicyName: p, PolicyDocument: {Statement: [{Effect: Deny, Action: "*", Resource: "*"}]}}]}}|>>
- name: a deny goes with no allow in the inputs
  files:
    t.yaml: |
      Resources:
        B: {Type: AWS::S3::Bucket}
        <<Policy: {Type: AWS::S3::BucketPolicy, Properties: {Bucket: !Ref B, PolicyDocument: {Statement: [{Effect: Deny, Principal: "*", Action: s3:DeleteObject, Resource: !Sub "${B.Arn}/*"}]}}}|>>
  gained: ["possibly * s3:DeleteObject B/*"]
- name: a deny is widened
  files:
    t.yaml: |
      Resources:
        B: {Type: AWS::S3::Bucket}
        Policy: {Type: AWS::S3::BucketPolicy, Properties: {Bucket: !Ref B, PolicyDocument: {Statement: [{Effect: Deny, Principal: "*", Action: "s3:<<DeleteObject|*>>", Resource: !Sub "${B.Arn}/*"}]}}}
- name: a bucket is deleted with its deny
  files:
    t.yaml: |
      Resources:
        Queue: {Type: AWS::SQS::Queue}
        <<B: {Type: AWS::S3::Bucket}|>>
        <<Policy: {Type: AWS::S3::BucketPolicy, Properties: {Bucket: !Ref B, PolicyDocument: {Statement: [{Effect: Deny, Principal: "*", Action: s3:DeleteObject, Resource: !Sub "${B.Arn}/*"}]}}}|>>
- name: a retained bucket loses its deny
  files:
    t.yaml: |
      Resources:
        Queue: {Type: AWS::SQS::Queue}
        <<B: {Type: AWS::S3::Bucket, DeletionPolicy: Retain}|>>
        <<Policy: {Type: AWS::S3::BucketPolicy, Properties: {Bucket: !Ref B, PolicyDocument: {Statement: [{Effect: Deny, Principal: "*", Action: s3:DeleteObject, Resource: !Sub "${B.Arn}/*"}]}}}|>>
  gained: ["possibly * s3:DeleteObject B/*"]
- name: a boundary goes from a role whose grants are elsewhere
  files:
    t.yaml: |
      Resources:
        App: {Type: AWS::IAM::Role, Properties: {RoleName: app<<, PermissionsBoundary: !Ref Limit|>>}}
        <<Limit: {Type: AWS::IAM::ManagedPolicy, Properties: {PolicyDocument: {Statement: [{Effect: Allow, Action: "s3:*", Resource: "*"}]}}}|>>
  gained: ["possibly App * *"]
- name: such a boundary is widened
  files:
    t.yaml: |
      Resources:
        App: {Type: AWS::IAM::Role, Properties: {PermissionsBoundary: !Ref Limit}}
        Limit: {Type: AWS::IAM::ManagedPolicy, Properties: {PolicyDocument: {Statement: [{Effect: Allow, Action: ["s3:*"<<|, "iam:*">>], Resource: "*"}]}}}
  gained: ["possibly App iam:* *"]
- name: a boundary is added
  files:
    t.yaml: |
      Resources:
        App: {Type: AWS::IAM::Role, Properties: {ManagedPolicyArns: [arn:aws:iam::aws:policy/AdministratorAccess]<<|, PermissionsBoundary: !Ref Limit>>}}
        <<|Limit: {Type: AWS::IAM::ManagedPolicy, Properties: {PolicyDocument: {Statement: [{Effect: Allow, Action: "s3:*", Resource: "*"}]}}}>>
- name: a boundary that is not supplied is exchanged
  files:
    t.yaml: |
      Resources:
        App: {Type: AWS::IAM::Role, Properties: {PermissionsBoundary: arn:aws:iam::111122223333:policy/<<strict|loose>>}}
  gained: ["possibly App * *", "possibly App arn:aws:iam::111122223333:policy/loose *"]
- name: the only policy of an organization goes
  files:
    t.yaml: |
      Resources:
        Queue: {Type: AWS::SQS::Queue}
        <<Scp: {Type: AWS::Organizations::Policy, Properties: {Type: SERVICE_CONTROL_POLICY, Content: {Statement: [{Effect: Deny, Action: "iam:*", Resource: "*"}]}}}|>>
  gained: ["possibly * iam:* *"]
- name: Google's only deny policy goes
  files:
    c.yaml: |
      {apiVersion: v1, kind: ConfigMap, metadata: {name: c}}
    d.yaml: |
      <<{apiVersion: iam.cnrm.cloud.google.com/v1beta1, kind: IAMDenyPolicy, metadata: {name: d}, spec: {projectRef: {external: projects/p},
        rules: [{denyRule: {deniedPrincipals: ["principalSet://goog/public:all"], deniedPermissions: [storage.googleapis.com/objects.delete]}}]}}|>>
  gained: ["possibly principalSet://goog/public:all storage.googleapis.com/objects.delete projects/p"]
- name: Azure's deny stops reaching child scopes
  files:
    d.json: |
      [{"type": "Microsoft.Authorization/denyAssignments", "name": "d", "properties": {"scope": "/subscriptions/s",
        "doNotApplyToChildScopes": <<false|true>>, "principals": [{"id": "aaaaaaaa-0000-0000-0000-000000000000"}], "permissions": [{"actions": ["*/delete"]}]}}]
  gained: ["possibly aaaaaaaa-0000-0000-0000-000000000000 */delete /subscriptions/s"]
