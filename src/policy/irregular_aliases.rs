//! Aliases in common use whose names do not give their paths.

/// For each type, less `Microsoft.`: how an alias starts after the type, and how its path starts. The first match wins.
const RENAMED: &[(&str, &[(&str, &str)])] = &[
    ("Compute/disks", DISK_ENCRYPTION),
    ("Compute/snapshots", DISK_ENCRYPTION),
    (
        "Compute/virtualMachines",
        &[
            ("sku.name", "properties.hardwareProfile.vmSize"),
            ("osDisk.Uri", "properties.storageProfile.osDisk.vhd.uri"),
        ],
    ),
    (
        "Compute/virtualMachineScaleSets",
        &[
            ("osDisk.imageUrl", "properties.virtualMachineProfile.storageProfile.osDisk.image.url"),
            ("osDisk", "properties.virtualMachineProfile.storageProfile.osDisk"),
            ("osProfile", "properties.virtualMachineProfile.osProfile"),
            ("extensionProfile", "properties.virtualMachineProfile.extensionProfile"),
            (
                "upgradePolicy.automaticOSUpgrade",
                "properties.upgradePolicy.automaticOSUpgradePolicy.enableAutomaticOSUpgrade",
            ),
        ],
    ),
    (
        "ContainerService/managedClusters",
        &[
            ("apiServerAuthorizedIPRanges", "properties.apiServerAccessProfile.authorizedIPRanges"),
            ("securityProfile.azureDefender.enabled", "properties.securityProfile.defender.securityMonitoring.enabled"),
            ("securityProfile.azureDefender", "properties.securityProfile.defender"),
        ],
    ),
    ("DocumentDB/databaseAccounts", &[("sku.name", "properties.databaseAccountOfferType")]),
    ("HybridCompute", &[("imageOffer", "properties.osName"), ("imageSKU", "properties.osVersion")]),
    (
        "Insights/diagnosticSettings",
        &[("logs.enabled", "properties.logs[*].enabled"), ("metrics.enabled", "properties.metrics[*].enabled")],
    ),
    ("Network/expressRouteCircuits", &[("serviceProvider", "properties.serviceProviderProperties")]),
    (
        "Security/securityContacts",
        &[
            ("email", "properties.emails"),
            ("alertNotifications", "properties.alertNotifications.state"),
            ("alertsToAdmins", "properties.notificationsByRole.state"),
        ],
    ),
    ("Sql/managedInstances", &[("storageAccountType", "properties.requestedBackupStorageRedundancy")]),
    (
        "Sql/servers/databases",
        &[
            ("edition", "sku.tier"),
            ("requestedServiceObjectiveName.v2", "properties.requestedServiceObjectiveName"),
            ("requestedServiceObjectiveName", "sku.name"),
            ("storageAccountType", "properties.requestedBackupStorageRedundancy"),
        ],
    ),
    ("Sql/servers/automaticTuning", TUNING_OPTIONS),
    ("Sql/servers/databases/automaticTuning", TUNING_OPTIONS),
    ("Sql/servers/elasticPools", &[("dtu", "sku.capacity"), ("edition", "sku.tier")]),
    (
        "Storage/storageAccounts",
        &[
            ("enableBlobEncryption", "properties.encryption.services.blob.enabled"),
            ("enableFileEncryption", "properties.encryption.services.file.enabled"),
        ],
    ),
    ("Web/sites", &[("vnetImagePullEnabled", "properties.outboundVnetRouting.imagePullTraffic")]),
    ("Web/sites/slots", &[("vnetImagePullEnabled", "properties.outboundVnetRouting.imagePullTraffic")]),
];

const DISK_ENCRYPTION: &[(&str, &str)] = &[
    (
        "encryptionSettings.diskEncryptionKey",
        "properties.encryptionSettingsCollection.encryptionSettings[*].diskEncryptionKey",
    ),
    (
        "encryptionSettings.keyEncryptionKey",
        "properties.encryptionSettingsCollection.encryptionSettings[*].keyEncryptionKey",
    ),
    ("encryptionSettings", "properties.encryptionSettingsCollection"),
];

const TUNING_OPTIONS: &[(&str, &str)] = &[
    ("options.createIndex", "properties.options.createIndex.desiredState"),
    ("options.dropIndex", "properties.options.dropIndex.desiredState"),
    ("options.forceLastGoodPlan", "properties.options.forceLastGoodPlan.desiredState"),
];

/// Where each compute type keeps its image. `imagePublisher` and its kin read a key of it.
const IMAGES: [(&str, &str); 3] = [
    ("Microsoft.Compute/virtualMachines", "properties.storageProfile.imageReference"),
    ("Microsoft.Compute/virtualMachineScaleSets", "properties.virtualMachineProfile.storageProfile.imageReference"),
    ("Microsoft.Compute/disks", "properties.creationData.imageReference"),
];
const IMAGE_KEYS: [&str; 5] = ["id", "offer", "publisher", "sku", "version"];

pub struct Irregular<'a> {
    /// A resource type, or a namespace.
    pub owner: &'a str,
    pub path: String,
    /// What is left of the alias, to be placed by convention.
    pub rest: &'a str,
}

pub fn find(alias: &str) -> Vec<Irregular<'_>> {
    let (owner, name) = alias.rsplit_once('/').unwrap_or_default();
    if let Some(key) = after(name, "image").filter(|key| IMAGE_KEYS.iter().any(|known| known.eq_ignore_ascii_case(key)))
    {
        let served = IMAGES.iter().filter(|(type_name, _)| {
            type_name.eq_ignore_ascii_case(owner) || owner.eq_ignore_ascii_case("Microsoft.Compute")
        });
        let image = |&(owner, path): &(&'static str, &str)| {
            // A disk names its image by id alone.
            let key = if owner.ends_with("disks") { "id" } else { key };
            Irregular { owner, path: format!("{path}.{key}"), rest: "" }
        };
        if served.clone().next().is_some() {
            return served.map(image).collect();
        }
    }
    let short = after(owner, "Microsoft.").unwrap_or_default();
    let mut renames = RENAMED.iter().filter(|(owner, _)| owner.eq_ignore_ascii_case(short)).flat_map(|(_, all)| *all);
    let renamed = renames.find_map(|(start, path)| {
        let rest = after(name, start).filter(|rest| rest.is_empty() || rest.starts_with(['.', '[']))?;
        // The longer aliases of an object that also has an alias for one of its keys follow the convention.
        let names_one_key = path.ends_with(".state") || path.ends_with(".desiredState");
        (rest.is_empty() || !names_one_key).then(|| Irregular { owner, path: (*path).to_owned(), rest })
    });
    renamed.into_iter().collect()
}

fn after<'a>(text: &'a str, start: &str) -> Option<&'a str> {
    text.split_at_checked(start.len()).filter(|(head, _)| head.eq_ignore_ascii_case(start)).map(|(_, rest)| rest)
}
