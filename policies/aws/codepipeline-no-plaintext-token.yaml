name: codepipeline-no-plaintext-token
properties:
  displayName: A pipeline's source tokens must not be written in the template
  description: Anyone who can read the repository or the stack's template can reach the source repository or start the pipeline. A parameter's default is as exposed, even with NoEcho.
  mode: All
  metadata:
    severity: high
    recommended: true
    fix: Use a dynamic reference to Secrets Manager, or a NoEcho parameter with no default. Change the value that was exposed.
  policyRule:
    if:
      allOf:
        - {field: type, in: [AWS::CodePipeline::Pipeline, AWS::CodePipeline::Webhook]}
        - anyOf:
            - count:
                field: "properties.Stages[*].Actions[*]"
                where:
                  allOf:
                    - {field: "properties.Stages[*].Actions[*].Configuration.OAuthToken", written: true}
              greater: 0
            - {field: properties.AuthenticationConfiguration.SecretToken, written: true}
    then: {effect: deny}
tests:
  - name: Stages.Actions.Configuration.OAuthToken of CodePipeline::Pipeline
    expect: fail
    document:
      Resources:
        Pipeline: {Type: AWS::CodePipeline::Pipeline, Properties: {Stages: [{Actions: [{Configuration: {OAuthToken: example-value}}]}]}}
  - name: AuthenticationConfiguration.SecretToken of CodePipeline::Webhook
    expect: fail
    document:
      Resources:
        Webhook: {Type: AWS::CodePipeline::Webhook, Properties: {AuthenticationConfiguration: {SecretToken: example-value}}}
  - name: the default of a parameter
    expect: fail
    document:
      Parameters:
        Value: {Type: String, NoEcho: true, Default: example-value}
      Resources:
        Pipeline: {Type: AWS::CodePipeline::Pipeline, Properties: {Stages: [{Actions: [{Configuration: {OAuthToken: {Ref: Value}}}]}]}}
  - name: a parameter with no default
    expect: pass
    document:
      Parameters:
        Value: {Type: String, NoEcho: true}
      Resources:
        Pipeline: {Type: AWS::CodePipeline::Pipeline, Properties: {Stages: [{Actions: [{Configuration: {OAuthToken: {Ref: Value}}}]}]}}
  - name: a dynamic reference
    expect: pass
    document:
      Resources:
        Pipeline: {Type: AWS::CodePipeline::Pipeline, Properties: {Stages: [{Actions: [{Configuration: {OAuthToken: "{{resolve:secretsmanager:app}}"}}]}]}}
