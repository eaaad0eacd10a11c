- name: a grant that a broader one covers is no gain
  earlier: &reader
    Resources:
      App: {Type: AWS::IAM::Role, Properties: {Policies: [{PolicyName: p, PolicyDocument: {Statement: [{Effect: Allow, Action: "s3:Get*", Resource: "arn:aws:s3:::data/*"}]}}]}}
  document:
    Resources:
      App:
        Type: AWS::IAM::Role
        Properties:
          Policies:
            - PolicyName: renamed
              PolicyDocument:
                Statement:
                  - {Effect: Allow, Action: [s3:GetObject, s3:PutObject], Resource: "arn:aws:s3:::data/in/*"}
                  - {Effect: Allow, Action: "s3:Get*", Resource: "arn:aws:s3:::data/*"}
  gained: ["surely App s3:PutObject arn:aws:s3:::data/in/*"]
- name: a deny that is removed is a gain
  earlier:
    Resources:
      App: {Type: AWS::IAM::Role, Properties: {Policies: [{PolicyName: p, PolicyDocument: {Statement: [{Effect: Allow, Action: "s3:Get*", Resource: "arn:aws:s3:::data/*"}, {Effect: Deny, Action: s3:GetObject, Resource: "*"}]}}]}}
  document: *reader
  gained: ["surely App s3:GetObject arn:aws:s3:::data/*"]
- name: an exception that is dropped is a gain
  earlier: {Resources: {App: {Type: AWS::IAM::Role, Properties: {Policies: [{PolicyName: p, PolicyDocument: {Statement: [{Effect: Allow, NotAction: ["iam:*", "kms:*"], Resource: "*"}]}}]}}}}
  document: {Resources: {App: {Type: AWS::IAM::Role, Properties: {Policies: [{PolicyName: p, PolicyDocument: {Statement: [{Effect: Allow, NotAction: "kms:*", Resource: "*"}]}}]}}}}
  gained: ["surely App iam:* *"]
- name: without role data, one role for another is a gain and a loss
  earlier: &editor {apiVersion: iam.cnrm.cloud.google.com/v1beta1, kind: IAMPolicyMember, metadata: {name: m}, spec: {member: "user:a@example.com", role: roles/demo.editor, resourceRef: &project {kind: Project, external: projects/p}}}
  document: &viewer {apiVersion: iam.cnrm.cloud.google.com/v1beta1, kind: IAMPolicyMember, metadata: {name: m}, spec: {member: "user:a@example.com", role: roles/demo.viewer, resourceRef: *project}}
  gained: ["surely user:a@example.com roles/demo.viewer projects/p"]
  lost: ["surely user:a@example.com roles/demo.editor projects/p"]
- name: with it, a smaller role is no gain
  earlier: *editor
  document: *viewer
  roles: [{name: roles/demo.editor, includedPermissions: [demo.things.get, demo.things.update]}, {name: roles/demo.viewer, includedPermissions: [demo.things.get]}]
  lost: ["surely user:a@example.com roles/demo.editor projects/p"]
- name: a changed condition is possibly wider
  earlier: {apiVersion: iam.cnrm.cloud.google.com/v1beta1, kind: IAMPolicyMember, metadata: {name: m}, spec: {member: "user:a@example.com", role: roles/demo.viewer, resourceRef: *project, condition: {title: t, expression: "request.time.getHours() < 9"}}}
  document: {apiVersion: iam.cnrm.cloud.google.com/v1beta1, kind: IAMPolicyMember, metadata: {name: m}, spec: {member: "user:a@example.com", role: roles/demo.viewer, resourceRef: *project, condition: {title: t, expression: "request.time.getHours() < 17"}}}
  gained: ["possibly user:a@example.com roles/demo.viewer projects/p"]
  lost: ["possibly user:a@example.com roles/demo.viewer projects/p"]
- name: a permission added to a custom role
  earlier: |
    {apiVersion: iam.cnrm.cloud.google.com/v1beta1, kind: IAMCustomRole, metadata: {name: r, namespace: p}, spec: {permissions: [demo.things.get]}}
    ---
    {apiVersion: iam.cnrm.cloud.google.com/v1beta1, kind: IAMPolicyMember, metadata: {name: m}, spec: {member: "user:a@example.com", role: projects/p/roles/r, resourceRef: {kind: Project, external: projects/p}}}
  document: |
    {apiVersion: iam.cnrm.cloud.google.com/v1beta1, kind: IAMCustomRole, metadata: {name: r, namespace: p}, spec: {permissions: [demo.things.get, demo.things.delete]}}
    ---
    {apiVersion: iam.cnrm.cloud.google.com/v1beta1, kind: IAMPolicyMember, metadata: {name: m}, spec: {member: "user:a@example.com", role: projects/p/roles/r, resourceRef: {kind: Project, external: projects/p}}}
  gained: ["surely user:a@example.com projects/p/roles/r projects/p"]
- name: a document that could not be read leaves answers unknown
  documents: {a.json: *viewer, b.json: "{"}
  problems: [invalid JSON]
  can: [{principal: "user:b@example.com", role: roles/demo.viewer, resource: projects/p, decision: unknown, needs: could not be read}]
- name: a name that nothing has is pointed out
  document: *viewer
  can: [{principal: "user:a@example.com", role: roles/demo.viewer, resource: Logz, decision: implicit-deny, needs: "is called `Logz`"}]
- {name: a rule that does not name bindings does not see them, document: *viewer, rule: {field: name, exists: true}, report: {/summary/fail: 1}}
- name: a secret principal that changes is possibly wider
  earlier: &secret
    Parameters: {Who: {Type: String, NoEcho: true, Default: "111122223333"}}
    Resources: {App: {Type: AWS::IAM::Role, Properties: {AssumeRolePolicyDocument: {Statement: [{Effect: Allow, Principal: {AWS: {Ref: Who}}, Action: "sts:AssumeRole"}]}}}}
  document:
    Parameters: {Who: {Type: String, NoEcho: true, Default: "*"}}
    Resources: {App: {Type: AWS::IAM::Role, Properties: {AssumeRolePolicyDocument: {Statement: [{Effect: Allow, Principal: {AWS: {Ref: Who}}, Action: "sts:AssumeRole"}]}}}}
  gained: ["possibly <secret> sts:AssumeRole App"]
  lost: ["possibly <secret> sts:AssumeRole App"]
- name: one that stays is no change
  earlier: *secret
  document: *secret
  gained: []
