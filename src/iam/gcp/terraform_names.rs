//! What Terraform's and Pulumi's Google resources are called in the cloud, and what holds each.

use bylaw_model::value::{TextBuilder, Value};

use super::kinds::target_kind;
use super::names::{BUCKETS, cloud_name, is_symbolic, leaf};
use super::text_at;
use crate::declared::{Configuration, Declared, squashed};
use crate::name_of;

/// Terraform's type after `google_`, Config Connector's kind, the attributes that may name such a resource in its IAM
/// resources, and the attribute that names its parent where that is no project.
#[rustfmt::skip]
const TYPES: &[(&str, &str, &[&str], &str)] = &[
    ("project", "Project", &["project"], ""),
    ("folder", "Folder", &["folder"], ""),
    ("organization", "Organization", &["org_id"], ""),
    ("billing_account", "BillingAccount", &["billing_account_id"], ""),
    ("service_account", "IAMServiceAccount", &["service_account_id"], ""),
    ("storage_bucket", "StorageBucket", &["bucket"], ""),
    ("artifact_registry_repository", "ArtifactRegistryRepository", &["repository"], ""),
    ("bigquery_dataset", "BigQueryDataset", &["dataset_id"], ""),
    ("bigquery_table", "BigQueryTable", &["table_id"], "dataset_id"),
    ("bigtable_instance", "BigtableInstance", &["instance"], ""),
    ("bigtable_table", "BigtableTable", &["table"], "instance_name"),
    ("cloudfunctions_function", "CloudFunctionsFunction", &["cloud_function"], ""),
    ("cloudfunctions2_function", "CloudFunctionsFunction", &["cloud_function"], ""),
    ("cloud_run_service", "RunService", &["service"], ""),
    ("cloud_run_v2_service", "RunService", &["name"], ""),
    ("cloud_run_v2_job", "RunJob", &["name"], ""),
    ("compute_disk", "ComputeDisk", &["name"], ""),
    ("compute_image", "ComputeImage", &["image"], ""),
    ("compute_instance", "ComputeInstance", &["instance_name"], ""),
    ("compute_subnetwork", "ComputeSubnetwork", &["subnetwork"], ""),
    ("dns_managed_zone", "DNSManagedZone", &["managed_zone"], ""),
    ("kms_key_ring", "KMSKeyRing", &["key_ring_id"], ""),
    ("kms_crypto_key", "KMSCryptoKey", &["crypto_key_id"], "key_ring"),
    ("pubsub_subscription", "PubSubSubscription", &["subscription"], ""),
    ("pubsub_topic", "PubSubTopic", &["topic"], ""),
    ("secret_manager_secret", "SecretManagerSecret", &["secret_id"], ""),
    ("spanner_instance", "SpannerInstance", &["instance"], ""),
    ("spanner_database", "SpannerDatabase", &["database"], "instance"),
];

/// The attributes that hold a resource's own name, the most telling first.
const OWN_IDS: &[&str] = &["project_id", "account_id", "repository_id", "secret_id", "table_id", "dataset_id", "name"];

