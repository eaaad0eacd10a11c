name: azure-nsg-database-ports-closed
properties:
  displayName: Database ports must not be open to the internet
  description: SQL Server, Oracle, MySQL, PostgreSQL, Redis, Elasticsearch, Memcached and MongoDB are scanned for constantly, and several need no password by default.
  mode: All
  metadata:
    severity: high
    recommended: true
    fix: Allow only the address ranges or application security groups of the clients.
  policyRule:
    if:
      allOf:
        - {field: type, in: [Microsoft.Network/networkSecurityGroups, Microsoft.Network/networkSecurityGroups/securityRules]}
        - anyOf:
            - allOf:
                - {field: type, equals: Microsoft.Network/networkSecurityGroups}
                - count:
                    field: properties.securityRules[*]
                    where:
                      allOf:
                        - {field: "properties.securityRules[*].properties.access", equals: Allow}
                        - {field: "properties.securityRules[*].properties.direction", equals: Inbound}
                        - {field: "properties.securityRules[*].properties.protocol", in: [Tcp, "*"]}
                        - anyOf:
                            - {field: "properties.securityRules[*].properties.sourceAddressPrefix", in: ["*", Internet, Any, "0.0.0.0/0", "::/0"]}
                            - not: {field: "properties.securityRules[*].properties.sourceAddressPrefixes[*]", notIn: ["*", Internet, Any, "0.0.0.0/0", "::/0"]}
                        - anyOf:
                            - field: properties.securityRules[*].properties.destinationPortRange
                              in: ["*", "1433", "1521", "3306", "5432", "6379", "9200", "11211", "27017"]
                            - allOf:
                                - {field: "properties.securityRules[*].properties.destinationPortRange", regex: '^\d+-\d+$'}
                                - count:
                                    value: [1433, 1521, 3306, 5432, 6379, 9200, 11211, 27017]
                                    name: port
                                    where:
                                      allOf:
                                        - {value: "[int(first(split(current('properties.securityRules[*].properties.destinationPortRange'), '-')))]", lessOrEquals: "[current('port')]"}
                                        - {value: "[int(last(split(current('properties.securityRules[*].properties.destinationPortRange'), '-')))]", greaterOrEquals: "[current('port')]"}
                                  greater: 0
                            - count:
                                field: properties.securityRules[*].properties.destinationPortRanges[*]
                                where:
                                  anyOf:
                                    - field: properties.securityRules[*].properties.destinationPortRanges[*]
                                      in: ["*", "1433", "1521", "3306", "5432", "6379", "9200", "11211", "27017"]
                                    - allOf:
                                        - {field: "properties.securityRules[*].properties.destinationPortRanges[*]", regex: '^\d+-\d+$'}
                                        - count:
                                            value: [1433, 1521, 3306, 5432, 6379, 9200, 11211, 27017]
                                            name: port
                                            where:
                                              allOf:
                                                - {value: "[int(first(split(current('properties.securityRules[*].properties.destinationPortRanges[*]'), '-')))]", lessOrEquals: "[current('port')]"}
                                                - {value: "[int(last(split(current('properties.securityRules[*].properties.destinationPortRanges[*]'), '-')))]", greaterOrEquals: "[current('port')]"}
                                          greater: 0
                              greater: 0
                  greater: 0
            - allOf:
                - {field: type, equals: Microsoft.Network/networkSecurityGroups/securityRules}
                - {field: properties.access, equals: Allow}
                - {field: properties.direction, equals: Inbound}
                - {field: properties.protocol, in: [Tcp, "*"]}
                - anyOf:
                    - {field: properties.sourceAddressPrefix, in: ["*", Internet, Any, "0.0.0.0/0", "::/0"]}
                    - not: {field: "properties.sourceAddressPrefixes[*]", notIn: ["*", Internet, Any, "0.0.0.0/0", "::/0"]}
                - anyOf:
                    - {field: properties.destinationPortRange, in: ["*", "1433", "1521", "3306", "5432", "6379", "9200", "11211", "27017"]}
                    - allOf:
                        - {field: properties.destinationPortRange, regex: '^\d+-\d+$'}
                        - count:
                            value: [1433, 1521, 3306, 5432, 6379, 9200, 11211, 27017]
                            name: port
                            where:
                              allOf:
                                - {value: "[int(first(split(field('properties.destinationPortRange'), '-')))]", lessOrEquals: "[current('port')]"}
                                - {value: "[int(last(split(field('properties.destinationPortRange'), '-')))]", greaterOrEquals: "[current('port')]"}
                          greater: 0
                    - count:
                        field: properties.destinationPortRanges[*]
                        where:
                          anyOf:
                            - {field: "properties.destinationPortRanges[*]", in: ["*", "1433", "1521", "3306", "5432", "6379", "9200", "11211", "27017"]}
                            - allOf:
                                - {field: "properties.destinationPortRanges[*]", regex: '^\d+-\d+$'}
                                - count:
                                    value: [1433, 1521, 3306, 5432, 6379, 9200, 11211, 27017]
                                    name: port
                                    where:
                                      allOf:
                                        - {value: "[int(first(split(current('properties.destinationPortRanges[*]'), '-')))]", lessOrEquals: "[current('port')]"}
                                        - {value: "[int(last(split(current('properties.destinationPortRanges[*]'), '-')))]", greaterOrEquals: "[current('port')]"}
                                  greater: 0
                      greater: 0
    then: {effect: deny}
tests:
  - name: SQL Server
    expect: fail
    document: {$schema: "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", resources: [{type: Microsoft.Network/networkSecurityGroups, apiVersion: "2023-01-01", name: main, properties: {securityRules: [{name: rule, properties: {access: Allow, direction: Inbound, protocol: Tcp, sourceAddressPrefix: "*", destinationPortRange: "1433"}}]}}]}
  - name: a separate rule with a range
    expect: fail
    document: {$schema: "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", resources: [{type: Microsoft.Network/networkSecurityGroups/securityRules, apiVersion: "2023-01-01", name: main/default, properties: {access: Allow, direction: Inbound, protocol: Tcp, sourceAddressPrefix: "*", destinationPortRanges: ["6000-7000"]}}]}
  - name: the virtual network
    expect: pass
    document: {$schema: "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", resources: [{type: Microsoft.Network/networkSecurityGroups, apiVersion: "2023-01-01", name: main, properties: {securityRules: [{name: rule, properties: {access: Allow, direction: Inbound, protocol: Tcp, sourceAddressPrefix: VirtualNetwork, destinationPortRange: "1433"}}]}}]}
