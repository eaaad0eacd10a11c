//! Turns Azure's role assignments and deny assignments into bindings.

use std::rc::Rc;

use bylaw_model::resource::{Lifecycle, Resource};
use bylaw_model::value::{Unknown, Value};

use super::condition::Condition;
use super::permissions::Permissions;
use super::principals::{AssignedPrincipal, identity_name};
use super::roles::{Role, Roles};
use super::scopes::{Scope, ScopeIndex};
use super::{facts, list, member};
use crate::{Alternative, Binding, BindingCondition, Cloud, Effect, alternatives, name_of};

/// Past so many bindings of one assignment, its remaining choices are read as unknowns.
const MAX_VARIANTS: usize = 256;

pub enum PermissionSource {
    Role(Rc<Role>),
    Denial(Rc<Permissions>),
}

/// What a decision needs beside the binding.
pub struct AssignmentDetails {
    pub source: PermissionSource,
    pub scope: Scope,
    /// Whether the assignment also applies below its scope, or `None` if that is not known.
    pub inherits: Option<bool>,
    pub condition: Rc<Condition>,
}

#[derive(Default)]
pub struct Assignments {
    pub roles: Roles,
    pub names: ScopeIndex,
    pub bindings: Vec<Binding>,
    /// One for each binding.
    pub details: Vec<AssignmentDetails>,
    pub principals: Vec<AssignedPrincipal>,
}

/// One way in which an assignment can be deployed.
struct Variant<'a> {
    resource: &'a Resource,
    deployment: usize,
    properties: &'a Value,
    scope: Scope,
    exists: Value,
    /// The number of bindings at which to stop exploring choices.
    limit: usize,
}

fn required(object: &Value, key: &str) -> Value {
    member(object, key).unwrap_or_else(|| Unknown::because(format!("the assignment has no `{key}`")).into())
}

impl Assignments {
    /// The alternatives of a value, or a single one that stands for them all. There is always at least one.
    fn options(&self, value: &Value, guard: &Value, limit: usize) -> Vec<Alternative> {
        let found = if self.bindings.len() < limit { alternatives(value, guard) } else { Vec::new() };
        if !found.is_empty() {
            return found;
        }
        let mut value = value.without_choices();
        if value.is_nothing() {
            value = Unknown::because("a part of the assignment could not be read").into();
        }
        vec![Alternative { value, when: guard.clone() }]
    }

    pub fn add(&mut self, resource: &Resource, effect: Effect, deployment: usize) {
        let limit = self.bindings.len() + MAX_VARIANTS;
        for Alternative { value: properties, when } in
            self.options(&required(&resource.value, "properties"), &resource.exists, limit)
        {
            // In a template, `properties.scope` can only repeat where the assignment is deployed.
            let stated =
                if resource.lifecycle == Lifecycle::Listed { properties.get_ignoring_case("scope") } else { None };
            for id in self.options(&stated.cloned().unwrap_or_else(|| required(&resource.value, "id")), &when, limit) {
                let scope = if stated.is_some() { Scope::new(&id.value) } else { Scope::of_assignment(&id.value) };
                self.names.add_scope(&scope);
                let variant = Variant { resource, deployment, properties: &properties, scope, exists: id.when, limit };
                if effect == Effect::Allow { self.add_grant(&variant) } else { self.add_denial(&variant) }
            }
        }
    }

    fn add_grant(&mut self, variant: &Variant<'_>) {
        let Variant { properties, limit, .. } = *variant;
        let condition = parsed_condition(properties);
        for who in self.options(&required(properties, "principalId"), &variant.exists, limit) {
            let principal = self.principal(&who.value, member(properties, "principalType"));
            for id in self.options(&required(properties, "roleDefinitionId"), &who.when, limit) {
                let role = self.roles.assigned(
                    &id.value,
                    properties.get_ignoring_case("roleDefinitionName"),
                    variant.deployment,
                );
                let mut binding = self.binding(variant, Effect::Allow, &principal);
                binding.exists = id.when;
                binding.role = role.title().clone().at(id.value.span);
                binding.facts.push(("roleId", role.guid.clone().at(id.value.span)));
                binding.facts.extend(facts::of_role(&role, id.value.span));
                if role.is_in_documents {
                    match role.permissions.as_ref().map(Permissions::listed) {
                        Some(listed) => listed.copy_to(&mut binding),
                        None => binding.actions = vec![Unknown::because(role.how_to_supply()).into()],
                    }
                }
                let details = AssignmentDetails {
                    source: PermissionSource::Role(role),
                    scope: variant.scope.clone(),
                    inherits: Some(true),
                    condition: condition.clone(),
                };
                self.push(binding, details);
            }
        }
    }

    fn add_denial(&mut self, variant: &Variant<'_>) {
        let properties = variant.properties.without_choices();
        let mut principals = |key| -> Vec<Value> {
            list(&properties, key).iter().map(|it| self.principal(&required(it, "id"), member(it, "type"))).collect()
        };
        let (mut denied, excluded) = (principals("principals"), principals("excludePrincipals"));
        if denied.is_empty() {
            denied.push(self.principal(&Unknown::because("the deny assignment has no `principals`").into(), None));
        }
        let (permissions, condition) = (Rc::new(Permissions::read(&properties)), parsed_condition(&properties));
        let inherits = match member(&properties, "doNotApplyToChildScopes") {
            Some(stays_in_scope) => stays_in_scope.as_bool().map(|stays| !stays),
            None => Some(true),
        };
        for principal in denied {
            let mut binding = self.binding(variant, Effect::Deny, &principal);
            permissions.listed().copy_to(&mut binding);
            binding.facts.extend(facts::of_permissions(&permissions, binding.span));
            binding.except_principals = excluded.clone();
            let (source, scope) = (PermissionSource::Denial(permissions.clone()), variant.scope.clone());
            self.push(binding, AssignmentDetails { source, scope, inherits, condition: condition.clone() });
        }
    }

    fn principal(&mut self, id: &Value, kind: Option<Value>) -> Value {
        let principal = identity_name(id, &self.names);
        self.principals.push(AssignedPrincipal { id: principal.clone(), kind });
        principal
    }

    fn binding(&self, variant: &Variant<'_>, effect: Effect, principal: &Value) -> Binding {
        let Variant { resource, scope, .. } = variant;
        let target = self
            .names
            .label(&scope.id)
            .map_or_else(|| scope.id.clone(), |name| Value::from(name.clone()).at(scope.id.span));
        let condition = condition_of(variant.properties).filter(|text| text.as_str() != Some(""));
        let public = if effect == Effect::Allow { facts::is_everyone(principal) } else { false.into() };
        let mut facts = vec![("public", public), ("scopeKind", scope.kind())];
        facts.extend(condition.as_ref().and_then(facts::of_condition));
        Binding {
            condition: condition.map(|text| BindingCondition::untitled(name_of(&text))),
            facts,
            exists: variant.exists.clone(),
            ..Binding::new(Cloud::Azure, effect, resource, principal.clone(), target, resource.span)
        }
    }

    fn push(&mut self, binding: Binding, details: AssignmentDetails) {
        if binding.exists.without_choices().as_bool() != Some(false) {
            self.bindings.push(binding);
            self.details.push(details);
        }
    }
}

fn condition_of(properties: &Value) -> Option<Value> {
    member(properties, "condition").map(|text| text.without_choices()).filter(|text| !text.is_nothing())
}

fn parsed_condition(properties: &Value) -> Rc<Condition> {
    Condition::new(condition_of(properties).as_ref()).into()
}
