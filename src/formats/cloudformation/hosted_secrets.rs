//! Masks the secrets of a hosted template in the Terraform or Pulumi resources that pass them to it, both before and
//! after a planned change.

use bylaw_model::maps::HashSet;
use bylaw_model::resource::Resource;
use bylaw_model::value::{Kind, Value};
use bylaw_syntax::Files;

use super::{TemplateKeys, parameters};
use crate::common::values::{concealed, lazy_member};

/// Where a resource has its properties after a change and before it.
const PROPERTY_PATHS: [&[&str]; 2] = [&["properties"], &["before", "properties"]];
/// CloudFormation's limit on parameters. With more secrets than this, the whole mapping is masked at once.
const MAX_PARAMETERS: usize = 200;

/// The parameters of some templates that are secret.
#[derive(Default)]
struct SecretNames {
    lower_case: HashSet<String>,
    /// A template could not be read, so any parameter may be secret.
    includes_all: bool,
}

/// A format's names for the types and properties that pass parameters.
pub struct HostedSecrets {
    /// The types of stacks and stack sets.
    pub holders: [&'static str; 2],
    pub keys: TemplateKeys,
    /// The types of stack set instances.
    pub instances: [&'static str; 2],
    pub overrides_key: &'static str,
}

impl HostedSecrets {
    /// Masks secret parameters. An instance's stack set is not always known, so a name that is secret in any set is
    /// masked in every instance.
    pub fn conceal(&self, resources: &mut [Resource], files: &Files) {
        let mut all_names = SecretNames::default();
        for holder in resources.iter_mut().filter(|it| self.holders.contains(&&*it.type_name)) {
            let names = conceal_bodies(holder, self.keys.body, files);
            conceal_arguments(holder, self.keys.parameters, &names, files);
            all_names.lower_case.extend(names.lower_case);
            all_names.includes_all |= names.includes_all;
        }
        for instance in resources.iter_mut().filter(|it| self.instances.contains(&&*it.type_name)) {
            conceal_arguments(instance, self.overrides_key, &all_names, files);
        }
    }
}

fn value_at(resource: &Resource, path: &[&'static str]) -> Value {
    let mut value = resource.value.clone();
    for key in path {
        value = lazy_member(&value, key);
    }
    value
}

/// Conceals each template that spells out a secret, and gives the names of the secret parameters.
fn conceal_bodies(holder: &mut Resource, key: &'static str, files: &Files) -> SecretNames {
    let mut names = SecretNames::default();
    for properties in PROPERTY_PATHS {
        let path = [properties, &[key]].concat();
        let parsed =
            bylaw_syntax::parse_embedded(&value_at(holder, &path).without_choices(), files).unwrap_or_default();
        if !value_at(holder, properties).is_nothing() && parsed.documents.iter().all(|root| root.as_object().is_none())
        {
            names.includes_all = true;
        }
        for root in &parsed.documents {
            names.lower_case.extend(parameters::secret_parameters(root).map(|it| it.key.to_ascii_lowercase()));
            if parameters::written_secrets(root).next().is_some() {
                holder.value = concealed(&holder.value, &path, files);
            }
        }
    }
    names
}

fn conceal_arguments(resource: &mut Resource, key: &'static str, names: &SecretNames, files: &Files) {
    for path in PROPERTY_PATHS.map(|properties| [properties, &[key]].concat()) {
        let arguments = value_at(resource, &path);
        let secrets: Vec<_> =
            arguments.members().iter().filter(|it| names.lower_case.contains(&it.key.to_ascii_lowercase())).collect();
        // A choice does not show which parameters it passes.
        let may_hold_secret = matches!(arguments.kind, Kind::Choice(_)) && !names.lower_case.is_empty();
        let are_all_secret = names.includes_all && !arguments.is_nothing();
        if may_hold_secret || are_all_secret || secrets.len() > MAX_PARAMETERS {
            resource.value = concealed(&resource.value, &path, files);
            continue;
        }
        for secret in secrets {
            resource.value = concealed(&resource.value, &[path.as_slice(), &[&secret.key]].concat(), files);
        }
    }
}
