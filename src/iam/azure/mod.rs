//! Azure's role-based access control.

mod assignments;
mod condition;
mod decide;
mod facts;
mod patterns;
mod permissions;
mod principals;
mod roles;
mod scopes;
mod terraform;

pub use condition::evaluate_condition;

use bylaw_model::deployment::Deployment;
use bylaw_model::resource::{Lifecycle, Resource};
use bylaw_model::value::text::fold;
use bylaw_model::value::{Unknown, Value};

use self::assignments::Assignments;
use crate::matching::Match;
use crate::{Authorizer, Effect, Inputs, name_of};

const ASSIGNMENTS: [(&str, Effect); 2] = [("roleAssignments", Effect::Allow), ("denyAssignments", Effect::Deny)];

pub fn read(inputs: &Inputs<'_>) -> Option<Box<dyn Authorizer>> {
    let inputs = &Inputs { deployments: &terraform::translate(inputs), ..*inputs };
    let resources = || inputs.deployments.resources();
    let effect_of =
        |resource: &Resource| ASSIGNMENTS.iter().find(|(name, _)| is_a(resource, name)).map(|(_, effect)| *effect);
    resources().find(|resource| effect_of(resource).is_some() || is_a(resource, "roleDefinitions"))?;
    let mut assignments = Assignments { roles: roles::Roles::read(inputs), ..Assignments::default() };
    resources().for_each(|resource| assignments.names.add_resource(resource));
    for (deployment, Deployment { resources }) in inputs.deployments.iter().enumerate() {
        for resource in resources {
            effect_of(resource).into_iter().for_each(|effect| assignments.add(resource, effect, deployment));
        }
    }
    let principals = principals::Principals::new(&assignments.principals, inputs.groups);
    Some(Box::new(decide::Tenant::new(assignments, principals)))
}

fn is_a(resource: &Resource, name: &str) -> bool {
    let is_type = |(provider, own): (&str, &str)| {
        provider.eq_ignore_ascii_case("Microsoft.Authorization") && own.eq_ignore_ascii_case(name)
    };
    resource.lifecycle != Lifecycle::Deleted && resource.type_name.split_once('/').is_some_and(is_type)
}

fn key_of(value: &Value) -> String {
    fold(&name_of(value)).into_owned()
}

/// What is under a key. Inside something that could not be read, that is unknown.
fn member(object: &Value, key: &str) -> Option<Value> {
    let inside = match object.as_object() {
        Some(members) => object.find(key).cloned().or_else(|| Some(members.rest.as_ref()?.inside(&key.into()))),
        None => Some(match object.as_unknown() {
            Some(unknown) => unknown.inside(&key.into()),
            None => Unknown::because(format!("expected an object with `{key}`, not {}", object.kind_name())).into(),
        }),
    };
    inside.filter(|value| !value.is_nothing()).map(|value| value.or_at(object.span))
}

/// The items under a key. What is no list stands for them all.
fn list(object: &Value, key: &str) -> Vec<Value> {
    member(object, key)
        .map(|value| value.as_array().map_or_else(|| vec![value.clone()], <[Value]>::to_vec))
        .unwrap_or_default()
}

/// The match against a value that should be a known string, and is not.
fn unknown_string(value: &Value) -> Match {
    match value.unknowns().first() {
        Some(unknown) => Match::unknown(&*unknown.cause),
        None => Match::unknown(format!("a role or an assignment has {} where a string belongs", value.kind_name())),
    }
}
