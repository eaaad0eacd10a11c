//! Grants from the policies that `gcloud` prints.

use bylaw_formats::gcloud_policy;
use bylaw_model::resource::Resource;
use bylaw_model::value::Value;

use super::ledger::{Claim, Ledger, Source};
use super::names::{cloud_name, is_symbolic};
use super::text_at;

/// Returns whether there were any.
pub fn read<'a>(resources: impl Iterator<Item = &'a Resource>, ledger: &mut Ledger<'_>) -> bool {
    let mut found = false;
    for owner in resources.filter(|resource| &*resource.type_name == gcloud_policy::TYPE) {
        found = true;
        let is_named = cloud_name(&owner.origin.label).is_some() || is_symbolic(&owner.origin.label);
        let name = ledger.hierarchy.resolve(&owner.origin.label).ok().flatten().filter(|_| is_named);
        if name.is_none() {
            ledger.hierarchy.unplaced.insert(owner.origin.label.clone());
        }
        let name = name.unwrap_or_else(|| owner.origin.label.clone());
        ledger.hierarchy.aliases.add(&name, &name);
        if let Some(parent) = text_at(&owner.value, "parent") {
            ledger.hierarchy.link(&name, &parent);
        }
        let target = Value::from(name).at(owner.span);
        let source =
            Source { owner, key: owner.origin.label.clone(), target, claim: Claim::Nothing, no_conditions: None };
        ledger.allow(&source, ledger.plain(&owner.value, "bindings"));
        ledger.deny(&source, &owner.value);
    }
    found
}
