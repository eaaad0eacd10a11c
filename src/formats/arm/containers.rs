//! The resource groups and subscriptions that the input lists, by their ids.

use bylaw_model::ids::hash_of;
use bylaw_model::maps::HashMap;
use bylaw_model::resource::Resource;
use bylaw_model::value::Value;
use bylaw_model::value::text::fold;

use super::CONVENTIONS;
use super::scopes::{Scope, is_container};

#[derive(Default)]
pub struct Containers {
    resources: Vec<Resource>,
    by_id: HashMap<u64, Vec<usize>>,
}

fn digest(id: &Value) -> u64 {
    id.as_str().map_or_else(|| hash_of(id.sketch()), |text| hash_of(&*fold(text)))
}

impl Containers {
    pub fn among(resources: &[Resource]) -> Self {
        let mut containers = Self::default();
        for resource in resources.iter().filter(|it| it.conventions.format == CONVENTIONS.format && is_container(it)) {
            let Some(address) = &resource.cloud.address else { continue };
            containers.by_id.entry(digest(&address.id)).or_default().push(containers.resources.len());
            containers.resources.push(resource.clone());
        }
        containers
    }

    /// The first listing of a scope's group, and that of its subscription.
    pub(super) fn of(&self, scope: &Scope) -> Vec<Resource> {
        let first = |id: &Value| self.resources.get(*self.by_id.get(&digest(id))?.first()?).cloned();
        [scope.id(), scope.subscription_id()].iter().filter_map(first).collect()
    }
}
