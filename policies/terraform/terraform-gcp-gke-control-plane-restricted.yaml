name: terraform-gcp-gke-control-plane-restricted
properties:
  displayName: A cluster's control plane must not be open to every address
  description: By default the Kubernetes API answers the whole internet, so a leaked credential works from anywhere.
  mode: All
  metadata:
    severity: medium
    fix: List your ranges in master_authorized_networks_config.
    alsoKnownAs: [CKV_GCP_20]
  policyRule:
    if:
      allOf:
        - {field: type, equals: google_container_cluster}
        - {field: properties.private_cluster_config.enable_private_endpoint, notEquals: true}
        - {field: properties.control_plane_endpoints_config.ip_endpoints_config.enabled, notEquals: false}
        - anyOf:
            - count: {field: "properties.master_authorized_networks_config[*]"}
              equals: 0
            - count:
                field: "properties.master_authorized_networks_config.cidr_blocks[*]"
                where: {field: "properties.master_authorized_networks_config.cidr_blocks[*].cidr_block", coversInternet: true}
              greater: 0
    then: {effect: deny}
tests:
  - name: the default
    expect: fail
    document: {resource: {google_container_cluster: {main: {}}}}
  - name: every address
    expect: fail
    document: {resource: {google_container_cluster: {main: {master_authorized_networks_config: {cidr_blocks: [{cidr_block: "0.0.0.0/0"}]}}}}}
  - name: an office
    expect: pass
    document: {resource: {google_container_cluster: {main: {master_authorized_networks_config: {cidr_blocks: [{cidr_block: "203.0.113.0/24"}]}}}}}
  - name: a private endpoint
    expect: pass
    document: {resource: {google_container_cluster: {main: {private_cluster_config: {enable_private_endpoint: true}}}}}
  - name: half the internet
    expect: fail
    document: {resource: {google_container_cluster: {main: {master_authorized_networks_config: {cidr_blocks: [{cidr_block: 0.0.0.0/1}]}}}}}
