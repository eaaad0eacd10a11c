//! Whom an assignment is for.

use std::rc::Rc;

use bylaw_model::maps::{HashMap, HashSet};
use bylaw_model::value::Value;
use bylaw_model::value::text::fold;

use super::key_of;
use super::scopes::Names;
use super::unknown_string;
use crate::matching::Match;
use crate::{Groups, name_of};

pub const EVERYONE: &str = "00000000-0000-0000-0000-000000000000";

/// The identity of a resource of the template is named as that resource is.
pub fn symbolic(id: &Value, names: &Names) -> Value {
    let resource = id.as_unknown().and_then(|unknown| {
        let sources = unknown.sources();
        let [source] = sources.as_slice() else { return None };
        let path = unknown.label.strip_prefix(&*source.label)?.to_ascii_lowercase();
        let is_identity = matches!(&*path, ".principalid" | ".identity.principalid" | ".properties.principalid");
        Some(source.link.as_ref()?.resource.clone()).filter(|name| is_identity && names.is_unique(name))
    });
    resource.map_or_else(|| id.clone(), |name| Value::from(name).at(id.span))
}

pub fn principal_key(name: &str) -> String {
    let name = fold(name);
    name.strip_prefix("group:").unwrap_or(&name).to_owned()
}

struct Holder {
    keys: HashSet<String>,
    /// Whether it includes anyone else.
    others: Match,
}

#[derive(Default)]
pub struct Principals {
    holders: HashMap<Value, Holder>,
    /// Each principal and each known member of one.
    pub names: Vec<Rc<str>>,
}

impl Principals {
    /// From each principal with its type.
    pub fn new(typed: &[(Value, Option<Value>)], groups: &Groups) -> Self {
        let may_be_group = |kind: &Value| kind.as_str().is_none_or(|kind| fold(kind).ends_with("group"));
        let typed_groups: HashSet<String> = typed
            .iter()
            .filter(|(_, kind)| kind.as_ref().is_some_and(may_be_group))
            .map(|(id, _)| key_of(id))
            .collect();
        let is_unlisted = |name: &&Rc<str>| {
            (name.starts_with("group:") || typed_groups.contains(&principal_key(name))) && !groups.lists(name)
        };
        let mut principals = Self::default();
        for (id, _) in typed {
            principals.holders.entry(id.clone()).or_insert_with(|| {
                let name = name_of(id);
                let names = [vec![name.clone()], groups.members(&name)].concat();
                let others = match (id.as_str(), names.iter().find(is_unlisted)) {
                    (Some(EVERYONE), _) => Match::YES,
                    (None, _) => unknown_string(id),
                    _ if id.is_secret() => Match::unknown("the principal is a secret"),
                    (_, Some(group)) => {
                        Match::unknown(format!("the members of group `{group}` are not known; list them in --groups"))
                    }
                    _ => Match::NO,
                };
                let keys = names.iter().map(|name| principal_key(name)).collect();
                principals.names.extend(names);
                Holder { keys, others }
            });
        }
        principals
    }

    pub fn includes(&self, principal: &Value, key: &str) -> Match {
        let holder = self.holders.get(principal);
        holder.map_or(Match::NO, |it| if it.keys.contains(key) { Match::YES } else { it.others.clone() })
    }

    /// The only key that a principal includes, unless it is a group or may be one.
    pub fn sole_key(&self, principal: &Value) -> Option<&str> {
        let holder = self.holders.get(principal).filter(|it| it.keys.len() == 1 && it.others.is_no())?;
        holder.keys.iter().next().map(String::as_str)
    }

    pub fn knows(&self, key: &str) -> bool {
        self.holders.values().any(|holder| holder.keys.contains(key))
    }
}
