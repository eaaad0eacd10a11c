//! Role assignments and deny assignments, as bindings.

use std::rc::Rc;

use bylaw_model::resource::{Lifecycle, Resource};
use bylaw_model::value::{Unknown, Value};

use super::condition::Gate;
use super::permissions::Permissions;
use super::principals::symbolic;
use super::roles::{Role, Roles};
use super::scopes::{Names, Scope};
use super::{facts, list, member};
use crate::{Alternative, Binding, BindingCondition, Cloud, Effect, alternatives, name_of};

/// Past so many bindings of one assignment, its remaining choices are read as unknowns.
const MOST_VARIANTS: usize = 256;

pub enum Gives {
    Role(Rc<Role>),
    Denial(Rc<Permissions>),
}

/// What a decision needs beside the binding.
pub struct Terms {
    pub gives: Gives,
    pub scope: Scope,
    /// None where it is not known.
    pub inherits: Option<bool>,
    pub gate: Rc<Gate>,
}

#[derive(Default)]
pub struct Assignments {
    pub roles: Roles,
    pub names: Names,
    pub bindings: Vec<Binding>,
    /// One for each binding.
    pub terms: Vec<Terms>,
    /// Each principal with its type.
    pub principals: Vec<(Value, Option<Value>)>,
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
    fn options(&self, value: &Value, guard: &Value, limit: usize) -> Vec<Alternative> {
        let mut found = if self.bindings.len() < limit { alternatives(value, guard) } else { Vec::new() };
        if found.is_empty() {
            let unread = || Unknown::because("a part of the assignment could not be read").into();
            let value = Some(value.sketch()).filter(|value| !value.is_nothing()).unwrap_or_else(unread);
            found.push(Alternative { value, when: guard.clone() });
        }
        found
    }

    pub fn add(&mut self, resource: &Resource, effect: Effect, deployment: usize) {
        let limit = self.bindings.len() + MOST_VARIANTS;
        for Alternative { value: properties, when } in
            self.options(&required(&resource.value, "properties"), &resource.exists, limit)
        {
            // In a template, `properties.scope` can only repeat where the assignment is deployed.
            let stated = properties.find("scope").filter(|_| resource.lifecycle == Lifecycle::Listed);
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
        let gate = gate_of(properties);
        for who in self.options(&required(properties, "principalId"), &variant.exists, limit) {
            let principal = self.principal(&who.value, member(properties, "principalType"));
            for id in self.options(&required(properties, "roleDefinitionId"), &who.when, limit) {
                let role = self.roles.assigned(&id.value, properties.find("roleDefinitionName"), variant.deployment);
                let mut binding = self.binding(variant, Effect::Allow, &principal);
                binding.exists = id.when;
                binding.role = role.title().clone().at(id.value.span);
                binding.facts.push(("roleId", role.guid.clone().at(id.value.span)));
                binding.facts.extend(facts::of_role(&role, id.value.span));
                if role.is_own {
                    let unread = || (vec![Unknown::because(role.how_to_supply()).into()], Vec::new());
                    (binding.actions, binding.except_actions) =
                        role.permissions.as_ref().map_or_else(unread, Permissions::listed);
                }
                let (gives, scope) = (Gives::Role(role), variant.scope.clone());
                self.push(binding, Terms { gives, scope, inherits: Some(true), gate: gate.clone() });
            }
        }
    }

    fn add_denial(&mut self, variant: &Variant<'_>) {
        let properties = variant.properties.sketch();
        let mut principals = |key| -> Vec<Value> {
            list(&properties, key).iter().map(|it| self.principal(&required(it, "id"), member(it, "type"))).collect()
        };
        let (mut denied, excluded) = (principals("principals"), principals("excludePrincipals"));
        if denied.is_empty() {
            denied.push(self.principal(&Unknown::because("the deny assignment has no `principals`").into(), None));
        }
        let (permissions, gate) = (Rc::new(Permissions::read(&properties)), gate_of(&properties));
        let inherits =
            member(&properties, "doNotApplyToChildScopes").map_or(Some(true), |it| it.as_bool().map(|it| !it));
        for principal in denied {
            let mut binding = self.binding(variant, Effect::Deny, &principal);
            (binding.actions, binding.except_actions) = permissions.listed();
            binding.facts.extend(facts::of_permissions(&permissions, binding.span));
            binding.except_principals = excluded.clone();
            let (gives, scope) = (Gives::Denial(permissions.clone()), variant.scope.clone());
            self.push(binding, Terms { gives, scope, inherits, gate: gate.clone() });
        }
    }

    fn principal(&mut self, id: &Value, kind: Option<Value>) -> Value {
        let principal = symbolic(id, &self.names);
        self.principals.push((principal.clone(), kind));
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
            condition: condition.map(|text| BindingCondition {
                title: None,
                description: None,
                expression: name_of(&text),
            }),
            facts,
            exists: variant.exists.clone(),
            ..Binding::new(Cloud::Azure, effect, resource, principal.clone(), target, resource.span)
        }
    }

    fn push(&mut self, binding: Binding, terms: Terms) {
        if binding.exists.sketch().as_bool() != Some(false) {
            self.bindings.push(binding);
            self.terms.push(terms);
        }
    }
}

fn condition_of(properties: &Value) -> Option<Value> {
    member(properties, "condition").map(|text| text.sketch()).filter(|text| !text.is_nothing())
}

fn gate_of(properties: &Value) -> Rc<Gate> {
    Gate::new(condition_of(properties).as_ref()).into()
}
