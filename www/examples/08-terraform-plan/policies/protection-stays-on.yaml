name: protection-stays-on
properties:
  displayName: Deletion protection must not be turned off
  policyRule:
    if:
      allOf:
        - field: change.kind
          equals: update
        - field: before.properties.deletion_protection
          equals: true
        - field: properties.deletion_protection
          notEquals: true
    then:
      effect: deny
