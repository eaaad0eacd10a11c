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
                    - count:
                        field: "properties.source_ranges[*]"
                        where: {field: "properties.source_ranges[*]", in: ["0.0.0.0/0", "::/0", "0::0/0"]}
                      greater: 0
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
                      allOf:
                        - {field: "properties.allow[*].protocol", in: [tcp, "6", all]}
                        - anyOf:
                            - count: {field: "properties.allow[*].ports[*]"}
                              equals: 0
                            - count:
                                field: "properties.allow[*].ports[*]"
                                where:
                                  anyOf:
                                    - {field: "properties.allow[*].ports[*]", in: ["22", "3389"]}
                                    - allOf:
                                        - {field: "properties.allow[*].ports[*]", regex: '^\d+-\d+$'}
                                        - count:
                                            value: [22, 3389]
                                            name: port
                                            where:
                                              allOf:
                                                - {value: "[int(first(split(current('properties.allow[*].ports[*]'), '-')))]", lessOrEquals: "[current('port')]"}
                                                - {value: "[int(last(split(current('properties.allow[*].ports[*]'), '-')))]", greaterOrEquals: "[current('port')]"}
                                          greater: 0
                              greater: 0
                  greater: 0
            - allOf:
                - {field: properties.action, equals: allow}
                - count:
                    field: "properties.match.src_ip_ranges[*]"
                    where: {field: "properties.match.src_ip_ranges[*]", in: ["0.0.0.0/0", "::/0", "0::0/0"]}
                  greater: 0
                - count:
                    field: "properties.match.layer4_configs[*]"
                    where:
                      allOf:
                        - {field: "properties.match.layer4_configs[*].ip_protocol", in: [tcp, "6", all]}
                        - anyOf:
                            - count: {field: "properties.match.layer4_configs[*].ports[*]"}
                              equals: 0
                            - count:
                                field: "properties.match.layer4_configs[*].ports[*]"
                                where:
                                  anyOf:
                                    - {field: "properties.match.layer4_configs[*].ports[*]", in: ["22", "3389"]}
                                    - allOf:
                                        - {field: "properties.match.layer4_configs[*].ports[*]", regex: '^\d+-\d+$'}
                                        - count:
                                            value: [22, 3389]
                                            name: port
                                            where:
                                              allOf:
                                                - {value: "[int(first(split(current('properties.match.layer4_configs[*].ports[*]'), '-')))]", lessOrEquals: "[current('port')]"}
                                                - {value: "[int(last(split(current('properties.match.layer4_configs[*].ports[*]'), '-')))]", greaterOrEquals: "[current('port')]"}
                                          greater: 0
                              greater: 0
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
