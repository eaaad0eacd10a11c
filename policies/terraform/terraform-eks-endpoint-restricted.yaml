name: terraform-eks-endpoint-restricted
properties:
  displayName: A cluster's API must not be open to every address
  description: By default the Kubernetes API answers the whole internet, so a leaked credential works from anywhere.
  mode: All
  metadata:
    severity: medium
    fix: Set vpc_config.endpoint_public_access to false, or list your ranges in public_access_cidrs.
    alsoKnownAs: [CKV_AWS_38]
  policyRule:
    if:
      allOf:
        - {field: type, equals: aws_eks_cluster}
        - {field: properties.vpc_config.endpoint_public_access, notEquals: false}
        - anyOf:
            - count: {field: "properties.vpc_config.public_access_cidrs[*]"}
              equals: 0
            - {field: properties.vpc_config.public_access_cidrs, coversInternet: true}
    then: {effect: deny}
tests:
  - name: the default
    expect: fail
    document: {resource: {aws_eks_cluster: {main: {vpc_config: {subnet_ids: [subnet-1]}}}}}
  - name: every address
    expect: fail
    document: {resource: {aws_eks_cluster: {main: {vpc_config: {public_access_cidrs: ["0.0.0.0/0"]}}}}}
  - name: private
    expect: pass
    document: {resource: {aws_eks_cluster: {main: {vpc_config: {endpoint_public_access: false}}}}}
  - name: an office
    expect: pass
    document: {resource: {aws_eks_cluster: {main: {vpc_config: {public_access_cidrs: ["203.0.113.0/24"]}}}}}
  - name: the internet in two halves
    expect: fail
    document: {resource: {aws_eks_cluster: {main: {vpc_config: {public_access_cidrs: [0.0.0.0/1, 128.0.0.0/1]}}}}}
