//! What is secret to a hosted template is secret in the resources that pass it, before a change and after.

use bylaw_model::maps::HashSet;
use bylaw_model::resource::Resource;
use bylaw_model::value::{Kind, Value};
use bylaw_syntax::Files;

use super::parameters;
use crate::common::values::{concealed, lazy_member};

const SIDES: [&[&str]; 2] = [&["properties"], &["before", "properties"]];
/// CloudFormation's own limit. More than this are concealed all at once.
const MOST_PARAMETERS: usize = 200;
/// Stands for every name, where a template could not be read.
const ANY_NAME: &str = "*";

/// A format's names for the types and properties that pass parameters.
pub struct HostedSecrets {
    pub holders: [&'static str; 2],
    /// Those of a holder's template and of its parameters.
    pub keys: [&'static str; 2],
    pub instances: [&'static str; 2],
    pub overrides_key: &'static str,
}

impl HostedSecrets {
    /// An instance's set is not always known, so a name that is secret to any set is secret in every instance.
    pub fn conceal(&self, resources: &mut [Resource], files: &Files) {
        let [body_key, parameters_key] = self.keys;
        let mut all_names = HashSet::default();
        for holder in resources.iter_mut().filter(|it| self.holders.contains(&&*it.type_name)) {
            let names = conceal_bodies(holder, body_key, files);
            conceal_arguments(holder, parameters_key, &names, files);
            all_names.extend(names);
        }
        for instance in resources.iter_mut().filter(|it| self.instances.contains(&&*it.type_name)) {
            conceal_arguments(instance, self.overrides_key, &all_names, files);
        }
    }
}

fn value_at(resource: &Resource, path: &[&'static str]) -> Value {
    path.iter().fold(resource.value.clone(), |value, key| lazy_member(&value, key))
}

/// Conceals each template that spells out a secret, and gives the names of the secret parameters in lower case.
fn conceal_bodies(holder: &mut Resource, key: &'static str, files: &Files) -> HashSet<String> {
    let mut names = HashSet::default();
    for side in SIDES {
        let path = [side, &[key]].concat();
        let parsed = bylaw_syntax::parse_embedded(&value_at(holder, &path).sketch(), files).unwrap_or_default();
        if !value_at(holder, side).is_nothing() && parsed.documents.iter().all(|root| root.as_object().is_none()) {
            names.insert(ANY_NAME.into());
        }
        for root in &parsed.documents {
            names.extend(parameters::secret_parameters(root).map(|it| it.key.to_ascii_lowercase()));
            if parameters::written_secrets(root).next().is_some() {
                holder.value = concealed(&holder.value, &path, files);
            }
        }
    }
    names
}

fn conceal_arguments(resource: &mut Resource, key: &'static str, names: &HashSet<String>, files: &Files) {
    for path in SIDES.map(|side| [side, &[key]].concat()) {
        let arguments = value_at(resource, &path);
        let secrets: Vec<_> =
            arguments.members().iter().filter(|it| names.contains(&it.key.to_ascii_lowercase())).collect();
        let is_open = matches!(arguments.kind, Kind::Choice(_)) && !names.is_empty();
        if is_open || secrets.len() > MOST_PARAMETERS || (names.contains(ANY_NAME) && !arguments.is_nothing()) {
            resource.value = concealed(&resource.value, &path, files);
            continue;
        }
        for secret in secrets {
            resource.value = concealed(&resource.value, &[path.as_slice(), &[&secret.key]].concat(), files);
        }
    }
}
