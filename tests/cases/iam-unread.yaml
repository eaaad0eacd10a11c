- name: in CloudFormation
  document:
    Resources:
      Shut: {Type: AWS::S3::Bucket, Properties: {AccessControl: Private}}
      Site: {Type: AWS::S3::Bucket, Properties: {AccessControl: PublicRead}}
      Door: {Type: AWS::S3::AccessPoint, Properties: {Policy: {Statement: [{Effect: Allow, Principal: "*", Action: "s3:*", Resource: "*"}]}}}
  rule: &bindings {field: type, equals: Bylaw/binding}
  bindings: []
  problems: ["`Policy` of `Door` gives is not among the bindings", "`AccessControl` of `Site` gives is not among the bindings"]
- name: in Terraform
  document:
    resource:
      aws_s3_bucket:
        shut: {acl: private}
        plain: {}
        owned: {grant: [{id: me, type: CanonicalUser, permissions: [FULL_CONTROL]}]}
        shared: {grant: [{type: Group, uri: "http://acs.amazonaws.com/groups/global/AllUsers", permissions: [READ]}]}
      aws_s3_bucket_acl:
        logs: {acl: log-delivery-write, access_control_policy: {owner: {id: me}}}
        site: {acl: public-read}
        listed: {access_control_policy: {grant: {permission: READ}}}
      aws_ecr_repository_policy: {images: {policy: "{}"}}
      aws_ecr_lifecycle_policy: {images: {policy: "{}"}}
      google_storage_bucket_access_control: {all: {entity: allUsers}}
      azurerm_key_vault: {roles: {access_policy: []}, old: {access_policy: [{object_id: ann}]}}
      azurerm_pim_eligible_role_assignment: {ann: {principal_id: ann}}
  rule: *bindings
  bindings: []
  problems:
    - "`aws_ecr_repository_policy.images` gives"
    - "`grant` of `aws_s3_bucket.shared` gives"
    - "`access_control_policy` of `aws_s3_bucket_acl.listed` gives"
    - "`acl` of `aws_s3_bucket_acl.site` gives"
    - "`access_policy` of `azurerm_key_vault.old` gives"
    - "`azurerm_pim_eligible_role_assignment.ann` gives"
    - "`google_storage_bucket_access_control.all` gives"
- name: in Pulumi, but not what is being deleted
  document:
    steps:
      - {op: create, urn: &a "urn:pulumi:d::p::t::a", newState: {urn: *a, type: "aws:s3/bucketAclV2:BucketAclV2", inputs: {acl: public-read}}}
      - {op: create, urn: &b "urn:pulumi:d::p::t::b", newState: {urn: *b, type: "gcp:storage/bucketACL:BucketACL", inputs: {predefinedAcl: publicRead}}}
      - {op: create, urn: &c "urn:pulumi:d::p::t::c", newState: {urn: *c, type: "aws-native:iam:Role", inputs: {}}}
      - {op: create, urn: &d "urn:pulumi:d::p::t::d", newState: {urn: *d, type: "azure-native:authorization:PimRoleEligibilitySchedule", inputs: {}}}
      - {op: delete, urn: &e "urn:pulumi:d::p::t::e", oldState: {urn: *e, type: "aws:kms/grant:Grant", inputs: {}}}
  rule: *bindings
  bindings: []
  problems: ["`acl` of `a` gives", "that `b` gives", "that `c` gives", "that `d` gives"]
- name: in Config Connector and ARM
  documents:
    acl.yaml: |
      {apiVersion: storage.cnrm.cloud.google.com/v1beta1, kind: StorageBucketAccessControl, metadata: {name: all}, spec: {entity: allUsers}}
    vault.json:
      $schema: https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#
      resources:
        - {type: microsoft.keyvault/vaults, name: old, properties: {AccessPolicies: [{objectId: ann}]}}
        - {type: Microsoft.KeyVault/vaults, name: roles, properties: {accessPolicies: []}}
  rule: *bindings
  bindings: []
  problems: ["that `all` gives", "`accessPolicies` of `old` gives"]

- name: a diff lists the grants that changed, and not those that stayed
  earlier: |
    Parameters: {Who: {Type: String}}
    Resources:
      Same: {Type: AWS::S3::AccessPoint, Properties: {Policy: {Statement: [{Principal: !Ref Who, Resource: !Sub "${Site.Arn}/*"}]}}}
      Site: {Type: AWS::S3::Bucket, Properties: {AccessControl: AuthenticatedRead}}
      Login: {Type: AWS::SSO::Assignment, Properties: {PermissionSetArn: admin, PrincipalId: ann}}
  document: |
    Parameters: {Who: {Type: String}}
    Resources:
      Site: {Type: AWS::S3::Bucket, Properties: {AccessControl: PublicReadWrite}}
      Login: {Type: AWS::SSO::Assignment, Properties: {PermissionSetArn: admin, PrincipalId: bob}}
      Same: {Type: AWS::S3::AccessPoint, Properties: {Name: new, Policy: {Statement: [{Principal: !Ref Who, Resource: !Sub "${Site.Arn}/*"}]}}}
  rule: *bindings
  unread: 2
  problems: ["of `Site` gives", "that `Login` gives", "of `Same` gives"]
- name: a diff sees a change in an undecided branch
  earlier: |
    Parameters: {Env: {Type: String}}
    Conditions: {Dev: !Equals [!Ref Env, dev]}
    Resources: {Site: {Type: AWS::S3::Bucket, Properties: {AccessControl: !If [Dev, AuthenticatedRead, Private]}}}
  document: |
    Parameters: {Env: {Type: String}}
    Conditions: {Dev: !Equals [!Ref Env, dev]}
    Resources: {Site: {Type: AWS::S3::Bucket, Properties: {AccessControl: !If [Dev, PublicRead, Private]}}}
  rule: *bindings
  unread: 1
  problems: ["of `Site` gives"]
