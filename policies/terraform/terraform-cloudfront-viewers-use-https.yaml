name: terraform-cloudfront-viewers-use-https
properties:
  displayName: A distribution must not serve plain HTTP
  description: Anyone on the path can read or change what a viewer gets.
  mode: All
  metadata:
    severity: medium
    fix: Set viewer_protocol_policy to redirect-to-https in every behavior.
    alsoKnownAs: [CKV_AWS_34]
  policyRule:
    if:
      allOf:
        - {field: type, equals: aws_cloudfront_distribution}
        - anyOf:
            - {field: properties.default_cache_behavior.viewer_protocol_policy, equals: allow-all}
            - count:
                field: "properties.ordered_cache_behavior[*]"
                where: {field: "properties.ordered_cache_behavior[*].viewer_protocol_policy", equals: allow-all}
              greater: 0
    then: {effect: deny}
tests:
  - name: the default behavior
    expect: fail
    document: {resource: {aws_cloudfront_distribution: {main: {default_cache_behavior: {viewer_protocol_policy: allow-all}}}}}
  - name: another behavior
    expect: fail
    document: {resource: {aws_cloudfront_distribution: {main: {ordered_cache_behavior: [{viewer_protocol_policy: allow-all}]}}}}
  - name: redirects
    expect: pass
    document: {resource: {aws_cloudfront_distribution: {main: {default_cache_behavior: {viewer_protocol_policy: redirect-to-https}}}}}
