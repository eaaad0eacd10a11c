//! Names the principals of Azure's assignments, and works out whom each one includes.

use std::rc::Rc;

use bylaw_model::maps::{HashMap, HashSet};
use bylaw_model::value::Value;
use bylaw_model::value::text::fold;

use super::key_of;
use super::scopes::ScopeIndex;
use super::unknown_string;
use crate::matching::Match;
use crate::{Groups, name_of};

pub const EVERYONE: &str = "00000000-0000-0000-0000-000000000000";

/// The identity of a resource of the template is named as that resource is.
pub fn identity_name(id: &Value, names: &ScopeIndex) -> Value {
    match resource_with_identity(id) {
        Some(name) if names.is_unique(&name) => Value::from(name).at(id.span),
        _ => id.clone(),
    }
}

/// The resource whose `principalId` an unknown is.
fn resource_with_identity(id: &Value) -> Option<Rc<str>> {
    let unknown = id.as_unknown()?;
    let sources = unknown.sources();
    let [source] = sources.as_slice() else { return None };
    let path = unknown.label.strip_prefix(&*source.label)?.to_ascii_lowercase();
    if !matches!(&*path, ".principalid" | ".identity.principalid" | ".properties.principalid") {
        return None;
    }
    Some(source.link.as_ref()?.resource.clone())
}

pub fn principal_key(name: &str) -> String {
    let name = fold(name);
    name.strip_prefix("group:").unwrap_or(&name).to_owned()
}

pub struct AssignedPrincipal {
    pub id: Value,
    /// The principal's `principalType`.
    pub kind: Option<Value>,
}

/// Whom a principal includes.
struct Membership {
    /// The keys of the principal and of its known members.
    keys: HashSet<String>,
    /// Whether it includes anyone else.
    others: Match,
}

#[derive(Default)]
pub struct Principals {
    memberships: HashMap<Value, Membership>,
    /// Each principal and each known member of one.
    pub names: Vec<Rc<str>>,
}

impl Principals {
    pub fn new(assigned: &[AssignedPrincipal], groups: &Groups) -> Self {
        let mut typed_groups = HashSet::default();
        for AssignedPrincipal { id, kind } in assigned {
            if let Some(kind) = kind
                && kind.as_str().is_none_or(|kind| fold(kind).ends_with("group"))
            {
                typed_groups.insert(key_of(id));
            }
        }
        let is_unlisted = |name: &&Rc<str>| {
            (name.starts_with("group:") || typed_groups.contains(&principal_key(name))) && !groups.lists(name)
        };
        let mut principals = Self::default();
        for AssignedPrincipal { id, .. } in assigned {
            if principals.memberships.contains_key(id) {
                continue;
            }
            let name = name_of(id);
            let names = [vec![name.clone()], groups.members(&name)].concat();
            let others = if id.as_str() == Some(EVERYONE) {
                Match::YES
            } else if id.as_str().is_none() {
                unknown_string(id)
            } else if id.is_secret() {
                Match::unknown("the principal is a secret")
            } else if let Some(group) = names.iter().find(is_unlisted) {
                Match::unknown(format!("the members of group `{group}` are not known; list them in --groups"))
            } else {
                Match::NO
            };
            let keys = names.iter().map(|name| principal_key(name)).collect();
            principals.memberships.insert(id.clone(), Membership { keys, others });
            principals.names.extend(names);
        }
        principals
    }

    pub fn includes(&self, principal: &Value, key: &str) -> Match {
        let membership = self.memberships.get(principal);
        membership.map_or(Match::NO, |it| if it.keys.contains(key) { Match::YES } else { it.others.clone() })
    }

    /// The only key that a principal includes, unless it is a group or may be one.
    pub fn sole_key(&self, principal: &Value) -> Option<&str> {
        let membership = self.memberships.get(principal).filter(|it| it.keys.len() == 1 && it.others.is_no())?;
        membership.keys.iter().next().map(String::as_str)
    }

    pub fn knows(&self, key: &str) -> bool {
        self.memberships.values().any(|membership| membership.keys.contains(key))
    }
}
