title: Some container has a floating tag
topic: Kubernetes
blurb: A count goes over the members of an array, and a regular expression tests each image.
try: Pin the proxy's image to envoy:1.31.2.
expect:
  - fail images-pinned storefront
  - pass images-pinned checkout
