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
                        - anyOf:
                            - {field: "properties.securityRules[*].properties.sourceAddressPrefix", coversInternet: true}
                            - {field: "properties.securityRules[*].properties.sourceAddressPrefixes", coversInternet: true}
                        - anyOf:
                            - allOf:
                                - {field: "properties.securityRules[*].properties.protocol", protocol: [tcp, all]}
                                - anyOf:
                                    - {field: "properties.securityRules[*].properties.destinationPortRange", coversPort: 22, alsoKnownAs: CKV_AZURE_10}
                                    - {field: "properties.securityRules[*].properties.destinationPortRange", coversPort: 3389, alsoKnownAs: CKV_AZURE_9}
                                    - {field: "properties.securityRules[*].properties.destinationPortRanges", coversPort: 22, alsoKnownAs: CKV_AZURE_10}
                                    - {field: "properties.securityRules[*].properties.destinationPortRanges", coversPort: 3389, alsoKnownAs: CKV_AZURE_9}
                            # RDP listens on UDP too.
                            - allOf:
                                - {field: "properties.securityRules[*].properties.protocol", protocol: udp, alsoKnownAs: CKV_AZURE_9}
                                - anyOf:
                                    - {field: "properties.securityRules[*].properties.destinationPortRange", coversPort: 3389}
                                    - {field: "properties.securityRules[*].properties.destinationPortRanges", coversPort: 3389}
                  greater: 0
            - allOf:
                - {field: type, equals: Microsoft.Network/networkSecurityGroups/securityRules}
                - {field: properties.access, equals: Allow}
                - {field: properties.direction, equals: Inbound}
                - anyOf:
                    - {field: properties.sourceAddressPrefix, coversInternet: true}
                    - {field: properties.sourceAddressPrefixes, coversInternet: true}
                - anyOf:
                    - allOf:
                        - {field: properties.protocol, protocol: [tcp, all]}
                        - anyOf:
                            - {field: properties.destinationPortRange, coversPort: 22, alsoKnownAs: CKV_AZURE_10}
                            - {field: properties.destinationPortRange, coversPort: 3389, alsoKnownAs: CKV_AZURE_9}
                            - {field: properties.destinationPortRanges, coversPort: 22, alsoKnownAs: CKV_AZURE_10}
                            - {field: properties.destinationPortRanges, coversPort: 3389, alsoKnownAs: CKV_AZURE_9}
                    # RDP listens on UDP too.
                    - allOf:
                        - {field: properties.protocol, protocol: udp, alsoKnownAs: CKV_AZURE_9}
                        - anyOf:
                            - {field: properties.destinationPortRange, coversPort: 3389}
                            - {field: properties.destinationPortRanges, coversPort: 3389}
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
  - name: RDP over UDP
    expect: fail
    document: {$schema: "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", resources: [{type: Microsoft.Network/networkSecurityGroups, apiVersion: "2023-01-01", name: main, properties: {securityRules: [{name: rule, properties: {access: Allow, direction: Inbound, protocol: Udp, sourceAddressPrefix: Internet, destinationPortRange: "3389"}}]}}]}
  - name: a separate rule for RDP over UDP
    expect: fail
    document: {$schema: "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", resources: [{type: Microsoft.Network/networkSecurityGroups/securityRules, apiVersion: "2023-01-01", name: main/rule, properties: {access: Allow, direction: Inbound, protocol: UDP, sourceAddressPrefix: "::0/0", destinationPortRanges: ["3389"]}}]}
  - name: the internet in two halves
    expect: fail
    document: {$schema: "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", resources: [{type: Microsoft.Network/networkSecurityGroups/securityRules, apiVersion: "2023-01-01", name: main/rule, properties: {access: Allow, direction: Inbound, protocol: Tcp, sourceAddressPrefixes: [0.0.0.0/1, 128.0.0.0/1], destinationPortRange: "3389"}}]}
  - name: every address that can be rented in Azure
    expect: fail
    document: {$schema: "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", resources: [{type: Microsoft.Network/networkSecurityGroups/securityRules, apiVersion: "2023-01-01", name: main/rule, properties: {access: Allow, direction: Inbound, protocol: Tcp, sourceAddressPrefix: AzureCloud, destinationPortRange: "3389"}}]}
  - name: the tag of the virtual network
    expect: pass
    document: {$schema: "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", resources: [{type: Microsoft.Network/networkSecurityGroups/securityRules, apiVersion: "2023-01-01", name: main/rule, properties: {access: Allow, direction: Inbound, protocol: "*", sourceAddressPrefix: VirtualNetwork, destinationPortRange: "3389"}}]}
