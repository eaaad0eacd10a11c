name: require-cost-center
properties:
  displayName: A resource must have a cost center
  mode: Indexed
  policyRule:
    if:
      field: tags['costCenter']
      exists: false
    then:
      effect: deny