/// The attributes by which one resource names another.
const NAMING: &[&str] = &[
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

/// How the names of a kind start, where nothing holds it by name.
const ROOTS: [(&str, &str); 5] = [
    ("Project", "projects/"),
    ("Folder", "folders/"),
    ("Organization", "organizations/"),
    ("BillingAccount", "billingAccounts/"),
    ("StorageBucket", BUCKETS),
];

type Row = &'static (&'static str, &'static str, &'static [&'static str], &'static str);

fn row(stem: &str) -> Option<Row> {
    TYPES.iter().find(|row| squashed(row.0) == stem)
}

pub fn kind_of(declared: &Declared<'_>) -> Option<&'static str> {
    Some(row(declared.kind.strip_prefix("google")?)?.1)
}

/// A name of the form that Config Connector's objects have.
pub fn symbol(kind: &str, scope: &str, id: &str) -> String {
    let plain = |text: &str| text.replace('/', ".").replace("${", "{");
    format!("{kind}/{}/{}", plain(scope), plain(id))
}

pub struct Namer<'a> {
    pub configuration: &'a Configuration<'a>,
    pub context: &'a Value,
}

impl Namer<'_> {
    /// The project that a resource is in, which is the provider's unless it says.
    pub fn project(&self, declared: &Declared<'_>) -> Value {
        match declared.get("project") {
            nothing if nothing.is_absent() => text_at(self.context, "project")
                .map_or("Namespace/provider".into(), |id| format!("projects/{id}"))
                .into(),
            project => self.named(declared, "Project", &project),
        }
    }

    pub fn parent(&self, declared: &Declared<'_>) -> Option<Value> {
        let (_, kind, _, key) = row(declared.kind.strip_prefix("google")?)?;
        let given =
            |kind, key| Some(declared.get(key)).filter(|it| !it.is_absent()).map(|it| self.named(declared, kind, &it));
        match (*kind, target_kind(kind).and_then(|kind| kind.parent)) {
            ("Project", _) => given("Folder", "folder_id").or_else(|| given("Organization", "org_id")),
            ("Folder", _) => given("Folder", "parent"),
            (_, Some((_, parent))) => given(parent, key),
            _ => Some(self.project(declared)),
        }
    }

    /// The cloud's name for a resource, or else a symbol. This ends, as a kind's parent is never of that kind.
    pub fn name(&self, declared: &Declared<'_>, kind: &str) -> String {
        let handle = &declared.resource.cloud.physical_name;
        let id = if kind == "Folder" { handle.clone() } else { declared.first(OWN_IDS) };
        let full = declared.first(&["email", "id"]).as_str().and_then(cloud_name).filter(|_| kind != "StorageBucket");
        let composed = || Some(self.compose(declared, kind, id.as_str().filter(|_| !id.is_secret())?));
        full.or_else(composed)
            .unwrap_or_else(|| symbol(kind, &declared.resource.origin.stack.to_string(), &declared.address))
    }

    /// The resource of a kind that a value of another resource names.
    pub fn named(&self, from: &Declared<'_>, kind: &str, value: &Value) -> Value {
        let referent = self.configuration.referent(value, NAMING).filter(|found| kind_of(found) == Some(kind));
        let name = match (referent, value.text()) {
            (Some(found), _) => Value::from(self.name(found, kind)),
            (None, Some(text)) => self.compose(from, kind, &text).into(),
            (None, None) => {
                let mut name = TextBuilder::default();
                let root = ROOTS.iter().find(|root| root.0 == kind && !name_of(value).starts_with(root.1));
                name.push_str(root.map_or("", |root| root.1));
                let is_text = name.push(value);
                name.finish().ok().filter(|_| is_text).unwrap_or_else(|| symbol(kind, "unnamed", &from.address).into())
            }
        };
        name.at(value.span).secret_if(value.is_secret() && referent.is_none())
    }

    fn compose(&self, from: &Declared<'_>, kind: &str, id: &str) -> String {
        if let Some(name) = cloud_name(id) {
            return name;
        }
        if let Some((_, root)) = ROOTS.iter().find(|root| root.0 == kind) {
            return format!("{root}{}", id.strip_prefix("b/").unwrap_or(id));
        }
        let known = target_kind(kind);
        let parent = match (known.and_then(|kind| kind.parent), id.rsplit_once('/')) {
            (Some((_, parent)), Some((outer, _))) => self.compose(from, parent, outer).into(),
            (Some((_, parent)), None) => {
                let key = TYPES.iter().find(|row| row.1 == kind).map_or("", |row| row.3);
                self.named(from, parent, &from.first(&[key, "instance"]))
            }
            _ => self.project(from),
        };
        // A key ring may be `PROJECT/LOCATION/NAME` or `LOCATION/NAME`.
        let mut outer = id.rsplit('/').skip(1).filter(|_| kind == "KMSKeyRing");
        let location = outer.next().map_or_else(|| from.first(&["location", "zone", "region"]), Value::from);
        let parent = outer.next().map_or(parent, |project| format!("projects/{project}").into());
        let (id, collection) = (leaf(id), known.map_or("", |kind| kind.collection));
        let location = if collection.contains('*') { location } else { "".into() };
        let full = || {
            let parent = parent.as_str().filter(|parent| !is_symbolic(parent))?;
            match kind {
                "IAMServiceAccount" => cloud_name(&super::objects::account_email(id, parent)?),
                _ => Some(format!("{parent}/{}/{id}", known?.collection.replace('*', location.as_str()?))),
            }
        };
        full().unwrap_or_else(|| symbol(kind, &format!("{}{}", name_of(&parent), name_of(&location)), id))
    }

    /// The kind and the target of an IAM resource, given its type between `google` and `iam`.
    pub fn target(&self, declared: &Declared<'_>, stem: &str) -> (&'static str, Value) {
        const NOT_NAMES: [&str; 8] = ["project", "role", "member", "members", "condition", "etag", "id", "policydata"];
        let Some((_, kind, keys, _)) = row(stem) else {
            // The other attributes tell one such target from another.
            let names = declared.properties.members().iter().filter(|it| !NOT_NAMES.contains(&&*squashed(&it.key)));
            let names: Vec<_> = names.filter(|it| !it.value.is_nothing()).map(|it| name_of(&it.value)).collect();
            let scope = format!("{stem}.{}", name_of(&self.project(declared)));
            return ("Resource", symbol("Resource", &scope, &names.join(".")).into());
        };
        let target =
            if *kind == "Project" { self.project(declared) } else { self.named(declared, kind, &declared.first(keys)) };
        (kind, target)
    }
}
