//! Works out the name in the cloud, and the parent, of each of Terraform's and Pulumi's Google resources.

use bylaw_model::value::{TextBuilder, Value};

use super::kinds::target_kind;
use super::names::{BUCKETS, cloud_name, is_symbolic, leaf};
use super::text_at;
use crate::name_of;
use crate::providers::{Configuration, ProviderResource, is_kind_of, letters_and_digits};

/// A type that policies can be set on.
struct TargetType {
    /// Terraform's name, after `google_`.
    name: &'static str,
    /// Config Connector's kind for the same type.
    kind: &'static str,
    /// The attribute that names such a resource in its IAM resources.
    iam_attribute: &'static str,
    /// The attribute that names its parent, where that is no project.
    parent_attribute: Option<&'static str>,
}

const TYPES: &[TargetType] = &[
    TargetType { name: "project", kind: "Project", iam_attribute: "project", parent_attribute: None },
    TargetType { name: "folder", kind: "Folder", iam_attribute: "folder", parent_attribute: None },
    TargetType { name: "organization", kind: "Organization", iam_attribute: "org_id", parent_attribute: None },
    TargetType {
        name: "billing_account",
        kind: "BillingAccount",
        iam_attribute: "billing_account_id",
        parent_attribute: None,
    },
    TargetType {
        name: "service_account",
        kind: "IAMServiceAccount",
        iam_attribute: "service_account_id",
        parent_attribute: None,
    },
    TargetType { name: "storage_bucket", kind: "StorageBucket", iam_attribute: "bucket", parent_attribute: None },
    TargetType {
        name: "artifact_registry_repository",
        kind: "ArtifactRegistryRepository",
        iam_attribute: "repository",
        parent_attribute: None,
    },
    TargetType {
        name: "bigquery_dataset",
        kind: "BigQueryDataset",
        iam_attribute: "dataset_id",
        parent_attribute: None,
    },
    TargetType {
        name: "bigquery_table",
        kind: "BigQueryTable",
        iam_attribute: "table_id",
        parent_attribute: Some("dataset_id"),
    },
    TargetType {
        name: "bigtable_instance",
        kind: "BigtableInstance",
        iam_attribute: "instance",
        parent_attribute: None,
    },
    TargetType {
        name: "bigtable_table",
        kind: "BigtableTable",
        iam_attribute: "table",
        parent_attribute: Some("instance_name"),
    },
    TargetType {
        name: "cloudfunctions_function",
        kind: "CloudFunctionsFunction",
        iam_attribute: "cloud_function",
        parent_attribute: None,
    },
    TargetType {
        name: "cloudfunctions2_function",
        kind: "CloudFunctionsFunction",
        iam_attribute: "cloud_function",
        parent_attribute: None,
    },
    TargetType { name: "cloud_run_service", kind: "RunService", iam_attribute: "service", parent_attribute: None },
    TargetType { name: "cloud_run_v2_service", kind: "RunService", iam_attribute: "name", parent_attribute: None },
    TargetType { name: "cloud_run_v2_job", kind: "RunJob", iam_attribute: "name", parent_attribute: None },
    TargetType { name: "compute_disk", kind: "ComputeDisk", iam_attribute: "name", parent_attribute: None },
    TargetType { name: "compute_image", kind: "ComputeImage", iam_attribute: "image", parent_attribute: None },
    TargetType {
        name: "compute_instance",
        kind: "ComputeInstance",
        iam_attribute: "instance_name",
        parent_attribute: None,
    },
    TargetType {
        name: "compute_subnetwork",
        kind: "ComputeSubnetwork",
        iam_attribute: "subnetwork",
        parent_attribute: None,
    },
    TargetType {
        name: "dns_managed_zone",
        kind: "DNSManagedZone",
        iam_attribute: "managed_zone",
        parent_attribute: None,
    },
    TargetType { name: "kms_key_ring", kind: "KMSKeyRing", iam_attribute: "key_ring_id", parent_attribute: None },
    TargetType {
        name: "kms_crypto_key",
        kind: "KMSCryptoKey",
        iam_attribute: "crypto_key_id",
        parent_attribute: Some("key_ring"),
    },
    TargetType {
        name: "pubsub_subscription",
        kind: "PubSubSubscription",
        iam_attribute: "subscription",
        parent_attribute: None,
    },
    TargetType { name: "pubsub_topic", kind: "PubSubTopic", iam_attribute: "topic", parent_attribute: None },
    TargetType {
        name: "secret_manager_secret",
        kind: "SecretManagerSecret",
        iam_attribute: "secret_id",
        parent_attribute: None,
    },
    TargetType { name: "spanner_instance", kind: "SpannerInstance", iam_attribute: "instance", parent_attribute: None },
    TargetType {
        name: "spanner_database",
        kind: "SpannerDatabase",
        iam_attribute: "database",
        parent_attribute: Some("instance"),
    },
];

