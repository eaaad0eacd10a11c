name: terraform-gcp-firewall-database-ports-closed
properties:
  displayName: Database ports must not be open to the internet
  description: Exposed databases and caches are found by scanners, and many accept connections with a weak password or none.
  mode: All
  metadata:
    severity: high
    recommended: true
    fix: Allow only the tags or service accounts of the clients.
    alsoKnownAs: [CKV_GCP_88]
  policyRule:
    if:
      allOf:
        - {field: type, in: [google_compute_firewall, google_compute_firewall_policy_rule, google_compute_network_firewall_policy_rule, google_compute_region_network_firewall_policy_rule]}
        - {field: properties.direction, notEquals: EGRESS}
        - {field: properties.disabled, notEquals: true}
        - anyOf:
            - allOf:
                - anyOf:
                    - {field: properties.source_ranges, coversInternet: true}
                    - allOf:
                        - count: {field: "properties.source_ranges[*]"}
                          equals: 0
                        - count: {field: "properties.source_tags[*]"}
                          equals: 0
                        - count: {field: "properties.source_service_accounts[*]"}
                          equals: 0
                - count:
                    field: "properties.allow[*]"
                    where:
                      anyOf:
                        - allOf:
                            - {field: "properties.allow[*].protocol", protocol: [tcp, all]}
                            - anyOf:
                                - count: {field: "properties.allow[*].ports[*]"}
                                  equals: 0
                                - {field: "properties.allow[*].ports", coversPort: 3306, alsoKnownAs: CKV_GCP_88}
                                - {field: "properties.allow[*].ports", coversPort: [1433, 1521, 5432, 6379, 9200, 11211, 27017]}
                        # Memcached listens on UDP too.
                        - allOf:
                            - {field: "properties.allow[*].protocol", protocol: udp}
                            - anyOf:
                                - count: {field: "properties.allow[*].ports[*]"}
                                  equals: 0
                                - {field: "properties.allow[*].ports", coversPort: 11211}
                  greater: 0
            - allOf:
                - {field: properties.action, equals: allow}
                - {field: properties.match.src_ip_ranges, coversInternet: true}
                - count:
                    field: "properties.match.layer4_configs[*]"
                    where:
                      anyOf:
                        - allOf:
                            - {field: "properties.match.layer4_configs[*].ip_protocol", protocol: [tcp, all]}
                            - anyOf:
                                - count: {field: "properties.match.layer4_configs[*].ports[*]"}
                                  equals: 0
                                - {field: "properties.match.layer4_configs[*].ports", coversPort: 3306, alsoKnownAs: CKV_GCP_88}
                                - {field: "properties.match.layer4_configs[*].ports", coversPort: [1433, 1521, 5432, 6379, 9200, 11211, 27017]}
                        # Memcached listens on UDP too.
                        - allOf:
                            - {field: "properties.match.layer4_configs[*].ip_protocol", protocol: udp}
                            - anyOf:
                                - count: {field: "properties.match.layer4_configs[*].ports[*]"}
                                  equals: 0
                                - {field: "properties.match.layer4_configs[*].ports", coversPort: 11211}
                  greater: 0
    then: {effect: deny}
tests:
  - name: one port
    expect: fail
    document: {resource: {google_compute_firewall: {main: {source_ranges: ["0.0.0.0/0"], allow: [{protocol: tcp, ports: ["3306"]}]}}}}
  - name: a range
    expect: fail
    document: {resource: {google_compute_firewall: {main: {source_ranges: ["0.0.0.0/0"], allow: [{protocol: tcp, ports: ["3000-4000"]}]}}}}
  - name: no source and no ports
    expect: fail
    document: {resource: {google_compute_firewall: {main: {allow: {protocol: all}}}}}
  - name: a policy rule, over IPv6
    expect: fail
    document: {resource: {google_compute_network_firewall_policy_rule: {main: {action: allow, direction: INGRESS, match: {src_ip_ranges: ["::/0"], layer4_configs: [{ip_protocol: tcp, ports: ["3306"]}]}}}}}
  - name: a policy rule that denies
    expect: pass
    document: {resource: {google_compute_firewall_policy_rule: {main: {action: deny, direction: INGRESS, match: {src_ip_ranges: ["::/0"], layer4_configs: [{ip_protocol: tcp, ports: ["3306"]}]}}}}}
  - name: other ports
    expect: pass
    document: {resource: {google_compute_firewall: {main: {source_ranges: ["0.0.0.0/0"], allow: [{protocol: tcp, ports: ["80-443"]}]}}}}
  - name: from tagged instances
    expect: pass
    document: {resource: {google_compute_firewall: {main: {source_tags: [app], allow: [{protocol: tcp, ports: ["3306"]}]}}}}
  - name: the internet in two halves
    expect: fail
    document: {resource: {google_compute_firewall: {main: {source_ranges: [0.0.0.0/1, 128.0.0.0/1], allow: [{protocol: tcp, ports: ["11211"]}]}}}}
  - name: Memcached over UDP
    expect: fail
    document: {resource: {google_compute_firewall: {main: {source_ranges: ["::0/0"], allow: [{protocol: udp, ports: ["11211"]}]}}}}
  - name: a policy rule for Memcached over UDP
    expect: fail
    document: {resource: {google_compute_firewall_policy_rule: {main: {action: allow, match: {src_ip_ranges: [0.0.0.0/0], layer4_configs: [{ip_protocol: "17", ports: ["11211"]}]}}}}}
