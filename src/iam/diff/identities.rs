//! Finds the role or service account that a workload runs as, in a resource of any type, so that `iam diff` can report
//! a change to it.

use bylaw_formats::member_of;
use bylaw_model::resource::Resource;
use bylaw_model::value::Value;

use crate::providers::letters_and_digits;

/// The endings of the keys that name a workload's identity, in lower case and without punctuation.
const IDENTITY_ENDINGS: &[&str] = &[
    "azureworkloadidentityclientid",
    "identity",
    "instanceprofile",
    "instanceprofilearn",
    "instanceprofilename",
    "role",
    "rolearn",
    "rolearns",
    "rolename",
    "roles",
    "serviceaccount",
    "serviceaccountemail",
    "serviceaccountname",
    "serviceaccountref",
    "serviceaccounts",
];

/// The endings of the keys that hold free-form maps, in which a key such as `role` means nothing to the cloud.
const FREE_FORM_ENDINGS: &[&str] = &["data", "labels", "selector", "status", "tags", "tagsall", "variables"];

/// The keys of an identity that Azure fills in.
const FILLED_IN_KEYS: &[&str] = &["principalid", "tenantid"];

/// How deep to search a resource. This is enough to reach the pod of a CronJob.
const DEPTH: usize = 8;

/// Each value that names a role or a service account, with the path to it.
pub fn identities_of(resource: &Resource, body: &Value) -> Vec<(String, Value)> {
    let mut found = Vec::new();
    find_identities(body, DEPTH, &mut found);
    // ARM and Kubernetes write these beside the properties.
    if resource.value.get("properties").or(resource.value.get("spec")).is_some() {
        let beside = ["identity", "metadata"].map(|key| (key, member_of(&resource.value, key).without_choices()));
        find_identities(&Value::object(beside), DEPTH, &mut found);
    }
    found
}

fn find_identities(value: &Value, depth: usize, found: &mut Vec<(String, Value)>) {
    let Some(depth) = depth.checked_sub(1) else { return };
    for item in value.items() {
        find_identities(item, depth, found);
    }
    for member in value.members() {
        let key = letters_and_digits(&member.key);
        let ends_with_any = |endings: &[&str]| endings.iter().any(|ending| key.ends_with(ending));
        if ends_with_any(IDENTITY_ENDINGS) {
            add_scalars(&key, &member.value, found);
        } else if !ends_with_any(FREE_FORM_ENDINGS) || key == "metadata" || key == "launchtemplatedata" {
            find_identities(&member.value, depth, found);
        }
    }
}

/// Leaves out what is empty, since state lists every attribute.
fn add_scalars(path: &str, value: &Value, found: &mut Vec<(String, Value)>) {
    if let Some(items) = value.as_array() {
        for item in items {
            add_scalars(path, item, found);
        }
    } else if value.as_object().is_some_and(|object| object.rest.is_some()) {
        // Some keys are not known, as when they are the ids of Azure's identities.
        found.push((path.to_owned(), value.clone()));
    } else if value.as_object().is_some() {
        for member in
            value.members().iter().filter(|member| !FILLED_IN_KEYS.contains(&&*letters_and_digits(&member.key)))
        {
            let path = format!("{path}.{}", member.key);
            // ARM lists a user-assigned identity as a key with an empty object.
            if member.value.as_object().is_some() {
                found.push((path.clone(), Value::from(true).at(member.value.span)));
            }
            add_scalars(&path, &member.value, found);
        }
    } else if !value.is_nothing() && !value.is_unshown_block() && value.as_str() != Some("") {
        found.push((path.to_owned(), value.clone()));
    }
}
