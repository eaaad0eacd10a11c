# `failsWhen` offers only values that can be deployed and that make the rule true.

- name: a value that makes the rule err is no witness
  document: &ingress
    Parameters: {Source: {Type: String}}
    Resources: {In: {Type: AWS::EC2::SecurityGroupIngress, Properties: {CidrIp: {Ref: Source}}}}
  rule: {value: "[ipRangeContains('10.0.0.0/8', field('properties.CidrIp'))]", equals: false}
  failsWhen: {Source: 0.0.0.0/0}

- name: a range is taken from the expression
  document: *ingress
  rule: {value: "[ipRangeContains('172.16.0.0/12', field('properties.CidrIp'))]", equals: true}
  failsWhen: {Source: 172.16.0.0/12}

- name: a property that takes a range gets one
  document: *ingress
  rule: {field: properties.CidrIp, notLike: "10.*"}
  failsWhen: {Source: 0.0.0.0/0}

- name: an allowed value that makes the rule err is no witness
  document:
    Parameters: {Size: {Type: String, AllowedValues: ["1", large]}}
    Resources: {R: {Type: X::Y::Z, Properties: {Size: {Ref: Size}}}}
  rule: {value: "[int(field('properties.Size'))]", greater: 5}
  verdicts: {R: unknown}
  failsWhen: null

- name: a property that is compared with a boolean gets one
  document: &free
    Parameters: {Value: {Type: String}}
    Resources: &reads {R: {Type: X::Y::Z, Properties: {P: {Ref: Value}}}}
  rule: {field: properties.P, notEquals: true}
  failsWhen: {Value: "false"}

- name: a list gets a list
  document: {Parameters: {Value: {Type: CommaDelimitedList}}, Resources: *reads}
  rule: {not: {field: "properties.P[*]", notEquals: 0.0.0.0/0}}
  failsWhen: {Value: [0.0.0.0/0]}

- name: an AWS-specific type gets an id of its form
  document: {Parameters: {Value: {Type: "AWS::EC2::VPC::Id"}}, Resources: *reads}
  rule: &not-approved {field: properties.P, notEquals: approved}
  failsWhen: {Value: vpc-0123456789abcdef0}

- name: a pattern that cannot be matched here allows no witness
  document: {Parameters: {Value: {Type: String, AllowedPattern: "(?=x)x+"}}, Resources: *reads}
  rule: *not-approved
  verdicts: {R: unknown}
  failsWhen: null

- name: a witness meets the Rules section
  document:
    Parameters: {Value: {Type: String}}
    Rules: {Known: {Assertions: [{Assert: {"Fn::Contains": [[approved, legacy], {Ref: Value}]}}]}}
    Resources: *reads
  rule: *not-approved
  failsWhen: {Value: legacy}

- name: a witness gives the other parameters that the Rules section ties to it
  document:
    Parameters: {Value: {Type: String, AllowedValues: [approved, legacy]}, Stage: {Type: String, AllowedValues: [prod, dev]}}
    Rules:
      Production:
        RuleCondition: {"Fn::Equals": [{Ref: Stage}, prod]}
        Assertions:
          - {Assert: {"Fn::Equals": [{Ref: Value}, approved]}}
          - {Assert: {"Fn::EachMemberEquals": [{"Fn::ValueOfAll": ["AWS::EC2::VPC::Id", Tags.Stage]}, prod]}}
    Resources: *reads
  rule: *not-approved
  failsWhen: {Value: legacy, Stage: dev}

- name: a violation that the Rules section refuses has no witness
  document:
    Parameters: {Value: {Type: String, AllowedValues: [approved, legacy]}}
    Rules: {Never: {Assertions: [{Assert: {"Fn::Not": [{"Fn::Equals": [{Ref: Value}, legacy]}]}}]}}
    Resources: *reads
  rule: *not-approved
  failsWhen: null

- name: a witness is a value that a nested stack allows
  documents:
    parent.yaml:
      Parameters: {Passed: {Type: String}}
      Resources:
        Child: {Type: AWS::CloudFormation::Stack, Properties: {TemplateURL: child.yaml, Parameters: {Value: {Ref: Passed}}}}
    child.yaml: {Parameters: {Value: {Type: String, AllowedValues: [approved, legacy]}}, Resources: *reads}
  rule: {allOf: [{field: type, equals: "X::Y::Z"}, *not-approved]}
  failsWhen: {Passed: legacy}

- name: a witness is a value that a nested deployment allows
  document:
    $schema: &schema https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#
    parameters: {passed: {type: string}}
    resources:
      - type: Microsoft.Resources/deployments
        name: module
        properties:
          expressionEvaluationOptions: {scope: inner}
          parameters: {value: {value: "[parameters('passed')]"}}
          template:
            parameters: {value: {type: string, allowedValues: [approved, legacy]}}
            resources: &things [{type: Example.Things/things, name: r, location: x, properties: {P: "[parameters('value')]"}}]
  rule: *not-approved
  failsWhen: {passed: legacy}

- name: an ARM string is no witness for a comparison of numbers
  document: {$schema: *schema, parameters: {value: {type: string}}, resources: *things}
  rule: {field: properties.P, greater: 5}
  failsWhen: null

- name: an ARM array is no shorter than it must be
  document: {$schema: *schema, parameters: {value: {type: array, minLength: 1}}, resources: *things}
  rule: {count: {field: "properties.P[*]"}, equals: 0}
  failsWhen: null

- name: a witness passes a Terraform variable's validation
  document:
    variable:
      value: {type: string, validation: {condition: '${var.value == "approved" || var.value == "legacy"}'}}
    resource: &reads-variable {a_thing: {r: {P: "${var.value}"}}}
  rule: *not-approved
  failsWhen: {value: legacy}

- name: a validation that cannot be evaluated allows no witness
  document:
    variable: {value: {type: string, validation: {condition: "${provider::example::is_valid(var.value)}"}}}
    resource: *reads-variable
  rule: *not-approved
  verdicts: {a_thing.r: unknown}
  failsWhen: null

- name: an operator on ranges gets a range
  document: *ingress
  rule: {field: properties.CidrIp, coversInternet: true}
  failsWhen: {Source: 0.0.0.0/0}

- name: a range that is not the internet is still a range
  document: *ingress
  rule: {field: properties.CidrIp, coversInternet: false}
  failsWhen: {Source: 10.0.0.0/16}

- name: an operator on actions gets a pattern
  document: *free
  rule: {field: properties.P, coversAction: "s3:PutObject"}
  failsWhen: {Value: "*"}
