name: gcp-compute-serial-port-disabled
properties:
  displayName: A virtual machine must not enable its interactive serial console
  description: The console is reachable from any address, whatever the firewall says.
  mode: All
  metadata:
    severity: medium
    fix: Remove serial-port-enable from the metadata.
    alsoKnownAs: [CKV_GCP_35]
  policyRule:
    if:
      allOf:
        - {field: type, in: [compute.cnrm.cloud.google.com/ComputeInstance, compute.cnrm.cloud.google.com/ComputeInstanceTemplate]}
        - count:
            field: spec.metadata[*]
            where:
              allOf:
                - {field: "spec.metadata[*].key", equals: serial-port-enable}
                - {field: "spec.metadata[*].value", in: ["true", "1", "y", "yes"]}
          greater: 0
    then: {effect: deny}
tests:
  - name: enabled
    expect: fail
    document: {apiVersion: compute.cnrm.cloud.google.com/v1beta1, kind: ComputeInstance, metadata: {name: main}, spec: {metadata: [{key: serial-port-enable, value: "TRUE"}]}}
  - name: other metadata
    expect: pass
    document: {apiVersion: compute.cnrm.cloud.google.com/v1beta1, kind: ComputeInstance, metadata: {name: main}, spec: {metadata: [{key: enable-oslogin, value: "TRUE"}]}}
