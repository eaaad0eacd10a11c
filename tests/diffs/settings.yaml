- name: a bucket is renamed into a grant
  files:
    t.yaml: |
      Resources:
        App: {Type: AWS::IAM::Role, Properties: {Policies: [{PolicyName: p, PolicyDocument: {Statement: [{Effect: Allow, Action: "s3:*", Resource: "arn:aws:s3:::prod-*"}]}}]}}
        Data: {Type: AWS::S3::Bucket, Properties: {BucketName: <<dev-x|prod-x>>}}
  unread: ["`Data` has another name"]
- name: a bucket is renamed out from under a deny
  files:
    t.yaml: |
      Resources:
        App: {Type: AWS::IAM::Role, Properties: {Policies: [{PolicyName: p, PolicyDocument: {Statement: [{Effect: Allow, Action: "s3:*", Resource: "*"}, {Effect: Deny, Action: "s3:*", Resource: "arn:aws:s3:::prod-*"}]}}]}}
        Data: {Type: AWS::S3::Bucket, Properties: {BucketName: <<prod-x|dev-x>>}}
  unread: ["`Data` has another name"]
- name: a bucket is renamed where no grant could tell
  files:
    t.yaml: |
      Resources:
        App: {Type: AWS::IAM::Role, Properties: {Policies: [{PolicyName: p, PolicyDocument: {Statement: [{Effect: Allow, Action: "s3:*", Resource: "*"}]}}]}}
        Data: {Type: AWS::S3::Bucket, Properties: {BucketName: <<dev-x|prod-x>>}}
- name: a queue is renamed beside another service's grant
  files:
    t.yaml: |
      Resources:
        App: {Type: AWS::IAM::Role, Properties: {Policies: [{PolicyName: p, PolicyDocument: {Statement: [{Effect: Allow, Action: "s3:*", Resource: "arn:aws:s3:::prod-*"}]}}]}}
        Jobs: {Type: AWS::SQS::Queue, Properties: {QueueName: <<dev|prod>>-x}}
- name: a new bucket has no earlier name
  files:
    t.yaml: |
      Resources:
        App: {Type: AWS::IAM::Role, Properties: {Policies: [{PolicyName: p, PolicyDocument: {Statement: [{Effect: Allow, Action: "s3:*", Resource: "arn:aws:s3:::prod-*"}]}}]}}
        <<|Data: {Type: AWS::S3::Bucket, Properties: {BucketName: prod-x}}>>
- name: a role is renamed into a policy's principal
  files:
    t.yaml: |
      Resources:
        App: {Type: AWS::IAM::Role, Properties: {RoleName: <<app|deployer>>}}
        Policy: {Type: AWS::S3::BucketPolicy, Properties: {Bucket: b, PolicyDocument: {Statement: [{Effect: Allow, Principal: {AWS: "arn:aws:iam::123456789012:role/deployer"}, Action: "s3:*", Resource: "*"}]}}}
  unread: ["`App` has another name"]
- name: a role gets another path
  files:
    t.yaml: |
      Resources:
        App: {Type: AWS::IAM::Role, Properties: {Path: /<<admin|app>>/, Policies: [{PolicyName: p, PolicyDocument: {Statement: [{Effect: Allow, Action: "s3:*", Resource: "*"}]}}]}}
  unread: ["`App` has another name"]
- name: a tag that a condition reads
  files:
    t.yaml: |
      Resources:
        App: {Type: AWS::IAM::Role, Properties: {Tags: [{Key: team, Value: <<dev|admin>>}], Policies: [{PolicyName: p, PolicyDocument: {Statement: [{Effect: Allow, Action: "s3:*", Resource: "*", Condition: {StringEquals: {"aws:PrincipalTag/team": admin}}}]}}]}}
  unread: ["a tag of `App`"]
