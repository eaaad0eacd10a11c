//! The attributes that conditions see of the resource that a question names.

use bylaw_model::value::Value;

use super::at;
use super::names::{BUCKETS, enclosing, is_symbolic};

/// A resource's collection, its type, and how the permissions on such a resource start.
const TYPES: [(&str, &str, &str); 13] = [
    ("buckets", "storage.googleapis.com/Bucket", "storage.buckets."),
    ("projects", "cloudresourcemanager.googleapis.com/Project", "resourcemanager.projects."),
    ("datasets", "bigquery.googleapis.com/Dataset", "bigquery.datasets."),
    ("tables", "bigquery.googleapis.com/Table", "bigquery.tables."),
    ("keyRings", "cloudkms.googleapis.com/KeyRing", "cloudkms.keyRings."),
    ("cryptoKeys", "cloudkms.googleapis.com/CryptoKey", "cloudkms.cryptoKeys."),
    ("instances", "compute.googleapis.com/Instance", "compute.instances."),
    ("disks", "compute.googleapis.com/Disk", "compute.disks."),
    ("images", "compute.googleapis.com/Image", "compute.images."),
    ("snapshots", "compute.googleapis.com/Snapshot", "compute.snapshots."),
    ("instances", "spanner.googleapis.com/Instance", "spanner.instances."),
    ("databases", "spanner.googleapis.com/Database", "spanner.databases."),
    ("secrets", "secretmanager.googleapis.com/Secret", "secretmanager.secrets."),
];

/// The type of the resource, if the permission is checked on it and not on something in it.
fn accessed_type(name: &str, permission: Option<&str>) -> Option<&'static str> {
    if name.starts_with(BUCKETS) && enclosing(name).is_some() {
        return name
            .split('/')
            .nth(4)
            .filter(|collection| *collection == "objects")
            .map(|_| "storage.googleapis.com/Object");
    }
    let collection = name.rsplit('/').nth(1).filter(|_| !is_symbolic(name))?;
    let permission =
        permission.map(|name| if name == "storage.objects.list" { "storage.buckets.get" } else { name })?;
    TYPES.iter().find(|(own, _, prefix)| *own == collection && permission.starts_with(prefix)).map(|(_, name, _)| *name)
}

/// The context, with what it does not say of the resource filled in.
pub fn complete(context: &Value, name: &str, permission: Option<&str>) -> Value {
    let type_name = accessed_type(name, permission);
    let service = type_name.and_then(|name| name.split('/').next());
    let service = service.or(name.starts_with(BUCKETS).then_some("storage.googleapis.com"));
    // Conditions see these by the project's number.
    let is_numbered =
        service.is_some_and(|name| name.starts_with("secretmanager") || name.starts_with("cloudresourcemanager"));
    let known =
        [("name", type_name.filter(|_| !is_numbered).and(Some(name))), ("type", type_name), ("service", service)];
    let pairs =
        |value: &Value| Vec::from_iter(value.members().iter().map(|member| (member.key.clone(), member.value.clone())));
    let mut resource = pairs(at(context, "resource"));
    for (key, value) in known {
        if let Some(value) = value.filter(|_| resource.iter().all(|(given, _)| &**given != key)) {
            resource.push((key.into(), value.into()));
        }
    }
    let others = pairs(context).into_iter().filter(|(key, _)| &**key != "resource");
    Value::object(others.chain([("resource".into(), Value::object(resource))]))
}
