name: flow-logs-on
properties:
  displayName: A network must log its rejected traffic
  policyRule:
    if:
      allOf:
        - field: type
          equals: AWS::EC2::VPC
        - count:
            linked: AWS::EC2::FlowLog
            # The flow log's field that names this network.
            from: properties.ResourceId
            where:
              field: properties.TrafficType
              in: [ALL, REJECT]
          equals: 0
    then:
      effect: audit
