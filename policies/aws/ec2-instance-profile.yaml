name: ec2-instance-profile
properties:
  displayName: An instance must have an instance profile
  description: Without a role, software on the instance needs long-lived keys to call AWS.
  mode: All
  metadata:
    severity: low
    fix: Set IamInstanceProfile.
    alsoKnownAs: [EC2_INSTANCE_PROFILE_ATTACHED]
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::EC2::Instance}
        - {field: properties.IamInstanceProfile, exists: false}
        - count:
            linked: AWS::EC2::LaunchTemplate
            to: properties.LaunchTemplate.LaunchTemplateId
            where: {field: properties.LaunchTemplateData.IamInstanceProfile, exists: true}
          equals: 0
    then: {effect: audit}
tests:
  - name: no profile
    expect: fail
    document: {Resources: {Instance: {Type: AWS::EC2::Instance}}}
  - name: a profile
    expect: pass
    document: {Resources: {Instance: {Type: AWS::EC2::Instance, Properties: {IamInstanceProfile: web}}}}
  - name: set by the launch template
    expect: pass
    document: {Resources: {Instance: {Type: AWS::EC2::Instance, Properties: {LaunchTemplate: {LaunchTemplateId: {Ref: Base}}}}, Base: {Type: AWS::EC2::LaunchTemplate, Properties: {LaunchTemplateData: {IamInstanceProfile: {Name: web}}}}}}
