name: terraform-lambda-url-authenticated
properties:
  displayName: A function URL must authenticate its callers
  description: Anyone who learns the URL can run the function, at your cost.
  mode: All
  metadata:
    severity: medium
    fix: Set authorization_type to AWS_IAM.
    alsoKnownAs: [CKV_AWS_258]
  policyRule:
    if:
      allOf:
        - {field: type, equals: aws_lambda_function_url}
        - {field: properties.authorization_type, equals: NONE}
    then: {effect: deny}
tests:
  - name: open
    expect: fail
    document: {resource: {aws_lambda_function_url: {main: {authorization_type: NONE}}}}
  - name: signed requests
    expect: pass
    document: {resource: {aws_lambda_function_url: {main: {authorization_type: AWS_IAM}}}}
