- name: a template's condition tests another value
  files:
    t.yaml: |
      Parameters: {Env: {Type: String}, Tier: {Type: String}}
      Conditions: {C: !Equals [!Ref Env, <<dev|prod>>]}
      Resources:
        App: {Type: AWS::IAM::Role, Condition: C, Properties: {Policies: [{PolicyName: p, PolicyDocument: {Statement: [{Effect: Allow, Action: "*", Resource: "*"}]}}]}}
  gained: ["possibly App * *"]
- name: a template's condition is negated
  files:
    t.yaml: |
      Parameters: {Env: {Type: String}, Tier: {Type: String}}
      Conditions: {C: <<!Equals [!Ref Env, dev]|!Not [!Equals [!Ref Env, dev]]>>}
      Resources:
        App: {Type: AWS::IAM::Role, Condition: C, Properties: {Policies: [{PolicyName: p, PolicyDocument: {Statement: [{Effect: Allow, Action: "*", Resource: "*"}]}}]}}
  gained: ["possibly App * *"]
- name: a narrower condition is no gain
  files:
    t.yaml: |
      Parameters: {Env: {Type: String}, Tier: {Type: String}}
      Conditions: {C: <<!Equals [!Ref Env, dev]|!And [!Equals [!Ref Env, dev], !Equals [!Ref Tier, a]]>>}
      Resources:
        App: {Type: AWS::IAM::Role, Condition: C, Properties: {Policies: [{PolicyName: p, PolicyDocument: {Statement: [{Effect: Allow, Action: "*", Resource: "*"}]}}]}}
- name: nor is the same condition in another order
  files:
    t.yaml: |
      Parameters: {Env: {Type: String}, Tier: {Type: String}}
      Conditions: {C: !Or [<<!Equals [!Ref Env, dev], !Equals [!Ref Tier, a]|!Equals [!Ref Tier, a], !Equals [!Ref Env, dev]>>]}
      Resources:
        App: {Type: AWS::IAM::Role, Condition: C, Properties: {Policies: [{PolicyName: p, PolicyDocument: {Statement: [{Effect: Allow, Action: "*", Resource: "*"}]}}]}}
- name: a condition on a computed value
  files:
    t.yaml: |
      Parameters: {Env: {Type: String}, Tier: {Type: String}}
      Conditions: {C: !Equals [!Select [<<0|1>>, !Split ["-", !Ref Env]], dev]}
      Resources:
        App: {Type: AWS::IAM::Role, Condition: C, Properties: {Policies: [{PolicyName: p, PolicyDocument: {Statement: [{Effect: Allow, Action: "*", Resource: "*"}]}}]}}
  gained: ["possibly App * *"]
- name: a branch of Fn::If widens
  files:
    t.yaml: |
      Parameters: {Env: {Type: String, AllowedValues: [dev, prod]}}
      Conditions: {C: !Equals [!Ref Env, dev]}
      Resources:
        App: {Type: AWS::IAM::Role, Properties: {Policies: [{PolicyName: p, PolicyDocument: {Statement: [{Effect: Allow, Action: !If [C, "*", <<s3:GetObject|"*">>], Resource: "*"}]}}]}}
  gained: ["possibly App * *"]
- name: a parameter allows one more value
  files:
    t.yaml: |
      Parameters: {Env: {Type: String, AllowedValues: [dev, prod<<|, test>>]}}
      Conditions: {C: !Not [!Equals [!Ref Env, prod]]}
      Resources:
        App: {Type: AWS::IAM::Role, Condition: C, Properties: {Policies: [{PolicyName: p, PolicyDocument: {Statement: [{Effect: Allow, Action: "*", Resource: "*"}]}}]}}
  gained: ["possibly App * *"]
- name: a deny is deployed under another condition
  files:
    t.yaml: |
      Parameters: {Env: {Type: String}, Tier: {Type: String}}
      Conditions: {C: !Equals [!Ref Env, <<prod|dev>>]}
      Resources:
        App: {Type: AWS::IAM::Role, Properties: {Policies: [{PolicyName: p, PolicyDocument: {Statement: [{Effect: Allow, Action: "s3:*", Resource: "*"}, !If [C, {Effect: Deny, Action: s3:DeleteObject, Resource: "*"}, !Ref AWS::NoValue]]}}]}}
  gained: ["possibly App s3:DeleteObject *"]
- name: an ARM condition is negated
  files:
    t.json: |
      {"$schema": "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#",
       "parameters": {"q": {"type": "string"}},
       "resources": [
        {"type": "Microsoft.Authorization/roleAssignments", "name": "n", "condition": "[<<equals(parameters('q'), 'dev')|not(equals(parameters('q'), 'dev'))>>]",
          "properties": {"roleDefinitionId": "8e3af657-a8ff-443c-a75c-2fe8c4bcb635", "principalId": "aaaaaaaa-0000-0000-0000-000000000000"}}]}
  gained: ["possibly aaaaaaaa-0000-0000-0000-000000000000 Owner /subscriptions/${subscription().subscriptionId}/resourceGroups/${resourceGroup().name}"]
- name: an ARM condition is only spaced differently
  files:
    t.json: |
      {"$schema": "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#",
       "parameters": {"q": {"type": "string"}},
       "resources": [
        {"type": "Microsoft.Authorization/roleAssignments", "name": "n", "condition": "[<<empty(parameters('q'))|empty( parameters( 'q' ) )>>]",
          "properties": {"roleDefinitionId": "8e3af657-a8ff-443c-a75c-2fe8c4bcb635", "principalId": "aaaaaaaa-0000-0000-0000-000000000000"}}]}
- name: a count tests another value
  files:
    main.tf.json: |
      {"variable": {"env": {"type": "string"}},
       "resource": {
        "google_project_iam_member": {"m": {"count": "${var.env == \"<<dev|prod>>\" ? 1 : 0}", "project": "p", "role": "roles/owner", "member": "user:a@example.com"}}}}
  gained: ["possibly user:a@example.com roles/owner projects/p"]
- name: an IAM condition compares with another import
  files:
    t.yaml: |
      Resources:
        App: {Type: AWS::IAM::Role, Properties: {Policies: [{PolicyName: p, PolicyDocument: {Statement: [{Effect: Allow, Action: s3:GetObject, Resource: "*", Condition: {StringEquals: {"aws:SourceVpc": "{{resolve:ssm:/<<dev|prod>>/vpc}}"}}}]}}]}}
  gained: ["possibly App s3:GetObject *"]
- name: an IAM condition compares with another secret
  files:
    t.yaml: |
      Parameters: {Token: {Type: String, NoEcho: true, Default: <<first-token|second-token>>}}
      Resources:
        App: {Type: AWS::IAM::Role, Properties: {Policies: [{PolicyName: p, PolicyDocument: {Statement: [{Effect: Allow, Action: s3:GetObject, Resource: "*", Condition: {StringLike: {"aws:Referer": !Ref Token}}}]}}]}}
  gained: ["possibly App s3:GetObject *"]
  secrets: ["first-token", "second-token"]
- name: the keys and values of an IAM condition are reordered
  files:
    t.yaml: |
      Resources:
        App: {Type: AWS::IAM::Role, Properties: {Policies: [{PolicyName: p, PolicyDocument: {Statement: [{Effect: Allow, Action: s3:GetObject, Resource: "*", Condition: {StringEquals: {<<"aws:SourceVpc": [a, b], "aws:userid": u|"aws:userid": [u], "aws:SourceVpc": [b, a]>>}}}]}}]}}
