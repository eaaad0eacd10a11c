name: terraform-opensearch-encrypted
properties:
  displayName: A search domain must encrypt its storage and its traffic
  description: Indexes hold copies of the data that they search, and neither they nor the traffic between nodes is encrypted by default.
  mode: All
  metadata:
    severity: medium
    fix: Enable encrypt_at_rest and node_to_node_encryption, and leave enforce_https on.
    alsoKnownAs: [CKV_AWS_5, CKV_AWS_6, CKV_AWS_83]
  policyRule:
    if:
      allOf:
        - {field: type, in: [aws_opensearch_domain, aws_elasticsearch_domain]}
        - anyOf:
            - {field: properties.encrypt_at_rest.enabled, notEquals: true, alsoKnownAs: CKV_AWS_5}
            - {field: properties.node_to_node_encryption.enabled, notEquals: true, alsoKnownAs: CKV_AWS_6}
            - {field: properties.domain_endpoint_options.enforce_https, equals: false, alsoKnownAs: CKV_AWS_83}
    then: {effect: deny}
tests:
  - name: the default
    expect: fail
    document: {resource: {aws_elasticsearch_domain: {main: {}}}}
  - name: plain HTTP
    expect: fail
    document: {resource: {aws_opensearch_domain: {main: {encrypt_at_rest: {enabled: true}, node_to_node_encryption: {enabled: true}, domain_endpoint_options: {enforce_https: false}}}}}
  - name: encrypted
    expect: pass
    document: {resource: {aws_opensearch_domain: {main: {encrypt_at_rest: {enabled: true}, node_to_node_encryption: {enabled: true}}}}}
