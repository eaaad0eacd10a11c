//! Finds documents that conflict over one policy. One that owns a whole policy, or a role in it, removes what the
//! others add, and they then add it again.

use std::collections::BTreeSet;
use std::rc::Rc;

use bylaw_model::maps::{HashMap, HashSet};
use bylaw_model::value::Value;

use super::collector::{BindingDetails, Declaration};
use crate::{Binding, BindingCondition, name_of};

/// How many of the documents that conflict with a binding are listed, for its policy and again for its role.
const MAX_RIVALS: usize = 10;

/// How much of its target's policy a document owns.
#[derive(Clone, Copy, PartialEq)]
pub enum Ownership {
    Policy,
    /// All members of one role under one condition.
    Role,
    /// Only the members that it lists.
    Part,
    /// The document only describes the policy, or sets something separate from it.
    Nothing,
}

/// What a document can own.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Owned {
    Policy { target: Rc<str> },
    Role { target: Rc<str>, role: Rc<str>, condition: Option<BindingCondition> },
}

impl Owned {
    fn role_of(binding: &Binding) -> Self {
        Owned::Role {
            target: name_of(&binding.target),
            role: name_of(&binding.role),
            condition: binding.condition.clone(),
        }
    }
}

/// The keys of the documents that write to one policy or role.
#[derive(Default)]
struct Writers {
    /// The documents that set the whole policy or role.
    owners: BTreeSet<Rc<str>>,
    /// The documents that only add to it.
    contributors: BTreeSet<Rc<str>>,
}

#[derive(Default)]
pub struct Owners(HashMap<Owned, Writers>);

impl Owners {
    /// Records that a document writes to its target's policy.
    pub fn add(&mut self, source: &Declaration<'_>) {
        let writers = self.0.entry(Owned::Policy { target: name_of(&source.target) }).or_default();
        let keys = match source.ownership {
            Ownership::Policy => &mut writers.owners,
            Ownership::Role | Ownership::Part => &mut writers.contributors,
            Ownership::Nothing => return,
        };
        keys.insert(source.key.clone());
    }

    /// Records that a document writes to a role, even if it gives it to no one.
    pub fn add_role(&mut self, source: &Declaration<'_>, role: &Value, condition: &Option<BindingCondition>) {
        let owned = Owned::Role { target: name_of(&source.target), role: name_of(role), condition: condition.clone() };
        let writers = self.0.entry(owned).or_default();
        let keys = if source.ownership == Ownership::Role { &mut writers.owners } else { &mut writers.contributors };
        keys.insert(source.key.clone());
    }

    /// Gives each binding its `conflicts`, and a doubt if another document removes it.
    pub fn mark_conflicts(&self, bindings: &mut [Binding], details: &mut [BindingDetails]) {
        // For each member in each role, the owners that list it, and so do not remove it.
        let mut keepers: HashMap<(Owned, String), HashSet<Rc<str>>> = HashMap::default();
        for (binding, details) in bindings.iter().zip(details.iter()) {
            if matches!(details.ownership, Ownership::Policy | Ownership::Role) {
                keepers
                    .entry((Owned::role_of(binding), details.member.clone()))
                    .or_default()
                    .insert(details.key.clone());
            }
        }
        for (binding, details) in bindings.iter_mut().zip(details) {
            let target = name_of(&binding.target);
            let policy = (Owned::Policy { target: target.clone() }, Ownership::Policy);
            let contested = match details.ownership {
                Ownership::Nothing => Vec::new(),
                Ownership::Policy => vec![policy],
                Ownership::Role | Ownership::Part => vec![policy, (Owned::role_of(binding), Ownership::Role)],
            };
            let keepers = keepers.get(&(Owned::role_of(binding), details.member.clone()));
            let mut rivals = Vec::new();
            for (owned, owning) in contested {
                let Some(Writers { owners, contributors }) = self.0.get(&owned) else { continue };
                // Contributors conflict with an owner, and not with each other.
                let contributors = if details.ownership == owning { Some(contributors) } else { None };
                let writers = owners.iter().chain(contributors.into_iter().flatten());
                rivals.extend(writers.filter(|key| **key != details.key).take(MAX_RIVALS).cloned().map(Value::from));
                if let Some(rival) = owners.iter().find(|key| keepers.is_none_or(|keepers| !keepers.contains(*key))) {
                    details.doubt = Some(format!(
                        "one owner for the policy of `{target}`: `{rival}` conflicts with `{}`, and removes what it grants",
                        details.key
                    ));
                }
            }
            binding.facts.push(("conflicts", rivals.into()));
        }
    }
}
