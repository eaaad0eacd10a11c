subscription: {subscriptionId: 00000000-0000-0000-0000-000000000000}
resourceGroup: {name: shop, location: westeurope, tags: {costCenter: retail}}
managementGroups: [corp]
