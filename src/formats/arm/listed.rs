//! Reads existing resources as Azure's tools print them: one resource, a list, or one per line.

use std::rc::Rc;

use bylaw_model::codes::{MISSING_KEY, WRONG_TYPE};
use bylaw_model::diagnostic::{Diagnostic, Result};
use bylaw_model::ids::{UnknownId, hash_of};
use bylaw_model::maps::HashMap;
use bylaw_model::resource::{Lifecycle, Resource};
use bylaw_model::value::text::fold;
use bylaw_model::value::{Member, Object, Shape, Span, Unknown, Value};

use super::scopes::{Scope, ScopeDescription};
use super::{CONVENTIONS, Containers, ids, is_among, member_of, text_of, with_members};
use crate::{Reading, codes};

/// The keys that the API, the CLI, Resource Graph and PowerShell put beside `properties`.
#[rustfmt::skip]
const ENVELOPE: &[&str] = &[
    "id", "name", "type", "apiVersion", "location", "extendedLocation", "kind", "sku", "plan", "tags", "identity",
    "zones", "etag", "managedBy", "managedByExtended", "systemData", "scale", "placement", "scope", "dependsOn",
    "comments", "createdTime", "changedTime", "provisioningState", "resourceGroup", "subscriptionId", "tenantId",
    "resourceId", "resourceName", "resourceType", "resourceGroupName", "extensionResourceName",
    "extensionResourceType", "parentResource", "tagsTable",
];

const FETCH_IN_FULL: &str = "get the resource with `az resource show` or `az graph query`";

pub fn recognises(root: &Value) -> bool {
    is_resource(root) || items(root).is_some_and(|items| items.iter().any(is_resource))
}

fn is_resource(value: &Value) -> bool {
    let starts = |text: &str, start| text.to_ascii_lowercase().starts_with(start);
    let is_id = |id: &str| starts(id, "/subscriptions/") || starts(id, "/providers/microsoft.");
    written_type(value).is_some_and(|name| starts(name, "microsoft.") && name.contains('/'))
        || written_id(value).and_then(Value::as_str).is_some_and(is_id)
        || is_account(value)
}

/// A subscription as `az account show` prints it, with a bare id.
fn is_account(value: &Value) -> bool {
    ["id", "tenantId", "state"].iter().all(|key| value.get_ignoring_case(key).is_some())
        && written_type(value).is_none()
        && text_of(value, "id").is_some_and(|id| !id.contains('/'))
}

fn written_type(value: &Value) -> Option<&str> {
    ["type", "extensionResourceType", "resourceType"].into_iter().find_map(|key| text_of(value, key))
}

fn written_id(value: &Value) -> Option<&Value> {
    value.get_ignoring_case("id").or_else(|| value.get_ignoring_case("resourceId")).filter(|id| id.as_str().is_some())
}

/// The items of a list, which the API and Resource Graph wrap in an object.
fn items(root: &Value) -> Option<&[Value]> {
    if root.as_array().is_some() || written_type(root).is_some() {
        return root.as_array();
    }
    ["value", "data"].into_iter().find_map(|key| root.get_ignoring_case(key)?.as_array())
}

pub fn read(root: &Value, reading: &Reading<'_>) {
    let next_page = ["nextLink", "skip_token", "$skipToken"].into_iter().find_map(|key| root.get_ignoring_case(key));
    if let Some(next) = next_page.filter(|next| !ids::is_text(next, "")) {
        reading.problems.gap(
            codes::MISSING_PAGES,
            next.span,
            "this is one page of a longer list; the other pages were not checked",
        );
    }
    for item in items(root).unwrap_or(std::slice::from_ref(root)) {
        match resource(&with_omissions_unknown(item, reading), reading) {
            Ok(resource) => reading.add_shared(resource),
            Err(error) => reading.problems.error(error),
        }
    }
}

pub fn unknown_at(cause: String, span: Span) -> Value {
    Value::from(Unknown::because(cause)).at(span)
}

/// Makes the fields that a tool leaves out of its output unknown, so that rules do not take them for missing.
fn with_omissions_unknown(item: &Value, reading: &Reading<'_>) -> Value {
    let Some(object) = item.as_object() else { return item.clone() };
    if is_account(item) {
        let id = ids::path(vec!["/subscriptions".into(), member_of(item, "id")]).at(item.span);
        let hidden = |key| unknown_at(format!("`az account` does not print a subscription's {key}"), item.span);
        let tags = item.get_ignoring_case("tags").cloned().unwrap_or_else(|| hidden("tags"));
        let display_name = member_of(item, "name");
        return with_members(item, [("id", id), ("displayName", display_name), ("tags", tags)]);
    }
    let is_subscription = || written_id(item).is_some_and(|id| ids::segments(id).len() == 2);
    let is_flattened = || object.iter().any(|member| !is_among(&member.key, ENVELOPE));
    let properties = match object.member("properties", true) {
        Some(member) if member.value.is_nothing() => {
            unknown_at(format!("the list leaves out the properties; {FETCH_IN_FULL}"), member.value.span)
        }
        None if written_type(item).is_some_and(|name| fold(name).starts_with("microsoft.authorization/"))
            && is_flattened() =>
        {
            return with_properties_nested(item);
        }
        None if is_flattened() && !is_subscription() => {
            let message = format!("the properties are flattened, as `az` prints them, and so unknown; {FETCH_IN_FULL}");
            reading.problems.warn(codes::FLATTENED_PROPERTIES, Span::whole(item.span.file), &message);
            unknown_at(message, item.span)
        }
        _ => return item.clone(),
    };
    with_members(item, [("properties", properties)])
}

