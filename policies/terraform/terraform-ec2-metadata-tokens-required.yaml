name: terraform-ec2-metadata-tokens-required
properties:
  displayName: An instance must require tokens for its metadata service
  description: Without tokens, a request forgery in an application can read the instance role's credentials. Left unset, it depends on the image and the account.
  mode: All
  metadata:
    severity: medium
    fix: Set metadata_options.http_tokens to required.
    alsoKnownAs: [CKV_AWS_79]
  policyRule:
    if:
      allOf:
        - {field: type, in: [aws_instance, aws_launch_template, aws_launch_configuration]}
        - {field: properties.metadata_options.http_tokens, notEquals: required}
        - {field: properties.metadata_options.http_endpoint, notEquals: disabled}
        - anyOf:
            - {field: properties.metadata_options.http_tokens, equals: optional}
            - count: {field: "properties.launch_template[*]"}
              equals: 0
    then: {effect: deny}
tests:
  - name: unset
    expect: fail
    document: {resource: {aws_instance: {main: {}}}}
  - name: optional in a template
    expect: fail
    document: {resource: {aws_launch_template: {main: {metadata_options: {http_tokens: optional}}}}}
  - name: required
    expect: pass
    document: {resource: {aws_instance: {main: {metadata_options: {http_tokens: required}}}}}
  - name: no metadata service
    expect: pass
    document: {resource: {aws_launch_configuration: {main: {metadata_options: {http_endpoint: disabled}}}}}
  - name: left to a template
    expect: pass
    document: {resource: {aws_instance: {main: {launch_template: {name: web}}}}}
