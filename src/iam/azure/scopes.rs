//! Finds Azure's resources by name or id, and tests whether one scope contains another.

use std::rc::Rc;

use bylaw_model::maps::HashMap;
use bylaw_model::resource::{Lifecycle, Resource};
use bylaw_model::resource_id::{ResourceId, management_groups};
use bylaw_model::value::text::{fold, same_ignoring_case};
use bylaw_model::value::{Kind, Part, Shape, TextBuilder, Unknown, Value};

use super::key_of;
use super::unknown_string;
use crate::matching::Match;

#[derive(Clone)]
pub struct Scope {
    pub id: Value,
    /// The parsed id, or `None` if its start is not known.
    parsed: Option<ResourceId>,
}

impl Scope {
    pub fn new(id: &Value) -> Self {
        let id = id.without_choices();
        Self { parsed: ResourceId::parse_from_root(&id), id }
    }

    /// The scope in the id of an assignment.
    pub fn of_assignment(id: &Value) -> Self {
        let scope = match &id.without_choices().kind {
            Kind::Str(text) => before_last_provider(&[Part::Text(text.clone())]),
            Kind::Partial(parts) => before_last_provider(parts),
            _ => return Self::new(id),
        };
        let scope = scope.unwrap_or_else(|| Unknown::because("the assignment's id does not tell its scope").into());
        Self::new(&scope.at(id.span).secret_if(id.is_secret()))
    }

    pub fn kind(&self) -> Value {
        let Some(id) = &self.parsed else {
            return Unknown::derived("scopeKind", std::slice::from_ref(&self.id), Shape::Identifier).into();
        };
        Value::from(match id.segments.len() {
            0 => "tenant",
            2 => "subscription",
            4 if id.management_group().is_some() => "managementGroup",
            4 if id.subscription().is_some() => "resourceGroup",
            _ => "resource",
        })
    }

    /// Whether the other is this very scope.
    pub fn is_same_as(&self, other: &Scope) -> Match {
        self.compare(other, |own, id| if own.segments.len() == id.segments.len() { starts(own, id) } else { Match::NO })
    }

    /// Whether the other is this scope or lies below it.
    pub fn contains(&self, other: &Scope, context: &Value) -> Match {
        self.compare(other, |own, id| Match::any([starts(own, id), is_management_group_of(own, id, context)]))
    }

    /// Calls `test` only if the ids are written differently, and both can be read.
    fn compare(&self, other: &Scope, test: impl Fn(&ResourceId, &ResourceId) -> Match) -> Match {
        if self.id == other.id {
            return Match::YES;
        }
        match (&self.parsed, &other.parsed) {
            (Some(own), Some(id)) => test(own, id),
            (None, _) => unknown_string(&self.id),
            (_, None) => unknown_string(&other.id),
        }
    }
}

/// What stands before the last `/providers/Microsoft.Authorization/` of an id.
fn before_last_provider(parts: &[Part]) -> Option<Value> {
    let (index, end) = parts.iter().enumerate().rev().find_map(|(index, part)| {
        let text = part.text()?;
        Some((index, text.get(..text.to_ascii_lowercase().rfind("/providers/microsoft.authorization/")?)?))
    })?;
    let mut scope = TextBuilder::default();
    for part in parts.iter().take(index) {
        scope.push_part(part);
    }
    let is_tenant = index == 0 && end.is_empty();
    scope.push_str(if is_tenant { "/" } else { end });
    scope.finish().ok()
}

/// Whether one id is the start of another.
fn starts(scope: &ResourceId, id: &ResourceId) -> Match {
    match scope.holds(id) {
        Ok(holds) => holds.into(),
        Err(segment) => unknown_string(&segment),
    }
}

/// Whether a scope is a management group above an id. Ids do not show that, so the context has to.
fn is_management_group_of(scope: &ResourceId, id: &ResourceId, context: &Value) -> Match {
    let (Some(group), 4) = (scope.management_group(), scope.segments.len()) else { return Match::NO };
    let Some(below) = id.subscription().or(id.management_group()) else { return Match::NO };
    let Some(name) = group.as_str() else { return unknown_string(group) };
    match management_groups(context, below.as_str()) {
        Some(mut ancestors) => ancestors.any(|ancestor| same_ignoring_case(ancestor, name)).into(),
        None => Match::unknown("the resource's management groups are not known; give `managementGroups` in --context"),
    }
}

/// Finds a scope by its id or by a template's name for it. Keys are in lower case.
#[derive(Default)]
pub struct ScopeIndex {
    /// The scope for each name, or `None` if several resources have that name.
    scopes: HashMap<String, Option<Scope>>,
    /// The name of each resource that a template deploys, by its id.
    labels: HashMap<String, Rc<str>>,
    /// The unknown segments of ids, by how they are printed.
    segments: HashMap<String, Value>,
}

impl ScopeIndex {
    pub fn add_resource(&mut self, resource: &Resource) {
        let Some(address) = &resource.cloud.address else { return };
        let scope = Scope::new(&address.id);
        for name in [&*resource.origin.label, &format!("{}/{}", resource.type_name, resource.origin.label)] {
            let known = self.scopes.entry(fold(name).into()).or_insert_with(|| Some(scope.clone()));
            known.take_if(|known| key_of(&known.id) != key_of(&scope.id));
        }
        if resource.lifecycle == Lifecycle::Deployed && !scope.id.is_secret() {
            self.labels.insert(key_of(&scope.id), resource.origin.label.clone());
        }
        self.add_scope(&scope);
    }

    pub fn add_scope(&mut self, scope: &Scope) {
        let open = scope.parsed.iter().flat_map(|id| &id.segments).filter(|segment| !segment.is_known());
        self.segments.extend(open.map(|segment| (key_of(segment), segment.clone())));
        self.scopes.insert(key_of(&scope.id), Some(scope.clone()));
    }

    pub fn is_unique(&self, name: &str) -> bool {
        matches!(self.scopes.get(&*fold(name)), Some(Some(_)))
    }

    /// What a template calls the resource with this id, if nothing else is called that.
    pub fn label(&self, id: &Value) -> Option<&Rc<str>> {
        self.labels.get(&key_of(id)).filter(|label| self.is_unique(label))
    }

    /// Finds the scope with this name or id. Returns `None` for a name that is not Azure's.
    pub fn find(&self, name: &str) -> Option<Scope> {
        let folded = fold(name);
        if let Some(known) = self.scopes.get(&*folded) {
            let ambiguous = || {
                Unknown::because(format!(
                    "several resources are called `{name}`; put its type before it, or give its id"
                ))
            };
            return Some(known.clone().unwrap_or_else(|| Scope::new(&ambiguous().into())));
        }
        if name != "/" && !["/subscriptions/", "/providers/"].iter().any(|start| folded.starts_with(start)) {
            return None;
        }
        let mut scope = Scope::new(&name.into());
        for segment in scope.parsed.iter_mut().flat_map(|id| &mut id.segments) {
            if let Some(open) = self.segments.get(&key_of(segment)) {
                *segment = open.clone();
            }
        }
        Some(scope)
    }
}
