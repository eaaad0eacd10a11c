name: directory-join-no-plaintext-password
properties:
  displayName: The password that joins a service to a directory must not be written in the template
  description: Anyone who can read the repository or the stack's template can sign in to the directory with that account. A parameter's default is as exposed, even with NoEcho.
  mode: All
  metadata:
    severity: high
    recommended: true
    fix: Use a dynamic reference to Secrets Manager, or a NoEcho parameter with no default. Change the value that was exposed.
  policyRule:
    if:
      allOf:
        - {field: type, in: [AWS::FSx::FileSystem, AWS::FSx::StorageVirtualMachine, AWS::AppStream::DirectoryConfig]}
        - anyOf:
            - {field: properties.WindowsConfiguration.SelfManagedActiveDirectoryConfiguration.Password, written: true}
            - {field: properties.ActiveDirectoryConfiguration.SelfManagedActiveDirectoryConfiguration.Password, written: true}
            - {field: properties.ServiceAccountCredentials.AccountPassword, written: true}
    then: {effect: deny}
tests:
  - name: WindowsConfiguration.SelfManagedActiveDirectoryConfiguration.Password of FSx::FileSystem
    expect: fail
    document:
      Resources:
        FileSystem: {Type: AWS::FSx::FileSystem, Properties: {WindowsConfiguration: {SelfManagedActiveDirectoryConfiguration: {Password: example-value}}}}
  - name: ActiveDirectoryConfiguration.SelfManagedActiveDirectoryConfiguration.Password of FSx::StorageVirtualMachine
    expect: fail
    document:
      Resources:
        StorageVirtualMachine: {Type: AWS::FSx::StorageVirtualMachine, Properties: {ActiveDirectoryConfiguration: {SelfManagedActiveDirectoryConfiguration: {Password: example-value}}}}
  - name: ServiceAccountCredentials.AccountPassword of AppStream::DirectoryConfig
    expect: fail
    document:
      Resources:
        DirectoryConfig: {Type: AWS::AppStream::DirectoryConfig, Properties: {ServiceAccountCredentials: {AccountPassword: example-value}}}
  - name: the default of a parameter
    expect: fail
    document:
      Parameters:
        Value: {Type: String, NoEcho: true, Default: example-value}
      Resources:
        FileSystem: {Type: AWS::FSx::FileSystem, Properties: {WindowsConfiguration: {SelfManagedActiveDirectoryConfiguration: {Password: {Ref: Value}}}}}
  - name: a parameter with no default
    expect: pass
    document:
      Parameters:
        Value: {Type: String, NoEcho: true}
      Resources:
        FileSystem: {Type: AWS::FSx::FileSystem, Properties: {WindowsConfiguration: {SelfManagedActiveDirectoryConfiguration: {Password: {Ref: Value}}}}}
  - name: a dynamic reference
    expect: pass
    document:
      Resources:
        FileSystem: {Type: AWS::FSx::FileSystem, Properties: {WindowsConfiguration: {SelfManagedActiveDirectoryConfiguration: {Password: "{{resolve:secretsmanager:app}}"}}}}