- name: a tag that none reads
  files:
    t.yaml: |
      Resources:
        App: {Type: AWS::IAM::Role, Properties: {Tags: [{Key: team, Value: <<dev|admin>>}], Policies: [{PolicyName: p, PolicyDocument: {Statement: [{Effect: Allow, Action: "s3:*", Resource: "*"}]}}]}}
- name: a role is renamed in Pulumi
  files:
    state.json: |
      {"version": 3, "deployment": {"resources": [
        {"urn": "urn:pulumi:dev::p::aws:iam/role:Role::app", "custom": true, "type": "aws:iam/role:Role",
         "inputs": {"name": "<<reader|deployer>>", "managedPolicyArns": ["arn:aws:iam::aws:policy/AdministratorAccess"]}}]}}
  unread: ["`app` has another name"]
- name: Pulumi makes up another name
  files:
    state.json: |
      {"version": 3, "deployment": {"resources": [
        {"urn": "urn:pulumi:dev::p::aws:iam/role:Role::app", "custom": true, "type": "aws:iam/role:Role",
         "inputs": {"name": "app-<<1a2b3c4|9f8e7d6>>", "managedPolicyArns": ["arn:aws:iam::aws:policy/AdministratorAccess"]}}]}}
- name: a bucket is renamed into Google's condition
  files:
    main.tf.json: |
      {"resource": {"google_storage_bucket": {"data": {"name": "<<dev|prod>>-x", "project": "p"}},
        "google_project_iam_member": {"ann": {"project": "p", "role": "roles/storage.admin", "member": "user:ann@example.com",
          "condition": {"title": "t", "expression": "resource.name.startsWith('projects/_/buckets/prod-')"}}}}}
  unread: ["`google_storage_bucket.data` has another name"]
- name: a resource group is renamed under its grant
  files:
    main.tf.json: |
      {"resource": {"azurerm_resource_group": {"main": {"name": "<<dev|prod>>"}},
        "azurerm_role_assignment": {"ann": {"scope": "${azurerm_resource_group.main.id}", "role_definition_name": "Owner", "principal_id": "11111111-1111-1111-1111-111111111111"}}}}
  unread: ["`azurerm_resource_group.main` has another name"]
- name: a resource moves to another resource group
  files:
    main.tf.json: |
      {"resource": {"azurerm_storage_account": {"data": {"name": "data", "resource_group_name": "<<dev|prod>>"}},
        "azurerm_role_assignment": {"ann": {"scope": "/subscriptions/11111111-1111-1111-1111-111111111111/resourceGroups/prod", "role_definition_name": "Owner", "principal_id": "11111111-1111-1111-1111-111111111111"}}}}
  unread: ["is in another resource group"]
- name: a function is switched to another role
  files:
    t.yaml: |
      Resources:
        App: {Type: AWS::IAM::Role, Properties: {Policies: [{PolicyName: p, PolicyDocument: {Statement: [{Effect: Allow, Action: "s3:*", Resource: "arn:aws:s3:::prod-*"}]}}]}}
        Admin: {Type: AWS::IAM::Role, Properties: {Policies: [{PolicyName: p, PolicyDocument: {Statement: [{Effect: Allow, Action: "s3:*", Resource: "*"}]}}]}}
        Job: {Type: AWS::Lambda::Function, Properties: {Role: !GetAtt <<App|Admin>>.Arn}}
  unread: ["`Job` runs as another"]
- name: its other properties change
  files:
    t.yaml: |
      Resources:
        App: {Type: AWS::IAM::Role, Properties: {Policies: [{PolicyName: p, PolicyDocument: {Statement: [{Effect: Allow, Action: "s3:*", Resource: "arn:aws:s3:::prod-*"}]}}]}}
        Job: {Type: AWS::Lambda::Function, Properties: {Role: !GetAtt App.Arn, Timeout: <<3|9>>, Environment: {Variables: {ROLE: <<a|b>>}}}}
