name: images-pinned
properties:
  displayName: Every image must have a version or a digest
  policyRule:
    if:
      allOf:
        - field: type
          equals: apps/Deployment
        - count:
            field: spec.template.spec.containers[*]
            # In here, the field reads one container.
            where:
              field: spec.template.spec.containers[*].image
              notRegex: '(:v?\d[\w.-]*|@sha256:\w+)$'
          greater: 0
    then:
      effect: deny
