name: terraform-gcp-firewall-admin-ports-closed
properties:
  displayName: SSH and RDP must not be open to the internet
  description: Every public address is scanned for these ports within minutes, and passwords are guessed from then on.
  mode: All
  metadata:
    severity: high
    recommended: true
    fix: Allow only your own ranges, or 35.235.240.0/20 for Identity-Aware Proxy.
    alsoKnownAs: [CKV_GCP_2, CKV_GCP_3]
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
                                  alsoKnownAs: [CKV_GCP_2, CKV_GCP_3]
                                - {field: "properties.allow[*].ports", coversPort: 22, alsoKnownAs: CKV_GCP_2}
                                - {field: "properties.allow[*].ports", coversPort: 3389, alsoKnownAs: CKV_GCP_3}
                        # RDP listens on UDP too.
                        - allOf:
                            - {field: "properties.allow[*].protocol", protocol: udp, alsoKnownAs: CKV_GCP_3}
                            - anyOf:
                                - count: {field: "properties.allow[*].ports[*]"}
                                  equals: 0
                                - {field: "properties.allow[*].ports", coversPort: 3389}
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
                                  alsoKnownAs: [CKV_GCP_2, CKV_GCP_3]
                                - {field: "properties.match.layer4_configs[*].ports", coversPort: 22, alsoKnownAs: CKV_GCP_2}
                                - {field: "properties.match.layer4_configs[*].ports", coversPort: 3389, alsoKnownAs: CKV_GCP_3}
                        # RDP listens on UDP too.
                        - allOf:
                            - {field: "properties.match.layer4_configs[*].ip_protocol", protocol: udp, alsoKnownAs: CKV_GCP_3}
                            - anyOf:
                                - count: {field: "properties.match.layer4_configs[*].ports[*]"}
                                  equals: 0
                                - {field: "properties.match.layer4_configs[*].ports", coversPort: 3389}
                  greater: 0
    then: {effect: deny}
tests:
  - name: one port
    expect: fail
    document: {resource: {google_compute_firewall: {main: {source_ranges: ["0.0.0.0/0"], allow: [{protocol: tcp, ports: ["22"]}]}}}}
  - name: a range
    expect: fail
    document: {resource: {google_compute_firewall: {main: {source_ranges: ["0.0.0.0/0"], allow: [{protocol: tcp, ports: ["3000-4000"]}]}}}}
  - name: no source and no ports
    expect: fail
    document: {resource: {google_compute_firewall: {main: {allow: {protocol: all}}}}}
  - name: a policy rule, over IPv6
    expect: fail
    document: {resource: {google_compute_network_firewall_policy_rule: {main: {action: allow, direction: INGRESS, match: {src_ip_ranges: ["::/0"], layer4_configs: [{ip_protocol: tcp, ports: ["22"]}]}}}}}
  - name: a policy rule that denies
    expect: pass
    document: {resource: {google_compute_firewall_policy_rule: {main: {action: deny, direction: INGRESS, match: {src_ip_ranges: ["::/0"], layer4_configs: [{ip_protocol: tcp, ports: ["22"]}]}}}}}
  - name: other ports
    expect: pass
    document: {resource: {google_compute_firewall: {main: {source_ranges: ["0.0.0.0/0"], allow: [{protocol: tcp, ports: ["80-443"]}]}}}}
  - name: from tagged instances
    expect: pass
    document: {resource: {google_compute_firewall: {main: {source_tags: [app], allow: [{protocol: tcp, ports: ["22"]}]}}}}
  - name: the internet in two halves
    expect: fail
    document: {resource: {google_compute_firewall: {main: {source_ranges: [0.0.0.0/1, 128.0.0.0/1], allow: [{protocol: tcp, ports: ["3389"]}]}}}}
  - name: RDP over UDP
    expect: fail
    document: {resource: {google_compute_firewall: {main: {source_ranges: ["::0/0"], allow: [{protocol: udp, ports: ["3389"]}]}}}}
  - name: a policy rule for RDP over UDP
    expect: fail
    document: {resource: {google_compute_firewall_policy_rule: {main: {action: allow, match: {src_ip_ranges: [0.0.0.0/0], layer4_configs: [{ip_protocol: "17", ports: ["3389"]}]}}}}}
