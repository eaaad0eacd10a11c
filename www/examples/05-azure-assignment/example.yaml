title: An Azure assignment on an ARM template
topic: Azure
blurb: A definition and its assignment run unchanged, with the assignment's scope, parameters and message.
try: Add eastus to the assignment, or move the resource group to another location in the context.
settings:
  context:
    subscription: {subscriptionId: 00000000-0000-0000-0000-000000000000}
    resourceGroup: {name: shop, location: westeurope}
expect:
  - pass allowed-locations shopdata
  - fail allowed-locations shopbackup
