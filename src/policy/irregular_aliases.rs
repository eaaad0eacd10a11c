//! A table of common Azure aliases whose paths cannot be guessed from their names. It is used if no catalog lists them.

struct TypeRenames {
    /// The resource type, without `Microsoft.`.
    type_name: &'static str,
    /// The first that matches wins.
    renames: &'static [Rename],
}

struct Rename {
    /// How the alias starts, after its type.
    alias: &'static str,
    /// How its path starts.
    path: &'static str,
}

const RENAMED: &[TypeRenames] = &[
    TypeRenames { type_name: "Compute/disks", renames: DISK_ENCRYPTION },
    TypeRenames { type_name: "Compute/snapshots", renames: DISK_ENCRYPTION },
    TypeRenames {
        type_name: "Compute/virtualMachines",
        renames: &[
            Rename { alias: "sku.name", path: "properties.hardwareProfile.vmSize" },
            Rename { alias: "osDisk.Uri", path: "properties.storageProfile.osDisk.vhd.uri" },
        ],
    },
    TypeRenames {
        type_name: "Compute/virtualMachineScaleSets",
        renames: &[
            Rename {
                alias: "osDisk.imageUrl",
                path: "properties.virtualMachineProfile.storageProfile.osDisk.image.url",
            },
            Rename { alias: "osDisk", path: "properties.virtualMachineProfile.storageProfile.osDisk" },
            Rename { alias: "osProfile", path: "properties.virtualMachineProfile.osProfile" },
            Rename { alias: "extensionProfile", path: "properties.virtualMachineProfile.extensionProfile" },
            Rename {
                alias: "upgradePolicy.automaticOSUpgrade",
                path: "properties.upgradePolicy.automaticOSUpgradePolicy.enableAutomaticOSUpgrade",
            },
        ],
    },
    TypeRenames {
        type_name: "ContainerService/managedClusters",
        renames: &[
            Rename {
                alias: "apiServerAuthorizedIPRanges",
                path: "properties.apiServerAccessProfile.authorizedIPRanges",
            },
            Rename {
                alias: "securityProfile.azureDefender.enabled",
                path: "properties.securityProfile.defender.securityMonitoring.enabled",
            },
            Rename { alias: "securityProfile.azureDefender", path: "properties.securityProfile.defender" },
        ],
    },
    TypeRenames {
        type_name: "DocumentDB/databaseAccounts",
        renames: &[Rename { alias: "sku.name", path: "properties.databaseAccountOfferType" }],
    },
    TypeRenames {
        type_name: "HybridCompute",
        renames: &[
            Rename { alias: "imageOffer", path: "properties.osName" },
            Rename { alias: "imageSKU", path: "properties.osVersion" },
        ],
    },
    TypeRenames {
        type_name: "Insights/diagnosticSettings",
        renames: &[
            Rename { alias: "logs.enabled", path: "properties.logs[*].enabled" },
            Rename { alias: "metrics.enabled", path: "properties.metrics[*].enabled" },
        ],
    },
    TypeRenames {
        type_name: "Network/expressRouteCircuits",
        renames: &[Rename { alias: "serviceProvider", path: "properties.serviceProviderProperties" }],
    },
    TypeRenames {
        type_name: "Security/securityContacts",
        renames: &[
            Rename { alias: "email", path: "properties.emails" },
            Rename { alias: "alertNotifications", path: "properties.alertNotifications.state" },
            Rename { alias: "alertsToAdmins", path: "properties.notificationsByRole.state" },
        ],
    },
    TypeRenames {
        type_name: "Sql/managedInstances",
        renames: &[Rename { alias: "storageAccountType", path: "properties.requestedBackupStorageRedundancy" }],
    },
    TypeRenames {
        type_name: "Sql/servers/databases",
        renames: &[
            Rename { alias: "edition", path: "sku.tier" },
            Rename { alias: "requestedServiceObjectiveName.v2", path: "properties.requestedServiceObjectiveName" },
            Rename { alias: "requestedServiceObjectiveName", path: "sku.name" },
            Rename { alias: "storageAccountType", path: "properties.requestedBackupStorageRedundancy" },
        ],
    },
    TypeRenames { type_name: "Sql/servers/automaticTuning", renames: TUNING_OPTIONS },
    TypeRenames { type_name: "Sql/servers/databases/automaticTuning", renames: TUNING_OPTIONS },
    TypeRenames {
        type_name: "Sql/servers/elasticPools",
        renames: &[Rename { alias: "dtu", path: "sku.capacity" }, Rename { alias: "edition", path: "sku.tier" }],
    },
    TypeRenames {
        type_name: "Storage/storageAccounts",
        renames: &[
            Rename { alias: "enableBlobEncryption", path: "properties.encryption.services.blob.enabled" },
            Rename { alias: "enableFileEncryption", path: "properties.encryption.services.file.enabled" },
        ],
    },
    TypeRenames {
        type_name: "Web/sites",
        renames: &[Rename { alias: "vnetImagePullEnabled", path: "properties.outboundVnetRouting.imagePullTraffic" }],
    },
    TypeRenames {
        type_name: "Web/sites/slots",
        renames: &[Rename { alias: "vnetImagePullEnabled", path: "properties.outboundVnetRouting.imagePullTraffic" }],
    },
];

