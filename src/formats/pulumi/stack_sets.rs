//! Finds the regions and parameter overrides with which each CloudFormation stack set in a Pulumi stack is deployed.

use bylaw_model::ids::{StackId, hash_of};
use bylaw_model::maps::HashMap;
use bylaw_model::resource::{Lifecycle, Resource};
use bylaw_model::value::Value;

use crate::cloudformation::Target;
use crate::common::values::member_of;

pub const INSTANCES: [&str; 2] =
    ["aws:cloudformation/stackSetInstance:StackSetInstance", "aws:cloudformation/stackInstances:StackInstances"];

/// The inputs of each instance, by each way in which it names its stack set.
pub struct Instances(HashMap<SetKey, Vec<Value>>);

/// How an instance names its stack set.
#[derive(PartialEq, Eq, Hash)]
enum SetKey {
    Link(StackId),
    /// The hash of the name, which may be unknown.
    Name(u64),
}

impl Instances {
    pub fn among(resources: &[Resource]) -> Self {
        let mut by_set: HashMap<_, Vec<_>> = HashMap::default();
        for instance in
            resources.iter().filter(|it| INSTANCES.contains(&&*it.type_name) && it.lifecycle != Lifecycle::Deleted)
        {
            let inputs = member_of(&instance.value, "properties");
            let name = member_of(&inputs, "stackSetName");
            let sources = name.as_unknown().map(|unknown| unknown.sources()).unwrap_or_default();
            let linked = sources.iter().filter_map(|source| Some(SetKey::Link(source.link.as_ref()?.stack)));
            for key in linked.chain([SetKey::Name(hash_of(&name))]) {
                by_set.entry(key).or_default().push(inputs.clone());
            }
        }
        Self(by_set)
    }

    /// Where a stack set deploys. A set with no instance is checked as it would deploy to any region.
    pub fn targets(&self, set: &Resource) -> Vec<Target> {
        let keys = [SetKey::Link(set.origin.stack), SetKey::Name(hash_of(&set.cloud.physical_name))];
        let mut targets = Vec::new();
        for instance in keys.iter().filter_map(|key| self.0.get(key)).flatten() {
            let regions = ["stackSetInstanceRegion", "regions", "region"].into_iter().find_map(|key| instance.get(key));
            let regions = match regions.filter(|it| it.is_known()) {
                Some(list) if !list.items().is_empty() => list.items().to_vec(),
                one => vec![one.filter(|it| it.as_str().is_some()).cloned().unwrap_or_default()],
            };
            let overrides = member_of(instance, "parameterOverrides");
            targets
                .extend(regions.into_iter().map(|region| Target::SetInstance { region, overrides: overrides.clone() }));
        }
        if targets.is_empty() {
            targets.push(Target::SetInstance { region: Value::ABSENT, overrides: Value::ABSENT });
        }
        targets
    }
}
