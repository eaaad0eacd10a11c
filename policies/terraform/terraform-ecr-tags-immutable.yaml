name: terraform-ecr-tags-immutable
properties:
  displayName: A repository's tags should be immutable
  description: Whoever can push can otherwise replace the image behind a tag that is deployed.
  mode: All
  metadata:
    severity: low
    fix: Set image_tag_mutability to IMMUTABLE.
    alsoKnownAs: [CKV_AWS_51]
  policyRule:
    if:
      allOf:
        - {field: type, equals: aws_ecr_repository}
        - {field: properties.image_tag_mutability, notLike: "IMMUTABLE*"}
    then: {effect: audit}
tests:
  - name: the default
    expect: fail
    document: {resource: {aws_ecr_repository: {main: {name: web}}}}
  - name: immutable
    expect: pass
    document: {resource: {aws_ecr_repository: {main: {image_tag_mutability: IMMUTABLE}}}}
