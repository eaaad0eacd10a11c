name: terraform-gcp-compute-no-public-ip
properties:
  displayName: An instance should not have a public address
  description: A public address leaves the firewall as the only thing between the instance and the internet.
  mode: All
  metadata:
    severity: low
    fix: Remove access_config, and use Cloud NAT or a load balancer.
    alsoKnownAs: [CKV_GCP_40]
  policyRule:
    if:
      allOf:
        - {field: type, in: [google_compute_instance, google_compute_instance_template, google_compute_region_instance_template]}
        - anyOf:
            - count: {field: "properties.network_interface[*].access_config[*]"}
              greater: 0
            - count: {field: "properties.network_interface[*].ipv6_access_config[*]"}
              greater: 0
    then: {effect: audit}
tests:
  - name: an ephemeral address
    expect: fail
    document: {resource: {google_compute_instance: {main: {network_interface: [{access_config: [{}]}]}}}}
  - name: IPv6 in a template
    expect: fail
    document: {resource: {google_compute_instance_template: {main: {network_interface: [{ipv6_access_config: [{network_tier: PREMIUM}]}]}}}}
  - name: private
    expect: pass
    document: {resource: {google_compute_instance: {main: {network_interface: [{network: default}]}}}}