- name: an instance is given a profile
  files:
    t.yaml: |
      Resources:
        Web: {Type: AWS::EC2::Instance, Properties: {ImageId: ami-1<<|, IamInstanceProfile: admin>>}}
  unread: ["`Web` runs as another"]
- name: an instance is switched to another service account
  files:
    main.tf.json: |
      {"resource": {"google_compute_instance": {"web": {"service_account": {"email": "<<app|admin>>@p.iam.gserviceaccount.com"}}}}}
  unread: ["`google_compute_instance.web` runs as another"]
- name: a site is given another identity
  files:
    t.json: |
      {"$schema": "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", "resources": [
        {"type": "Microsoft.Web/sites", "apiVersion": "2022-09-01", "name": "web", "properties": {},
         "identity": {"type": "UserAssigned", "userAssignedIdentities": {"[resourceId('Microsoft.ManagedIdentity/userAssignedIdentities', '<<app|admin>>')]": {}}}}]}
  unread: ["`web` runs as another"]
- name: a pod is switched to another service account
  files:
    k.yaml: |
      apiVersion: batch/v1
      kind: CronJob
      metadata: {name: job}
      spec: {jobTemplate: {spec: {template: {spec: {serviceAccountName: <<app|admin>>}}}}}
  unread: ["runs as another"]
- name: a label called role changes
  files:
    k.yaml: |
      apiVersion: v1
      kind: Pod
      metadata: {name: job, labels: {role: <<a|b>>}}
      spec: {nodeSelector: {role: <<a|b>>}}
- name: a service account is tied to another of AWS's roles
  files:
    k.yaml: |
      apiVersion: v1
      kind: ServiceAccount
      metadata: {name: app, annotations: {eks.amazonaws.com/role-arn: "arn:aws:iam::123456789012:role/<<app|admin>>"}}
  unread: ["runs as another"]
- name: an organization's policy leaves a unit
  files:
    t.yaml: |
      Resources:
        Limit: {Type: AWS::Organizations::Policy, Properties: {Type: SERVICE_CONTROL_POLICY, TargetIds: [ou-a<<, ou-b|>>], Content: {Statement: [{Effect: Deny, Action: "s3:*", Resource: "*"}]}}}
  unread: ["`TargetIds` of `Limit`"]
- name: a method stops asking who calls
  files:
    t.yaml: |
      Resources:
        Get: {Type: AWS::ApiGateway::Method, Properties: {AuthorizationType: <<AWS_IAM|NONE>>}}
  unread: ["`AuthorizationType` of `Get`"]
- name: a method starts to ask
  files:
    t.yaml: |
      Resources:
        Get: {Type: AWS::ApiGateway::Method, Properties: {AuthorizationType: <<NONE|AWS_IAM>>}}
- name: a chart gets another version
  files:
    main.tf.json: |
      {"resource": {"helm_release": {"agent": {"chart": "agent", "version": "<<1|2>>.0.0"}}}}
  unread: ["`helm_release.agent`"]
- name: a group gets a member
  files:
    main.tf.json: |
      {"resource": {"azuread_group": {"admins": {"members": ["ann"<<|, "bob">>]}}}}
  unread: ["`azuread_group.admins`"]
- name: a condition is spelt in another way
  files:
    t.yaml: |
      Resources:
        App: {Type: AWS::IAM::Role, Properties: {Policies: [{PolicyName: p, PolicyDocument: {Statement: [{Effect: Allow, Action: "s3:*", Resource: "*", Condition: {Bool: {<<aws:SecureTransport: true|AWS:securetransport: ["true"]>>}}}]}}]}}
- name: a policy variable comes into force
  files:
    t.yaml: |
      Resources:
        Own: {Type: AWS::IAM::Policy, Properties: {Roles: [app], PolicyDocument: {Version: "<<2008|2012>>-10-17", Statement: [{Effect: Allow, Action: "s3:*", Resource: "arn:aws:s3:::b/${aws:username}"}]}}}
  gained: ["possibly app s3:* arn:aws:s3:::b/${aws:username}"]
