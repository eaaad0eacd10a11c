name: gcp-firewall-admin-ports-closed
properties:
  displayName: SSH and RDP must not be open to the internet
  description: Every public address is scanned for these ports within minutes. An ingress rule with no source allows every address.
  mode: All
  metadata:
    severity: high
    recommended: true
    fix: Allow only your own ranges, or 35.235.240.0/20 for Identity-Aware Proxy.
    alsoKnownAs: [CKV_GCP_2, CKV_GCP_3]
  policyRule:
    if:
      allOf:
        - {field: type, in: [compute.cnrm.cloud.google.com/ComputeFirewall, compute.cnrm.cloud.google.com/ComputeFirewallPolicyRule]}
        - {field: spec.direction, notEquals: EGRESS}
        - {field: spec.disabled, notEquals: true}
        - anyOf:
            - allOf:
                - anyOf:
                    - not: {field: "spec.sourceRanges[*]", notIn: ["0.0.0.0/0", "::/0", "0::0/0"]}
                    - allOf:
                        - count: {field: "spec.sourceRanges[*]"}
                          equals: 0
                        - count: {field: "spec.sourceTags[*]"}
                          equals: 0
                        - count: {field: "spec.sourceServiceAccounts[*]"}
                          equals: 0
                - count:
                    field: spec.allow[*]
                    where:
                      allOf:
                        - {field: "spec.allow[*].protocol", in: [tcp, "6", all]}
                        - anyOf:
                            - count: {field: "spec.allow[*].ports[*]"}
                              equals: 0
                            - count:
                                field: spec.allow[*].ports[*]
                                where:
                                  anyOf:
                                    - {field: "spec.allow[*].ports[*]", in: ["22", "3389"]}
                                    - allOf:
                                        - {field: "spec.allow[*].ports[*]", regex: '^\d+-\d+$'}
                                        - count:
                                            value: [22, 3389]
                                            name: port
                                            where:
                                              allOf:
                                                - {value: "[int(first(split(current('spec.allow[*].ports[*]'), '-')))]", lessOrEquals: "[current('port')]"}
                                                - {value: "[int(last(split(current('spec.allow[*].ports[*]'), '-')))]", greaterOrEquals: "[current('port')]"}
                                          greater: 0
                              greater: 0
                  greater: 0
            - allOf:
                - {field: spec.action, equals: allow}
                - not: {field: "spec.match.srcIPRanges[*]", notIn: ["0.0.0.0/0", "::/0", "0::0/0"]}
                - count:
                    field: spec.match.layer4Configs[*]
                    where:
                      allOf:
                        - {field: "spec.match.layer4Configs[*].ipProtocol", in: [tcp, "6", all]}
                        - anyOf:
                            - count: {field: "spec.match.layer4Configs[*].ports[*]"}
                              equals: 0
                            - count:
                                field: spec.match.layer4Configs[*].ports[*]
                                where:
                                  anyOf:
                                    - {field: "spec.match.layer4Configs[*].ports[*]", in: ["22", "3389"]}
                                    - allOf:
                                        - {field: "spec.match.layer4Configs[*].ports[*]", regex: '^\d+-\d+$'}
                                        - count:
                                            value: [22, 3389]
                                            name: port
                                            where:
                                              allOf:
                                                - {value: "[int(first(split(current('spec.match.layer4Configs[*].ports[*]'), '-')))]", lessOrEquals: "[current('port')]"}
                                                - {value: "[int(last(split(current('spec.match.layer4Configs[*].ports[*]'), '-')))]", greaterOrEquals: "[current('port')]"}
                                          greater: 0
                              greater: 0
                  greater: 0
    then: {effect: deny}
tests:
  - name: SSH
    expect: fail
    document: {apiVersion: compute.cnrm.cloud.google.com/v1beta1, kind: ComputeFirewall, metadata: {name: main}, spec: {sourceRanges: ["0.0.0.0/0"], allow: [{protocol: tcp, ports: ["22"]}]}}
  - name: a range that holds RDP
    expect: fail
    document: {apiVersion: compute.cnrm.cloud.google.com/v1beta1, kind: ComputeFirewall, metadata: {name: main}, spec: {sourceRanges: ["0.0.0.0/0"], allow: [{protocol: tcp, ports: ["3000-4000"]}]}}
  - name: no source and no ports
    expect: fail
    document: {apiVersion: compute.cnrm.cloud.google.com/v1beta1, kind: ComputeFirewall, metadata: {name: main}, spec: {allow: [{protocol: all}]}}
  - name: a policy rule, over IPv6
    expect: fail
    document: {apiVersion: compute.cnrm.cloud.google.com/v1beta1, kind: ComputeFirewallPolicyRule, metadata: {name: main}, spec: {action: allow, direction: INGRESS, match: {srcIPRanges: ["::/0"], layer4Configs: [{ipProtocol: tcp, ports: ["22"]}]}}}
  - name: a policy rule that denies
    expect: pass
    document: {apiVersion: compute.cnrm.cloud.google.com/v1beta1, kind: ComputeFirewallPolicyRule, metadata: {name: main}, spec: {action: deny, direction: INGRESS, match: {srcIPRanges: ["::/0"], layer4Configs: [{ipProtocol: tcp, ports: ["22"]}]}}}
  - name: other ports
    expect: pass
    document: {apiVersion: compute.cnrm.cloud.google.com/v1beta1, kind: ComputeFirewall, metadata: {name: main}, spec: {sourceRanges: ["0.0.0.0/0"], allow: [{protocol: tcp, ports: ["80-443"]}]}}
  - name: from tagged instances
    expect: pass
    document: {apiVersion: compute.cnrm.cloud.google.com/v1beta1, kind: ComputeFirewall, metadata: {name: main}, spec: {sourceTags: [bastion], allow: [{protocol: tcp, ports: ["22"]}]}}
  - name: egress
    expect: pass
    document: {apiVersion: compute.cnrm.cloud.google.com/v1beta1, kind: ComputeFirewall, metadata: {name: main}, spec: {direction: EGRESS, allow: [{protocol: tcp, ports: ["22"]}]}}
