//! The kinds of Config Connector that policies are set on, and how Google names their resources.

pub struct TargetKind {
    pub name: &'static str,
    /// The field that refers to the parent and the parent's kind, where that is not a project.
    pub parent: Option<(&'static str, &'static str)>,
    /// What stands between the parent's name and the id. `*` is the location.
    pub collection: &'static str,
}

const fn in_project(name: &'static str, collection: &'static str) -> TargetKind {
    TargetKind { name, parent: None, collection }
}

const fn child(name: &'static str, field: &'static str, parent: &'static str, collection: &'static str) -> TargetKind {
    TargetKind { name, parent: Some((field, parent)), collection }
}

const KINDS: &[TargetKind] = &[
    in_project("ArtifactRegistryRepository", "locations/*/repositories"),
    in_project("BigQueryDataset", "datasets"),
    child("BigQueryTable", "datasetRef", "BigQueryDataset", "tables"),
    in_project("BigtableInstance", "instances"),
    child("BigtableTable", "instanceRef", "BigtableInstance", "tables"),
    in_project("CloudFunctionsFunction", "locations/*/functions"),
    in_project("ComputeBackendBucket", "global/backendBuckets"),
    in_project("ComputeDisk", "zones/*/disks"),
    in_project("ComputeImage", "global/images"),
    in_project("ComputeInstance", "zones/*/instances"),
    in_project("ComputeSnapshot", "global/snapshots"),
    in_project("ComputeSubnetwork", "regions/*/subnetworks"),
    in_project("DNSManagedZone", "managedZones"),
    in_project("DataprocCluster", "regions/*/clusters"),
    child("KMSCryptoKey", "keyRingRef", "KMSKeyRing", "cryptoKeys"),
    in_project("KMSKeyRing", "locations/*/keyRings"),
    in_project("NetworkSecurityAuthorizationPolicy", "locations/*/authorizationPolicies"),
    in_project("NetworkSecurityClientTLSPolicy", "locations/*/clientTlsPolicies"),
    in_project("NetworkSecurityServerTLSPolicy", "locations/*/serverTlsPolicies"),
    in_project("PubSubSubscription", "subscriptions"),
    in_project("PubSubTopic", "topics"),
    in_project("RunJob", "locations/*/jobs"),
    in_project("RunService", "locations/*/services"),
    in_project("SecretManagerSecret", "secrets"),
    child("SecretManagerSecretVersion", "secretRef", "SecretManagerSecret", "versions"),
    in_project("ServiceDirectoryNamespace", "locations/*/namespaces"),
    child("ServiceDirectoryService", "namespaceRef", "ServiceDirectoryNamespace", "services"),
    in_project("SourceRepoRepository", "repos"),
    child("SpannerDatabase", "instanceRef", "SpannerInstance", "databases"),
    in_project("SpannerInstance", "instances"),
];

pub fn target_kind(name: &str) -> Option<&'static TargetKind> {
    KINDS.iter().find(|kind| kind.name == name)
}

pub fn refuses_conditions(kind: &str) -> bool {
    const SERVICES: [&str; 8] = [
        "AccessContextManager",
        "Apigee",
        "ArtifactRegistry",
        "DNS",
        "PubSub",
        "Run",
        "ServiceDirectory",
        "SourceRepo",
    ];
    const KINDS: [&str; 5] =
        ["ComputeBackendBucket", "ComputeDisk", "ComputeSnapshot", "SecretManagerSecret", "SpannerInstance"];
    KINDS.contains(&kind) || SERVICES.iter().any(|service| kind.starts_with(service))
}
