name: company-members-only
properties:
  displayName: Only the company's people may be granted a role
  policyRule:
    if:
      allOf:
        # Each member of each binding is a resource.
        - field: type
          equals: Bylaw/binding
        - field: properties.domain
          exists: true
        - field: properties.domain
          notEquals: example.com
    then:
      effect: deny
