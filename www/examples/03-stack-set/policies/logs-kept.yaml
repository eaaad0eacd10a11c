name: logs-kept
properties:
  displayName: Logs must be kept long enough
  parameters:
    minimumDays: {type: Integer, defaultValue: 90}
  policyRule:
    if:
      allOf:
        - field: type
          equals: AWS::Logs::LogGroup
        - field: properties.RetentionInDays
          less: "[parameters('minimumDays')]"
    then:
      effect: deny
