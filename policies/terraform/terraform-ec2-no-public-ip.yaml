name: terraform-ec2-no-public-ip
properties:
  displayName: An instance should not ask for a public address
  description: A public address leaves the security group as the only thing between the instance and the internet.
  mode: All
  metadata:
    severity: low
    fix: Remove associate_public_ip_address, and use a load balancer or a NAT gateway.
    alsoKnownAs: [CKV_AWS_88]
  policyRule:
    if:
      anyOf:
        - allOf:
            - {field: type, in: [aws_instance, aws_launch_configuration]}
            - {field: properties.associate_public_ip_address, equals: true}
        - allOf:
            - {field: type, equals: aws_launch_template}
            - count:
                field: "properties.network_interfaces[*]"
                where: {field: "properties.network_interfaces[*].associate_public_ip_address", equals: true}
              greater: 0
    then: {effect: audit}
tests:
  - name: an instance
    expect: fail
    document: {resource: {aws_instance: {main: {associate_public_ip_address: true}}}}
  - name: a template
    expect: fail
    document: {resource: {aws_launch_template: {main: {network_interfaces: [{associate_public_ip_address: "true"}]}}}}
  - name: private
    expect: pass
    document: {resource: {aws_instance: {main: {associate_public_ip_address: false}}}}
