title: Modify runs before deny
topic: Azure
blurb: One policy copies a tag from the resource group, so another that demands the tag is satisfied.
try: Remove costCenter from the resource group's tags in the context, and the deployment is denied.
settings:
  context:
    resourceGroup: {name: shop, location: westeurope, tags: {costCenter: "4711"}}
expect:
  - fail inherit-cost-center storefront
  - pass require-cost-center storefront