/// `az role` prints every property, but beside the envelope and with a role's `type` renamed.
fn with_properties_nested(item: &Value) -> Value {
    let (envelope, mut properties): (Vec<Member>, Vec<Member>) =
        item.members().iter().cloned().partition(|member| is_among(&member.key, ENVELOPE) && &*member.key != "scope");
    for member in &mut properties {
        if &*member.key == "roleType" {
            member.key = "type".into();
        }
    }
    let object = |members| Value::from(Object::new(members)).at(item.span);
    with_members(&object(envelope), [("properties", object(properties))])
}

/// A resource whose group and subscription [`relate`] has yet to describe.
pub fn resource(item: &Value, reading: &Reading<'_>) -> Result<Resource> {
    if item.as_object().is_none() {
        return Err(Diagnostic::new(WRONG_TYPE, item.span, format!("expected a resource, not {}", item.kind_name())));
    }
    let parsed = written_id(item).map(ids::parse).unwrap_or_default();
    let type_name = written_type(item).or(parsed.type_name.as_deref()).map(ids::type_for_rules);
    let type_name = type_name.ok_or_else(|| Diagnostic::new(MISSING_KEY, item.span, "the resource has no `type`"))?;
    let name = item.get_ignoring_case("name").filter(|name| name.scalar_text().is_some());
    let names = match name.map(ids::segments) {
        Some(written) if written.len() > parsed.names.len() => written,
        // The id has the parents' names, which a fetched resource leaves out of its own.
        Some(written) => parsed.names.iter().take(parsed.names.len() - written.len()).cloned().chain(written).collect(),
        None => parsed.names.clone(),
    };
    let span = name.map_or(item.span, |name| name.span);
    let full_name = if names.is_empty() { Value::ABSENT } else { ids::path(names.clone()).at(span) };
    let id = written_id(item).cloned().unwrap_or_else(|| implied_id(type_name, &names, reading).at(item.span));
    let type_value =
        Value::from(type_name).at(item.get_ignoring_case("type").map_or(item.span, |written| written.span));
    let own_name = names.last().cloned().map(|name| name.at(span)).unwrap_or_default();
    let written_name = item.get_ignoring_case("name").cloned().unwrap_or_else(|| own_name.clone());
    let value = with_members(item, [("type", type_value), ("id", id.clone()), ("name", written_name)]);
    let label = if names.is_empty() { type_name.to_owned() } else { ids::label(&full_name) };
    let mut resource = Resource {
        name: own_name,
        tags: member_of(item, "tags"),
        lifecycle: Lifecycle::Listed,
        is_live: [item, &member_of(item, "properties")]
            .iter()
            .any(|it| it.get_ignoring_case("provisioningState").is_some()),
        ..Resource::new(&CONVENTIONS, type_name, &label, value, Span { end: item.span.start + 1, ..item.span })
    };
    resource.cloud.physical_name = id.clone();
    resource.cloud.address = Some(ScopeDescription::default().address(id, full_name).into());
    Ok(resource)
}

fn implied_id(type_name: &str, names: &[Value], reading: &Reading<'_>) -> Value {
    let home = Scope::home(reading.context);
    let unnamed =
        || Value::from(Unknown::new(UnknownId::fresh(), Shape::Identifier, "name", "the resource has no name"));
    let missing = ids::levels(type_name).saturating_sub(names.len());
    let all: Vec<Value> = std::iter::repeat_with(unnamed).take(missing).chain(names.iter().cloned()).collect();
    match type_name {
        ids::GROUP_TYPE => Scope { group: all.last().cloned().unwrap_or_default(), ..home }.id(),
        _ if type_name.eq_ignore_ascii_case(ids::SUBSCRIPTION_TYPE) => home.subscription_id(),
        _ => ids::compose(&home.id(), type_name, &all).unwrap_or_else(|_| unnamed()),
    }
}

/// Gives each listed resource its group and subscription, which may be anywhere in the input.
pub fn relate(resources: &mut [Resource], reading: &Reading<'_>) {
    let containers = match reading.related {
        Some(related) => related.state.get_or_init(|| Containers::among(&related.resources)),
        None => &Containers::among(resources),
    };
    let context = reading.context;
    let mut descriptions = HashMap::default();
    for resource in resources.iter_mut().filter(|resource| resource.conventions.format == CONVENTIONS.format) {
        let Some(address) = resource.cloud.address.as_mut().map(Rc::make_mut) else { continue };
        let scope = Scope::of_id(&address.id);
        let description = descriptions.entry(hash_of((&scope.subscription, &scope.group))).or_insert_with(|| {
            scope.describe_with(
                context,
                context.get_ignoring_case("resourceGroup"),
                context.get_ignoring_case("subscription"),
                &containers.of(&scope),
            )
        });
        address.resource_group = description.group.clone();
        address.subscription = description.subscription.clone();
    }
}
