name: emr-encryption-configured
properties:
  displayName: An EMR security configuration must encrypt at rest and in transit
  description: Jobs spill their data to local disks and shuffle it between nodes, by default in plain text.
  mode: All
  metadata:
    severity: medium
    fix: Set EnableAtRestEncryption and EnableInTransitEncryption to true, and give each its configuration.
    alsoKnownAs: [EMR_SECURITY_CONFIG_ENABLED_AND_CONFIGURED_RULE, W61]
  policyRule:
    if:
      allOf:
        - {field: type, equals: AWS::EMR::SecurityConfiguration}
        - anyOf:
            - {field: properties.SecurityConfiguration.EncryptionConfiguration.EnableAtRestEncryption, notEquals: true}
            - {field: properties.SecurityConfiguration.EncryptionConfiguration.EnableInTransitEncryption, notEquals: true}
            - allOf:
                - {field: properties.SecurityConfiguration.EncryptionConfiguration.AtRestEncryptionConfiguration.S3EncryptionConfiguration, exists: false}
                - {field: properties.SecurityConfiguration.EncryptionConfiguration.AtRestEncryptionConfiguration.LocalDiskEncryptionConfiguration, exists: false}
            - allOf:
                - {field: properties.SecurityConfiguration.EncryptionConfiguration.AtRestEncryptionConfiguration.S3EncryptionConfiguration, exists: true}
                - {field: properties.SecurityConfiguration.EncryptionConfiguration.AtRestEncryptionConfiguration.S3EncryptionConfiguration.EncryptionMode, exists: false}
            - allOf:
                - {field: properties.SecurityConfiguration.EncryptionConfiguration.AtRestEncryptionConfiguration.LocalDiskEncryptionConfiguration, exists: true}
                - {field: properties.SecurityConfiguration.EncryptionConfiguration.AtRestEncryptionConfiguration.LocalDiskEncryptionConfiguration.EncryptionKeyProviderType, exists: false}
            - {field: properties.SecurityConfiguration.EncryptionConfiguration.InTransitEncryptionConfiguration.TLSCertificateConfiguration.CertificateProviderType, exists: false}
    then: {effect: deny}
tests:
  - name: switched on but not configured
    expect: fail
    document: {Resources: {SecurityConfiguration: {Type: AWS::EMR::SecurityConfiguration, Properties: {SecurityConfiguration: {EncryptionConfiguration: {EnableAtRestEncryption: true, EnableInTransitEncryption: true}}}}}}
  - name: both configured
    expect: pass
    document: {Resources: {SecurityConfiguration: {Type: AWS::EMR::SecurityConfiguration, Properties: {SecurityConfiguration: {EncryptionConfiguration: {EnableAtRestEncryption: true, EnableInTransitEncryption: true, AtRestEncryptionConfiguration: {S3EncryptionConfiguration: {EncryptionMode: SSE-S3}}, InTransitEncryptionConfiguration: {TLSCertificateConfiguration: {CertificateProviderType: PEM, S3Object: s3://keys/certs.zip}}}}}}}}
  - name: a configuration written as text
    expect: pass
    document: {Resources: {SecurityConfiguration: {Type: AWS::EMR::SecurityConfiguration, Properties: {SecurityConfiguration: '{"EncryptionConfiguration": {"EnableAtRestEncryption": true, "EnableInTransitEncryption": true, "AtRestEncryptionConfiguration": {"S3EncryptionConfiguration": {"EncryptionMode": "SSE-S3"}}, "InTransitEncryptionConfiguration": {"TLSCertificateConfiguration": {"CertificateProviderType": "PEM"}}}}'}}}}
