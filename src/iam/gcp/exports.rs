//! Reads grants from the IAM policies that `gcloud` prints.

use bylaw_formats::gcloud_policy;
use bylaw_model::resource::Resource;
use bylaw_model::value::Value;

use super::collector::{BindingCollector, Declaration};
use super::conflicts::Ownership;
use super::names::{cloud_name, is_symbolic};
use super::text_at;

/// Reads the grants, and returns whether there were any such policies.
pub fn read<'a>(resources: impl Iterator<Item = &'a Resource>, collector: &mut BindingCollector<'_>) -> bool {
    let mut found = false;
    for owner in resources.filter(|resource| &*resource.type_name == gcloud_policy::TYPE) {
        found = true;
        let is_named = cloud_name(&owner.origin.label).is_some() || is_symbolic(&owner.origin.label);
        let name = if is_named { collector.hierarchy.resolve(&owner.origin.label).ok().flatten() } else { None };
        if name.is_none() {
            collector.hierarchy.unplaced.insert(owner.origin.label.clone());
        }
        let name = name.unwrap_or_else(|| owner.origin.label.clone());
        collector.hierarchy.aliases.add(&name, &name);
        if let Some(parent) = text_at(&owner.value, "parent") {
            collector.hierarchy.link(&name, &parent);
        }
        let target = Value::from(name).at(owner.span);
        let source = Declaration {
            owner,
            key: owner.origin.label.clone(),
            target,
            ownership: Ownership::Nothing,
            why_no_conditions: None,
        };
        collector.allow(&source, collector.api_grants(&owner.value, "bindings"));
        collector.deny(&source, &owner.value);
    }
    found
}
