- name: two roles with generated names swap their access
  files:
    a.yaml: |
      Resources:
        App: {Type: AWS::IAM::Role, Properties: {Policies: [{PolicyName: p, PolicyDocument: {Statement: [{Effect: Allow, Action: "<<s3:GetObject|iam:*>>", Resource: "*"}]}}]}}
    b.yaml: |
      Resources:
        App: {Type: AWS::IAM::Role, Properties: {Policies: [{PolicyName: p, PolicyDocument: {Statement: [{Effect: Allow, Action: "<<iam:*|s3:GetObject>>", Resource: "*"}]}}]}}
  gained: ["possibly App iam:*,s3:GetObject *"]
- name: one of two such roles is narrowed
  files:
    a.yaml: |
      Resources:
        App: {Type: AWS::IAM::Role, Properties: {Policies: [{PolicyName: p, PolicyDocument: {Statement: [{Effect: Allow, Action: "s3:<<*|GetObject>>", Resource: "*"}]}}]}}
    b.yaml: |
      Resources:
        App: {Type: AWS::IAM::Role, Properties: {Policies: [{PolicyName: p, PolicyDocument: {Statement: [{Effect: Allow, Action: "iam:*", Resource: "*"}]}}]}}
- name: their files are renamed
  files:
    "<<a|z>>.yaml": |
      Resources:
        App: {Type: AWS::IAM::Role, Properties: {Policies: [{PolicyName: p, PolicyDocument: {Statement: [{Effect: Allow, Action: s3:GetObject, Resource: "*"}]}}]}}
    "<<b|y>>.yaml": |
      Resources:
        App: {Type: AWS::IAM::Role, Properties: {Policies: [{PolicyName: p, PolicyDocument: {Statement: [{Effect: Allow, Action: "iam:*", Resource: "*"}]}}]}}
- name: a role with a name of its own moves to another template
  files:
    a.yaml: |
      Resources:
        Queue: {Type: AWS::SQS::Queue}
        <<App: {Type: AWS::IAM::Role, Properties: {Policies: [{PolicyName: p, PolicyDocument: {Statement: [{Effect: Allow, Action: "*", Resource: "*"}]}}]}}|>>
    b.yaml: |
      Resources:
        Queue: {Type: AWS::SQS::Queue}
        <<|App: {Type: AWS::IAM::Role, Properties: {Policies: [{PolicyName: p, PolicyDocument: {Statement: [{Effect: Allow, Action: "*", Resource: "*"}]}}]}}>>