/// The kind of a target whose type is not among those.
pub const UNLISTED_KIND: &str = "Resource";

/// The attributes that hold a resource's own name, the most telling first.
const OWN_NAME_ATTRIBUTES: &[&str] =
    &["project_id", "account_id", "repository_id", "secret_id", "table_id", "dataset_id", "name"];

/// The attributes by which one resource names another.
const NAMING_ATTRIBUTES: &[&str] = &[
    "id",
    "name",
    "self_link",
    "email",
    "number",
    "folder_id",
    "project_id",
    "repository_id",
    "secret_id",
    "table_id",
    "dataset_id",
];

/// How the names of a kind start, where they do not have a parent's name in them.
fn root_of(kind: &str) -> Option<&'static str> {
    match kind {
        "Project" => Some("projects/"),
        "Folder" => Some("folders/"),
        "Organization" => Some("organizations/"),
        "BillingAccount" => Some("billingAccounts/"),
        "StorageBucket" => Some(BUCKETS),
        _ => None,
    }
}

/// `stem` is a provider's kind without `google`.
fn target_type(stem: &str) -> Option<&'static TargetType> {
    TYPES.iter().find(|known| is_kind_of(stem, known.name))
}

pub fn connector_kind(declared: &ProviderResource<'_>) -> Option<&'static str> {
    Some(target_type(declared.kind.strip_prefix("google")?)?.kind)
}

/// A name of the form that Config Connector's objects have.
pub fn symbol(kind: &str, scope: &str, id: &str) -> String {
    let plain = |text: &str| text.replace('/', ".").replace("${", "{");
    format!("{kind}/{}/{}", plain(scope), plain(id))
}

pub struct NameResolver<'a> {
    pub configuration: &'a Configuration<'a>,
    pub context: &'a Value,
}