const DISK_ENCRYPTION: &[Rename] = &[
    Rename {
        alias: "encryptionSettings.diskEncryptionKey",
        path: "properties.encryptionSettingsCollection.encryptionSettings[*].diskEncryptionKey",
    },
    Rename {
        alias: "encryptionSettings.keyEncryptionKey",
        path: "properties.encryptionSettingsCollection.encryptionSettings[*].keyEncryptionKey",
    },
    Rename { alias: "encryptionSettings", path: "properties.encryptionSettingsCollection" },
];

const TUNING_OPTIONS: &[Rename] = &[
    Rename { alias: "options.createIndex", path: "properties.options.createIndex.desiredState" },
    Rename { alias: "options.dropIndex", path: "properties.options.dropIndex.desiredState" },
    Rename { alias: "options.forceLastGoodPlan", path: "properties.options.forceLastGoodPlan.desiredState" },
];

/// Where a compute type keeps its image. `imagePublisher` and the like read a key of it.
struct Image {
    type_name: &'static str,
    path: &'static str,
}

const IMAGES: [Image; 3] = [
    Image { type_name: "Microsoft.Compute/virtualMachines", path: "properties.storageProfile.imageReference" },
    Image {
        type_name: "Microsoft.Compute/virtualMachineScaleSets",
        path: "properties.virtualMachineProfile.storageProfile.imageReference",
    },
    Image { type_name: "Microsoft.Compute/disks", path: "properties.creationData.imageReference" },
];
const IMAGE_KEYS: [&str; 5] = ["id", "offer", "publisher", "sku", "version"];

pub struct Irregular<'a> {
    /// A resource type, or a namespace.
    pub owner: &'a str,
    pub path: String,
    /// What is left of the alias, to be placed by convention.
    pub rest: &'a str,
}

/// The paths of an alias, one for each type that it serves. There are none for a regular alias.
pub fn find(alias: &str) -> Vec<Irregular<'_>> {
    let (owner, name) = alias.rsplit_once('/').unwrap_or_default();
    let mut found = image_paths(owner, name);
    if found.is_empty() {
        found.extend(renamed_path(owner, name));
    }
    found
}

fn image_paths(owner: &str, name: &str) -> Vec<Irregular<'static>> {
    let Some(key) = strip_prefix_ignoring_case(name, "image") else { return Vec::new() };
    if !IMAGE_KEYS.iter().any(|known| known.eq_ignore_ascii_case(key)) {
        return Vec::new();
    }
    let mut found = Vec::new();
    for Image { type_name, path } in IMAGES {
        if owner.eq_ignore_ascii_case(type_name) || owner.eq_ignore_ascii_case("Microsoft.Compute") {
            // A disk names its image by id alone.
            let key = if type_name.ends_with("disks") { "id" } else { key };
            found.push(Irregular { owner: type_name, path: format!("{path}.{key}"), rest: "" });
        }
    }
    found
}

fn renamed_path<'a>(owner: &'a str, name: &'a str) -> Option<Irregular<'a>> {
    let type_name = strip_prefix_ignoring_case(owner, "Microsoft.")?;
    let listed = RENAMED.iter().find(|listed| listed.type_name.eq_ignore_ascii_case(type_name))?;
    for Rename { alias, path } in listed.renames {
        let Some(rest) = strip_prefix_ignoring_case(name, alias) else { continue };
        // The longer aliases of an object that also has an alias for one of its keys follow the convention.
        let names_one_key = path.ends_with(".state") || path.ends_with(".desiredState");
        if rest.is_empty() || (rest.starts_with(['.', '[']) && !names_one_key) {
            return Some(Irregular { owner, path: (*path).to_owned(), rest });
        }
    }
    None
}

fn strip_prefix_ignoring_case<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    if start.eq_ignore_ascii_case(prefix) { Some(rest) } else { None }
}
