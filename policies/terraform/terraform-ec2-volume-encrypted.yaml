name: terraform-ec2-volume-encrypted
properties:
  displayName: An EBS volume must be encrypted
  description: Unless the account encrypts by default, the volume and its snapshots are stored in the clear. A volume made from a snapshot takes the snapshot's encryption.
  mode: All
  metadata:
    severity: medium
    fix: Set encrypted to true.
    alsoKnownAs: [CKV_AWS_3, CKV_AWS_8]
  policyRule:
    if:
      anyOf:
        - allOf:
            - {field: type, equals: aws_ebs_volume}
            - {field: properties.encrypted, notEquals: true}
            - anyOf:
                - {field: properties.snapshot_id, equals: ""}
                - {value: "[unknown('the snapshot may or may not be encrypted')]", equals: false}
        - allOf:
            - {field: type, in: [aws_instance, aws_launch_configuration]}
            - anyOf:
                - count:
                    field: "properties.root_block_device[*]"
                    where: {field: "properties.root_block_device[*].encrypted", notEquals: true}
                  greater: 0
                - allOf:
                    - count: {field: "properties.root_block_device[*]"}
                      equals: 0
                    - anyOf:
                        - count: {field: "properties.launch_template[*]"}
                          equals: 0
                        # A launch template of the same deployment is judged itself.
                        - allOf:
                            - count: {linked: aws_launch_template, to: "properties.launch_template[*].id"}
                              equals: 0
                            - count: {linked: aws_launch_template, to: "properties.launch_template[*].name"}
                              equals: 0
                            - {value: "[unknown('the launch template may or may not encrypt the root volume')]", equals: false}
                - count:
                    field: "properties.ebs_block_device[*]"
                    where:
                      allOf:
                        - {field: "properties.ebs_block_device[*].encrypted", notEquals: true}
                        - anyOf:
                            - {field: "properties.ebs_block_device[*].snapshot_id", equals: ""}
                            - {value: "[unknown('the snapshot may or may not be encrypted')]", equals: false}
                  greater: 0
        - allOf:
            - {field: type, equals: aws_launch_template}
            - count:
                field: "properties.block_device_mappings[*].ebs[*]"
                where:
                  allOf:
                    - {field: "properties.block_device_mappings[*].ebs[*].encrypted", notEquals: true}
                    - anyOf:
                        - {field: "properties.block_device_mappings[*].ebs[*].snapshot_id", equals: ""}
                        - {value: "[unknown('the snapshot may or may not be encrypted')]", equals: false}
              greater: 0
    then: {effect: deny}
tests:
  - name: a volume
    expect: fail
    document: {resource: {aws_ebs_volume: {main: {size: 8}}}}
  - name: the default root device
    expect: fail
    document: {resource: {aws_instance: {main: {}}}}
  - name: a second device
    expect: fail
    document: {resource: {aws_instance: {main: {root_block_device: {encrypted: true}, ebs_block_device: [{device_name: "/dev/sdb"}]}}}}
  - name: a template
    expect: fail
    document: {resource: {aws_launch_template: {main: {block_device_mappings: [{ebs: {volume_size: 8}}]}}}}
  - name: an encrypted volume
    expect: pass
    document: {resource: {aws_ebs_volume: {main: {encrypted: true}}}}
  - name: an encrypted root device
    expect: pass
    document: {resource: {aws_instance: {main: {root_block_device: {encrypted: true}}}}}
