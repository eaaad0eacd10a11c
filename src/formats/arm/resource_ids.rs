//! Implements `resourceId()` and related functions, such as `subscriptionResourceId()`.

use bylaw_model::value::{Interrupt, Resolved, Shape, Value};

use super::ids;
use super::scopes::{Scope, management_group_id};
use crate::common::values::derived;

/// `deployment` is the scope that the template is deployed to.
pub fn call(function: &str, arguments: &[Value], deployment: &Scope) -> Resolved {
    // The names of the scope are inputs too, since they may be choices. Null stands for a name that does not apply.
    let or_null = |name: &Value| if name.is_absent() { Value::null() } else { name.clone() };
    let mut inputs = [&deployment.subscription, &deployment.group, &deployment.management_group].map(or_null).to_vec();
    inputs.extend_from_slice(arguments);
    let function = function.to_owned();
    Ok(Value::compute(inputs, move |inputs| resource_id(&function, inputs))?)
}

fn resource_id(function: &str, inputs: &[Value]) -> Resolved {
    let [subscription, group, management_group, arguments @ ..] = inputs else { return Ok(Value::ABSENT) };
    let fail = |problem: &str| Err(Interrupt::failed(format!("`{function}` {problem}")));
    let unknown = || Ok(derived(function, inputs, Shape::Identifier));
    let Some(IdArguments { scope, type_name, names }) = IdArguments::split(function, arguments) else {
        if !arguments.iter().all(Value::is_known) {
            return unknown();
        }
        return fail("needs a resource type such as `Microsoft.Storage/storageAccounts`");
    };
    let levels = ids::levels(type_name);
    if names.len() != levels {
        // An unknown argument before the apparent type may be the real type.
        if !scope.iter().all(Value::is_known) {
            return unknown();
        }
        return fail(&format!("needs a name for each level of the type: {levels}, not {}", names.len()));
    }
    let or_absent = |name: &Value| if name.is_nothing() { Value::ABSENT } else { name.clone() };
    let within = |subscription: &Value, group: &Value| {
        Scope { subscription: or_absent(subscription), group: or_absent(group), management_group: Value::ABSENT }.id()
    };
    let scope_id = match (function, scope) {
        ("resourceId", []) => within(subscription, group),
        ("resourceId", [group]) if !subscription.is_nothing() => within(subscription, group),
        ("resourceId", [subscription, group]) => within(subscription, group),
        ("subscriptionResourceId", []) if !subscription.is_nothing() => within(subscription, &Value::ABSENT),
        ("subscriptionResourceId", [subscription]) => within(subscription, &Value::ABSENT),
        ("managementGroupResourceId", []) if !management_group.is_nothing() => management_group_id(management_group),
        ("managementGroupResourceId", [name]) => management_group_id(name),
        ("tenantResourceId", []) => "".into(),
        ("extensionResourceId", [base]) => base.clone(),
        _ => return fail("cannot tell the scope from the arguments before the type"),
    };
    match names {
        [name] if function != "extensionResourceId" && ids::type_for_rules(type_name) == ids::GROUP_TYPE => {
            Ok(Scope { group: name.clone(), ..Scope::of_id(&scope_id) }.id().without_choices())
        }
        _ => ids::compose(&scope_id.without_choices(), type_name, names),
    }
}

struct IdArguments<'a> {
    /// The optional arguments before the type.
    scope: &'a [Value],
    type_name: &'a str,
    names: &'a [Value],
}

impl<'a> IdArguments<'a> {
    /// The type is the first argument with a `/` in it, not counting the id that `extensionResourceId` starts with.
    fn split(function: &str, arguments: &'a [Value]) -> Option<Self> {
        let start = if function == "extensionResourceId" { 1 } else { 0 };
        let is_type = |argument: &Value| argument.as_str().is_some_and(|text| text.contains('/'));
        let position = start + arguments.get(start..)?.iter().position(is_type)?;
        let (scope, rest) = arguments.split_at_checked(position)?;
        let (type_name, names) = rest.split_first()?;
        Some(Self { scope, type_name: type_name.as_str()?, names })
    }
}
