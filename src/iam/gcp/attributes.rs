//! Fills in `resource.name`, `resource.type` and `resource.service` for conditions, from the resource that a question
//! names.

use bylaw_model::value::Value;

use super::names::{BUCKETS, enclosing, is_symbolic};
use super::value_at;

struct ResourceType {
    /// What stands before the id in a resource's name.
    collection: &'static str,
    name: &'static str,
    /// How the permissions on such a resource start.
    permission_prefix: &'static str,
}

const TYPES: &[ResourceType] = &[
    ResourceType {
        collection: "buckets",
        name: "storage.googleapis.com/Bucket",
        permission_prefix: "storage.buckets.",
    },
    ResourceType {
        collection: "projects",
        name: "cloudresourcemanager.googleapis.com/Project",
        permission_prefix: "resourcemanager.projects.",
    },
    ResourceType {
        collection: "datasets",
        name: "bigquery.googleapis.com/Dataset",
        permission_prefix: "bigquery.datasets.",
    },
    ResourceType { collection: "tables", name: "bigquery.googleapis.com/Table", permission_prefix: "bigquery.tables." },
    ResourceType {
        collection: "keyRings",
        name: "cloudkms.googleapis.com/KeyRing",
        permission_prefix: "cloudkms.keyRings.",
    },
    ResourceType {
        collection: "cryptoKeys",
        name: "cloudkms.googleapis.com/CryptoKey",
        permission_prefix: "cloudkms.cryptoKeys.",
    },
    ResourceType {
        collection: "instances",
        name: "compute.googleapis.com/Instance",
        permission_prefix: "compute.instances.",
    },
    ResourceType { collection: "disks", name: "compute.googleapis.com/Disk", permission_prefix: "compute.disks." },
    ResourceType { collection: "images", name: "compute.googleapis.com/Image", permission_prefix: "compute.images." },
    ResourceType {
        collection: "snapshots",
        name: "compute.googleapis.com/Snapshot",
        permission_prefix: "compute.snapshots.",
    },
    ResourceType {
        collection: "instances",
        name: "spanner.googleapis.com/Instance",
        permission_prefix: "spanner.instances.",
    },
    ResourceType {
        collection: "databases",
        name: "spanner.googleapis.com/Database",
        permission_prefix: "spanner.databases.",
    },
    ResourceType {
        collection: "secrets",
        name: "secretmanager.googleapis.com/Secret",
        permission_prefix: "secretmanager.secrets.",
    },
];

/// The type of the resource, if the permission is checked on it and not on something in it.
fn accessed_type(name: &str, permission: Option<&str>) -> Option<&'static str> {
    if name.starts_with(BUCKETS) && enclosing(name).is_some() {
        // The name is `projects/_/buckets/BUCKET/COLLECTION/…`.
        let is_object = name.split('/').nth(4) == Some("objects");
        return if is_object { Some("storage.googleapis.com/Object") } else { None };
    }
    if is_symbolic(name) {
        return None;
    }
    let collection = name.rsplit('/').nth(1)?;
    let permission = match permission? {
        // This permission is checked on the bucket.
        "storage.objects.list" => "storage.buckets.get",
        other => other,
    };
    let found =
        TYPES.iter().find(|known| known.collection == collection && permission.starts_with(known.permission_prefix));
    found.map(|known| known.name)
}

/// The context, with what it does not say of the resource filled in.
pub fn complete(context: &Value, name: &str, permission: Option<&str>) -> Value {
    let mut known = Vec::new();
    if let Some(type_name) = accessed_type(name, permission) {
        let service = type_name.split('/').next().unwrap_or(type_name);
        // Conditions see the names of these with the project's number.
        if !service.starts_with("secretmanager") && !service.starts_with("cloudresourcemanager") {
            known.push(("name", name));
        }
        known.extend([("type", type_name), ("service", service)]);
    } else if name.starts_with(BUCKETS) {
        known.push(("service", "storage.googleapis.com"));
    }
    let pairs =
        |value: &Value| Vec::from_iter(value.members().iter().map(|member| (member.key.clone(), member.value.clone())));
    let mut resource = pairs(value_at(context, "resource"));
    for (key, value) in known {
        if resource.iter().all(|(given, _)| &**given != key) {
            resource.push((key.into(), value.into()));
        }
    }
    let others = pairs(context).into_iter().filter(|(key, _)| &**key != "resource");
    Value::object(others.chain([("resource".into(), Value::object(resource))]))
}
