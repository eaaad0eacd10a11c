name: apigateway-cache-encrypted
properties:
  displayName: A REST API stage must cache its responses, encrypted
  description: A cache shields the backend, and holds whole responses in plain text unless it is encrypted.
  mode: All
  metadata:
    severity: low
    fix: Set CachingEnabled and CacheDataEncrypted to true in each entry of MethodSettings.
    alsoKnownAs: [API_GW_CACHE_ENABLED_AND_ENCRYPTED, W87]
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::ApiGateway::Stage}
        - anyOf:
            - count: {field: "properties.MethodSettings[*]"}
              equals: 0
            - count:
                field: properties.MethodSettings[*]
                where:
                  anyOf:
                    - {field: "properties.MethodSettings[*].CachingEnabled", notEquals: true}
                    - {field: "properties.MethodSettings[*].CacheDataEncrypted", notEquals: true}
              greater: 0
    then: {effect: audit}
tests:
  - name: no method settings
    expect: fail
    document: {Resources: {Stage: {Type: AWS::ApiGateway::Stage}}}
  - name: one method falls short
    expect: fail
    document: {Resources: {Stage: {Type: AWS::ApiGateway::Stage, Properties: {MethodSettings: [{CachingEnabled: true, CacheDataEncrypted: true}, {CachingEnabled: true}]}}}}
  - name: every method complies
    expect: pass
    document: {Resources: {Stage: {Type: AWS::ApiGateway::Stage, Properties: {MethodSettings: [{CachingEnabled: true, CacheDataEncrypted: true}]}}}}
