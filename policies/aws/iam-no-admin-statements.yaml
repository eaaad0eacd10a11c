name: iam-no-admin-statements
properties:
  displayName: A policy must not allow every action on every resource
  description: Whoever takes over the user, or the code that runs with the role, takes over the whole account.
  mode: All
  metadata:
    severity: high
    recommended: true
    fix: List the actions and resources that are needed.
    alsoKnownAs: [IAM_POLICY_NO_STATEMENTS_WITH_ADMIN_ACCESS, CKV_AWS_62]
  policyRule:
    if:
      allOf:
        - {field: type, in: [AWS::IAM::ManagedPolicy, AWS::IAM::Policy, AWS::IAM::RolePolicy, AWS::IAM::UserPolicy, AWS::IAM::GroupPolicy, AWS::IAM::Role, AWS::IAM::User, AWS::IAM::Group]}
        - anyOf:
            - count:
                field: "properties.PolicyDocument.Statement[*]"
                where:
                  allOf:
                    - {field: "properties.PolicyDocument.Statement[*].Effect", equals: Allow}
                    - anyOf:
                        - {field: "properties.PolicyDocument.Statement[*]", coversAction: "*"}
                        # Whoever may do everything in IAM can grant themselves the exceptions.
                        - allOf:
                            - {field: "properties.PolicyDocument.Statement[*].NotAction", exists: true}
                            - {field: "properties.PolicyDocument.Statement[*]", coversAction: "iam:*"}
                    - anyOf:
                        - {field: "properties.PolicyDocument.Statement[*]", coversResource: "*"}
                        - allOf:
                            - {field: "properties.PolicyDocument.Statement[*].NotResource", exists: true}
                            - {field: "properties.PolicyDocument.Statement[*]", coversResource: "arn:aws:iam::*:*"}
              greater: 0
            - count:
                field: "properties.Policies[*]"
                where:
                  count:
                    field: "properties.Policies[*].PolicyDocument.Statement[*]"
                    where:
                      allOf:
                        - {field: "properties.Policies[*].PolicyDocument.Statement[*].Effect", equals: Allow}
                        - anyOf:
                            - {field: "properties.Policies[*].PolicyDocument.Statement[*]", coversAction: "*"}
                            # Whoever may do everything in IAM can grant themselves the exceptions.
                            - allOf:
                                - {field: "properties.Policies[*].PolicyDocument.Statement[*].NotAction", exists: true}
                                - {field: "properties.Policies[*].PolicyDocument.Statement[*]", coversAction: "iam:*"}
                        - anyOf:
                            - {field: "properties.Policies[*].PolicyDocument.Statement[*]", coversResource: "*"}
                            - allOf:
                                - {field: "properties.Policies[*].PolicyDocument.Statement[*].NotResource", exists: true}
                                - {field: "properties.Policies[*].PolicyDocument.Statement[*]", coversResource: "arn:aws:iam::*:*"}
                  greater: 0
              greater: 0
    then: {effect: deny}
tests:
  - name: everything
    expect: fail
    document:
      Resources:
        ManagedPolicy: {Type: AWS::IAM::ManagedPolicy, Properties: {PolicyDocument: {Statement: [{Effect: Allow, Action: "*", Resource: ["*"]}]}}}
  - name: inside a role
    expect: fail
    document:
      Resources:
        Role: {Type: AWS::IAM::Role, Properties: {Policies: [{PolicyName: app, PolicyDocument: {Statement: [{Effect: Allow, Action: ["*"], Resource: "*"}]}}]}}
  - name: one action everywhere
    expect: pass
    document:
      Resources:
        ManagedPolicy: {Type: AWS::IAM::ManagedPolicy, Properties: {PolicyDocument: {Statement: [{Effect: Allow, Action: "ec2:DescribeInstances", Resource: "*"}]}}}
  - name: a document written as text
    expect: fail
    document: {Resources: {Role: {Type: AWS::IAM::Role, Properties: {Policies: [{PolicyName: app, PolicyDocument: '{"Statement": [{"Effect": "Allow", "Action": "*", "Resource": "*"}]}'}]}}}}
  - name: other patterns for everything
    expect: fail
    document: {Resources: {ManagedPolicy: {Type: AWS::IAM::ManagedPolicy, Properties: {PolicyDocument: {Statement: [{Effect: Allow, Action: "*:?*", Resource: "arn:aws:*"}]}}}}}
  - name: everything but one action
    expect: fail
    document: {Resources: {ManagedPolicy: {Type: AWS::IAM::ManagedPolicy, Properties: {PolicyDocument: {Statement: [{Effect: Allow, NotAction: "s3:DeleteBucket", Resource: "*"}]}}}}}
  - name: everything but one bucket
    expect: fail
    document: {Resources: {ManagedPolicy: {Type: AWS::IAM::ManagedPolicy, Properties: {PolicyDocument: {Statement: [{Effect: Allow, Action: "*", NotResource: "arn:aws:s3:::audit"}]}}}}}
  - name: everything but IAM
    expect: pass
    document: {Resources: {ManagedPolicy: {Type: AWS::IAM::ManagedPolicy, Properties: {PolicyDocument: {Statement: [{Effect: Allow, NotAction: "iam:*", Resource: "*"}]}}}}}
