name: gcp-gke-private-nodes
properties:
  displayName: A GKE cluster's nodes must not have public addresses
  description: A public node is one firewall rule away from the internet.
  mode: All
  metadata:
    severity: medium
    fix: Set privateClusterConfig.enablePrivateNodes to true, and use Cloud NAT for outbound traffic.
    alsoKnownAs: [CKV_GCP_25, CKV_GCP_64]
  policyRule:
    if:
      anyOf:
        - allOf:
            - {field: type, equals: container.cnrm.cloud.google.com/ContainerCluster}
            - {field: spec.privateClusterConfig.enablePrivateNodes, notEquals: true}
        - allOf:
            - {field: type, equals: container.cnrm.cloud.google.com/ContainerNodePool}
            - {field: spec.networkConfig.enablePrivateNodes, equals: false}
    then: {effect: deny}
tests:
  - name: the default
    expect: fail
    document: {apiVersion: container.cnrm.cloud.google.com/v1beta1, kind: ContainerCluster, metadata: {name: main}, spec: {location: europe-west1}}
  - name: a pool that opts out
    expect: fail
    document: {apiVersion: container.cnrm.cloud.google.com/v1beta1, kind: ContainerNodePool, metadata: {name: main}, spec: {networkConfig: {enablePrivateNodes: false}}}
  - name: private
    expect: pass
    document: {apiVersion: container.cnrm.cloud.google.com/v1beta1, kind: ContainerCluster, metadata: {name: main}, spec: {privateClusterConfig: {enablePrivateNodes: true}}}
