name: stackset-template-within-size
properties:
  displayName: A stack set's template must be within the size limit
  description: CloudFormation refuses a TemplateBody of more than 51,200 bytes, and a template in S3 of more than 1 MB.
  mode: All
  metadata:
    severity: medium
    fix: Move a large body to S3 and use TemplateURL, or split the template.
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::CloudFormation::StackSet}
        - anyOf:
            - allOf:
                - {field: properties.TemplateBody, exists: true}
                - {field: body.size, greater: 51200}
            - allOf:
                - {field: properties.TemplateURL, exists: true}
                - {field: body.size, greater: 1048576}
    then: {effect: deny}
tests:
  - name: a body of 64,000 bytes
    expect: fail
    document: {Resources: {S: {Type: AWS::CloudFormation::StackSet, Properties: {TemplateBody: {Fn::Sub: ["{\"Resources\":{},\"Description\":\"${A}${A}${A}${A}${A}${A}${A}${A}${A}${A}${A}${A}${A}${A}${A}${A}${A}${A}${A}${A}${A}${A}${A}${A}${A}${A}${A}${A}${A}${A}${A}${A}${A}${A}${A}${A}${A}${A}${A}${A}\"}", {A: {Fn::Sub: ["${B}${B}${B}${B}${B}${B}${B}${B}${B}${B}${B}${B}${B}${B}${B}${B}${B}${B}${B}${B}${B}${B}${B}${B}${B}${B}${B}${B}${B}${B}${B}${B}${B}${B}${B}${B}${B}${B}${B}${B}", {B: xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx}]}}]}}}}}
  - name: a small body
    expect: pass
    document: {Resources: {S: {Type: AWS::CloudFormation::StackSet, Properties: {TemplateBody: "{\"Resources\":{}}"}}}}
