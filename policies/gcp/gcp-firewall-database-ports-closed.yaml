name: gcp-firewall-database-ports-closed
properties:
  displayName: Database ports must not be open to the internet
  description: SQL Server, Oracle, MySQL, PostgreSQL, Redis, Elasticsearch, Memcached and MongoDB are scanned for constantly, and several need no password by default.
  mode: All
  metadata:
    severity: high
    recommended: true
    fix: Allow only the ranges, tags or service accounts of the clients.
    alsoKnownAs: [CKV_GCP_88]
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
                                    - {field: "spec.allow[*].ports[*]", in: ["1433", "1521", "3306", "5432", "6379", "9200", "11211", "27017"]}
                                    - allOf:
                                        - {field: "spec.allow[*].ports[*]", regex: '^\d+-\d+$'}
                                        - count:
                                            value: [1433, 1521, 3306, 5432, 6379, 9200, 11211, 27017]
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
                                    - {field: "spec.match.layer4Configs[*].ports[*]", in: ["1433", "1521", "3306", "5432", "6379", "9200", "11211", "27017"]}
                                    - allOf:
                                        - {field: "spec.match.layer4Configs[*].ports[*]", regex: '^\d+-\d+$'}
                                        - count:
                                            value: [1433, 1521, 3306, 5432, 6379, 9200, 11211, 27017]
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
  - name: PostgreSQL
    expect: fail
    document: {apiVersion: compute.cnrm.cloud.google.com/v1beta1, kind: ComputeFirewall, metadata: {name: main}, spec: {sourceRanges: ["0.0.0.0/0"], allow: [{protocol: tcp, ports: ["5432"]}]}}
  - name: a range in a policy rule
    expect: fail
    document: {apiVersion: compute.cnrm.cloud.google.com/v1beta1, kind: ComputeFirewallPolicyRule, metadata: {name: main}, spec: {action: allow, direction: INGRESS, match: {srcIPRanges: ["::/0"], layer4Configs: [{ipProtocol: tcp, ports: ["6000-7000"]}]}}}
  - name: a private range
    expect: pass
    document: {apiVersion: compute.cnrm.cloud.google.com/v1beta1, kind: ComputeFirewall, metadata: {name: main}, spec: {sourceRanges: ["10.0.0.0/8"], allow: [{protocol: tcp, ports: ["5432"]}]}}