impl NameResolver<'_> {
    /// The project that a resource is in, which is the provider's unless it says.
    pub fn project(&self, declared: &ProviderResource<'_>) -> Value {
        match declared.get("project") {
            nothing if nothing.is_absent() => text_at(self.context, "project")
                .map_or("Namespace/provider".into(), |id| format!("projects/{id}"))
                .into(),
            project => self.named(declared, "Project", &project),
        }
    }

    pub fn parent(&self, declared: &ProviderResource<'_>) -> Option<Value> {
        let known = target_type(declared.kind.strip_prefix("google")?)?;
        let given = |kind, key| match declared.get(key) {
            nothing if nothing.is_absent() => None,
            value => Some(self.named(declared, kind, &value)),
        };
        match (known.kind, target_kind(known.kind).and_then(|kind| kind.parent)) {
            ("Project", _) => given("Folder", "folder_id").or_else(|| given("Organization", "org_id")),
            ("Folder", _) => given("Folder", "parent"),
            (_, Some(parent)) => given(parent.kind, known.parent_attribute?),
            _ => Some(self.project(declared)),
        }
    }

    /// The cloud's name for a resource, or else a symbol. The recursion ends, since no kind is among its own ancestors.
    pub fn name(&self, declared: &ProviderResource<'_>, kind: &str) -> String {
        if kind != "StorageBucket"
            && let Some(name) = declared.first(&["email", "id"]).as_str().and_then(cloud_name)
        {
            return name;
        }
        let id = if kind == "Folder" {
            declared.resource.cloud.physical_name.clone()
        } else {
            declared.first(OWN_NAME_ATTRIBUTES)
        };
        match id.as_str() {
            Some(text) if !id.is_secret() => self.compose(declared, kind, text),
            _ => symbol(kind, &declared.resource.origin.stack.to_string(), &declared.address),
        }
    }

    /// The resource of a kind that a value of another resource names.
    pub fn named(&self, from: &ProviderResource<'_>, kind: &str, value: &Value) -> Value {
        let referent =
            self.configuration.referent(value, NAMING_ATTRIBUTES).filter(|found| connector_kind(found) == Some(kind));
        let name = match (referent, value.scalar_text()) {
            (Some(found), _) => Value::from(self.name(found, kind)),
            (None, Some(text)) => self.compose(from, kind, &text).into(),
            (None, None) => {
                let mut name = TextBuilder::default();
                if let Some(root) = root_of(kind)
                    && !name_of(value).starts_with(root)
                {
                    name.push_str(root);
                }
                let is_text = name.push(value);
                match name.finish() {
                    Ok(name) if is_text => name,
                    _ => symbol(kind, "unnamed", &from.address).into(),
                }
            }
        };
        name.at(value.span).secret_if(value.is_secret() && referent.is_none())
    }

    /// The full name of a resource from its id, where the resource `from` gives the project and the location.
    fn compose(&self, from: &ProviderResource<'_>, kind: &str, id: &str) -> String {
        if let Some(name) = cloud_name(id) {
            return name;
        }
        if let Some(root) = root_of(kind) {
            return format!("{root}{}", id.strip_prefix("b/").unwrap_or(id));
        }
        let known = target_kind(kind);
        let mut parent = match (known.and_then(|kind| kind.parent), id.rsplit_once('/')) {
            (Some(parent), Some((outer, _))) => self.compose(from, parent.kind, outer).into(),
            (Some(parent), None) => {
                let key = TYPES.iter().find(|known| known.kind == kind).and_then(|known| known.parent_attribute);
                self.named(from, parent.kind, &from.first(&[key.unwrap_or("instance"), "instance"]))
            }
            _ => self.project(from),
        };
        let has_location = known.is_some_and(|kind| kind.location.is_named());
        let mut location = if has_location { from.first(&["location", "zone", "region"]) } else { "".into() };
        if kind == "KMSKeyRing" {
            // Its id may be `PROJECT/LOCATION/NAME` or `LOCATION/NAME`.
            let mut outer = id.rsplit('/').skip(1);
            if let Some(given) = outer.next() {
                location = given.into();
            }
            if let Some(project) = outer.next() {
                parent = format!("projects/{project}").into();
            }
        }
        let id = leaf(id);
        let in_cloud = || {
            let parent = parent.as_str().filter(|parent| !is_symbolic(parent))?;
            if kind == "IAMServiceAccount" {
                return cloud_name(&super::objects::account_email(id, parent)?);
            }
            let known = known?;
            Some(format!("{parent}/{}{}/{id}", known.location.path(location.as_str()?), known.collection))
        };
        in_cloud().unwrap_or_else(|| symbol(kind, &format!("{}{}", name_of(&parent), name_of(&location)), id))
    }

    /// The kind and the target of an IAM resource, given its type between `google` and `iam`.
    pub fn target(&self, declared: &ProviderResource<'_>, stem: &str) -> (&'static str, Value) {
        const NOT_NAMES: [&str; 8] = ["project", "role", "member", "members", "condition", "etag", "id", "policydata"];
        let Some(TargetType { kind, iam_attribute, .. }) = target_type(stem) else {
            // The other attributes tell one such target from another.
            let names =
                declared.properties.members().iter().filter(|it| !NOT_NAMES.contains(&&*letters_and_digits(&it.key)));
            let names: Vec<_> = names.filter(|it| !it.value.is_nothing()).map(|it| name_of(&it.value)).collect();
            let scope = format!("{stem}.{}", name_of(&self.project(declared)));
            return (UNLISTED_KIND, symbol(UNLISTED_KIND, &scope, &names.join(".")).into());
        };
        let target = if *kind == "Project" {
            self.project(declared)
        } else {
            self.named(declared, kind, &declared.get(iam_attribute))
        };
        (kind, target)
    }
}
