name: azure-nsg-admin-ports-closed
properties:
  displayName: SSH and RDP must not be open to the internet
  description: Every public address is scanned for these ports within minutes, and passwords are guessed from then on.
  mode: All
  metadata:
    severity: high
    recommended: true
    fix: Allow only your own address ranges, or use Azure Bastion and remove the rule.
    alsoKnownAs: [CKV_AZURE_9, CKV_AZURE_10]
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
                            - {field: "properties.securityRules[*].properties.destinationPortRange", in: ["*", "22", "3389"]}
                            - allOf:
                                - {field: "properties.securityRules[*].properties.destinationPortRange", regex: '^\d+-\d+$'}
                                - count:
                                    value: [22, 3389]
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
                                    - {field: "properties.securityRules[*].properties.destinationPortRanges[*]", in: ["*", "22", "3389"]}
                                    - allOf:
                                        - {field: "properties.securityRules[*].properties.destinationPortRanges[*]", regex: '^\d+-\d+$'}
                                        - count:
                                            value: [22, 3389]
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
                    - {field: properties.destinationPortRange, in: ["*", "22", "3389"]}
                    - allOf:
                        - {field: properties.destinationPortRange, regex: '^\d+-\d+$'}
                        - count:
                            value: [22, 3389]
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
                            - {field: "properties.destinationPortRanges[*]", in: ["*", "22", "3389"]}
                            - allOf:
                                - {field: "properties.destinationPortRanges[*]", regex: '^\d+-\d+$'}
                                - count:
                                    value: [22, 3389]
                                    name: port
                                    where:
                                      allOf:
                                        - {value: "[int(first(split(current('properties.destinationPortRanges[*]'), '-')))]", lessOrEquals: "[current('port')]"}
                                        - {value: "[int(last(split(current('properties.destinationPortRanges[*]'), '-')))]", greaterOrEquals: "[current('port')]"}
                                  greater: 0
                      greater: 0
    then: {effect: deny}
tests:
  - name: SSH
    expect: fail
    document: {$schema: "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", resources: [{type: Microsoft.Network/networkSecurityGroups, apiVersion: "2023-01-01", name: main, properties: {securityRules: [{name: rule, properties: {access: Allow, direction: Inbound, protocol: Tcp, sourceAddressPrefix: "*", destinationPortRange: "22"}}]}}]}
  - name: a range that holds RDP
    expect: fail
    document: {$schema: "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", resources: [{type: Microsoft.Network/networkSecurityGroups, apiVersion: "2023-01-01", name: main, properties: {securityRules: [{name: rule, properties: {access: Allow, direction: Inbound, protocol: Tcp, sourceAddressPrefix: "*", destinationPortRange: "3000-4000"}}]}}]}
  - name: lists, with IPv6
    expect: fail
    document: {$schema: "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", resources: [{type: Microsoft.Network/networkSecurityGroups, apiVersion: "2023-01-01", name: main, properties: {securityRules: [{name: rule, properties: {access: Allow, direction: Inbound, protocol: Tcp, sourceAddressPrefixes: ["::/0"], destinationPortRanges: ["443", "20-25"]}}]}}]}
  - name: a separate rule for every port
    expect: fail
    document: {$schema: "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", resources: [{type: Microsoft.Network/networkSecurityGroups/securityRules, apiVersion: "2023-01-01", name: main/default, properties: {access: Allow, direction: Inbound, protocol: Tcp, sourceAddressPrefix: Internet, destinationPortRange: "*"}}]}
  - name: a separate rule with a range
    expect: fail
    document: {$schema: "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", resources: [{type: Microsoft.Network/networkSecurityGroups/securityRules, apiVersion: "2023-01-01", name: main/default, properties: {access: Allow, direction: Inbound, protocol: Tcp, sourceAddressPrefix: "*", destinationPortRange: "0-1024"}}]}
  - name: other ports
    expect: pass
    document: {$schema: "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", resources: [{type: Microsoft.Network/networkSecurityGroups, apiVersion: "2023-01-01", name: main, properties: {securityRules: [{name: rule, properties: {access: Allow, direction: Inbound, protocol: Tcp, sourceAddressPrefix: "*", destinationPortRange: "80-443"}}]}}]}
  - name: a private range
    expect: pass
    document: {$schema: "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", resources: [{type: Microsoft.Network/networkSecurityGroups, apiVersion: "2023-01-01", name: main, properties: {securityRules: [{name: rule, properties: {access: Allow, direction: Inbound, protocol: Tcp, sourceAddressPrefix: "10.0.0.0/8", destinationPortRange: "22"}}]}}]}
  - name: a rule that denies
    expect: pass
    document: {$schema: "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", resources: [{type: Microsoft.Network/networkSecurityGroups/securityRules, apiVersion: "2023-01-01", name: main/default, properties: {access: Deny, direction: Inbound, protocol: Tcp, sourceAddressPrefix: "*", destinationPortRange: "22"}}]}
