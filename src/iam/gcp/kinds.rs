//! A table of the Config Connector kinds that policies can be set on, and how Google names their resources.

pub struct TargetKind {
    name: &'static str,
    /// The parent kind, or `None` for a kind that lies directly in a project.
    pub parent: Option<Parent>,
    pub location: Location,
    /// What stands just before the id in a resource's name.
    pub collection: &'static str,
}

#[derive(Clone, Copy)]
pub struct Parent {
    /// The field of the child's `spec` that refers to it.
    pub field: &'static str,
    pub kind: &'static str,
}

/// How a resource's name says where it is.
#[derive(Clone, Copy, PartialEq)]
pub enum Location {
    None,
    Global,
    /// A zone, a region or a group of regions.
    Any,
    Zone,
    Region,
}

const KINDS: &[TargetKind] = &[
    TargetKind {
        name: "ArtifactRegistryRepository",
        parent: None,
        location: Location::Any,
        collection: "repositories",
    },
    TargetKind { name: "BigQueryDataset", parent: None, location: Location::None, collection: "datasets" },
    TargetKind {
        name: "BigQueryTable",
        parent: Some(Parent { field: "datasetRef", kind: "BigQueryDataset" }),
        location: Location::None,
        collection: "tables",
    },
    TargetKind { name: "BigtableInstance", parent: None, location: Location::None, collection: "instances" },
    TargetKind {
        name: "BigtableTable",
        parent: Some(Parent { field: "instanceRef", kind: "BigtableInstance" }),
        location: Location::None,
        collection: "tables",
    },
    TargetKind { name: "CloudFunctionsFunction", parent: None, location: Location::Any, collection: "functions" },
    TargetKind { name: "ComputeBackendBucket", parent: None, location: Location::Global, collection: "backendBuckets" },
    TargetKind { name: "ComputeDisk", parent: None, location: Location::Zone, collection: "disks" },
    TargetKind { name: "ComputeImage", parent: None, location: Location::Global, collection: "images" },
    TargetKind { name: "ComputeInstance", parent: None, location: Location::Zone, collection: "instances" },
    TargetKind { name: "ComputeSnapshot", parent: None, location: Location::Global, collection: "snapshots" },
    TargetKind { name: "ComputeSubnetwork", parent: None, location: Location::Region, collection: "subnetworks" },
    TargetKind { name: "DNSManagedZone", parent: None, location: Location::None, collection: "managedZones" },
    TargetKind { name: "DataprocCluster", parent: None, location: Location::Region, collection: "clusters" },
    TargetKind {
        name: "KMSCryptoKey",
        parent: Some(Parent { field: "keyRingRef", kind: "KMSKeyRing" }),
        location: Location::None,
        collection: "cryptoKeys",
    },
    TargetKind { name: "KMSKeyRing", parent: None, location: Location::Any, collection: "keyRings" },
    TargetKind {
        name: "NetworkSecurityAuthorizationPolicy",
        parent: None,
        location: Location::Any,
        collection: "authorizationPolicies",
    },
    TargetKind {
        name: "NetworkSecurityClientTLSPolicy",
        parent: None,
        location: Location::Any,
        collection: "clientTlsPolicies",
    },
    TargetKind {
        name: "NetworkSecurityServerTLSPolicy",
        parent: None,
        location: Location::Any,
        collection: "serverTlsPolicies",
    },
    TargetKind { name: "PubSubSubscription", parent: None, location: Location::None, collection: "subscriptions" },
    TargetKind { name: "PubSubTopic", parent: None, location: Location::None, collection: "topics" },
    TargetKind { name: "RunJob", parent: None, location: Location::Any, collection: "jobs" },
    TargetKind { name: "RunService", parent: None, location: Location::Any, collection: "services" },
    TargetKind { name: "SecretManagerSecret", parent: None, location: Location::None, collection: "secrets" },
    TargetKind {
        name: "SecretManagerSecretVersion",
        parent: Some(Parent { field: "secretRef", kind: "SecretManagerSecret" }),
        location: Location::None,
        collection: "versions",
    },
    TargetKind { name: "ServiceDirectoryNamespace", parent: None, location: Location::Any, collection: "namespaces" },
    TargetKind {
        name: "ServiceDirectoryService",
        parent: Some(Parent { field: "namespaceRef", kind: "ServiceDirectoryNamespace" }),
        location: Location::None,
        collection: "services",
    },
    TargetKind { name: "SourceRepoRepository", parent: None, location: Location::None, collection: "repos" },
    TargetKind {
        name: "SpannerDatabase",
        parent: Some(Parent { field: "instanceRef", kind: "SpannerInstance" }),
        location: Location::None,
        collection: "databases",
    },
    TargetKind { name: "SpannerInstance", parent: None, location: Location::None, collection: "instances" },
];

impl Location {
    /// Whether each resource has to say which location it is in.
    pub fn is_named(self) -> bool {
        matches!(self, Location::Any | Location::Zone | Location::Region)
    }

    /// What stands before the collection, with its last slash. `name` is ignored unless the location is named.
    pub fn path(self, name: &str) -> String {
        match self {
            Location::None => String::new(),
            Location::Global => "global/".into(),
            Location::Any => format!("locations/{name}/"),
            Location::Zone => format!("zones/{name}/"),
            Location::Region => format!("regions/{name}/"),
        }
    }
}

pub fn target_kind(name: &str) -> Option<&'static TargetKind> {
    KINDS.iter().find(|kind| kind.name == name)
}

/// Why bindings on this kind cannot have conditions, or `None` if they can.
pub fn why_no_conditions(kind: &str) -> Option<String> {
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
    let refuses = KINDS.contains(&kind) || SERVICES.iter().any(|service| kind.starts_with(service));
    if refuses { Some(format!("`{kind}` takes no condition")) } else { None }
}
