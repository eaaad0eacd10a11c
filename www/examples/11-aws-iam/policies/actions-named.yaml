name: actions-named
properties:
  displayName: A grant must not cover a whole service
  policyRule:
    if:
      allOf:
        - field: type
          equals: Bylaw/binding
        - field: properties.effect
          equals: allow
        - count:
            field: properties.actions[*]
            where:
              field: properties.actions[*]
              regex: '(^|:)\*$'
          greater: 0
    then:
      effect: deny
