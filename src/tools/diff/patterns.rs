//! Handles the strings in a template of policies that have parts which are unknown until deployment.

use bylaw_model::value::{Kind, Part, TextBuilder, Unknown, Value, text};

/// The template functions that say where a template is deployed.
const PLACE_FUNCTIONS: [&str; 5] = ["subscription", "resourceGroup", "managementGroup", "tenant", "deployment"];

/// A string with `${…}` for each part that is not known. It never gives the text of a secret.
pub fn pattern(value: &Value) -> Option<String> {
    if value.is_secret() {
        return if value.is_known() { None } else { Some("${secret}".into()) };
    }
    Some(text::pattern(&parts(value)?))
}

/// The known and unknown parts of a string.
pub fn parts(value: &Value) -> Option<Vec<Part>> {
    match &value.kind {
        Kind::Str(text) => Some(vec![Part::Text(text.clone())]),
        Kind::Unknown(unknown) => Some(vec![Part::Hole(unknown.clone())]),
        Kind::Partial(parts) => Some(parts.to_vec()),
        _ => None,
    }
}

/// Whether the value is a string that is not secret, and whose only unknown parts say where its template is deployed.
pub fn is_known_except_for_place(value: &Value) -> bool {
    !value.is_secret() && parts(value).is_some_and(|parts| parts.iter().filter_map(Part::hole).all(|it| is_place(it)))
}

/// Whether it is a property such as `subscription().subscriptionId`.
fn is_place(unknown: &Unknown) -> bool {
    let Some((function, property)) = unknown.label.split_once("().") else { return false };
    PLACE_FUNCTIONS.iter().any(|name| name.eq_ignore_ascii_case(function))
        && property.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

/// Fills in the subscription and the group. A template of policies is taken to deploy where the documents do.
pub fn with_place(value: &Value, context: &Value) -> Value {
    if value.is_known() || value.is_secret() {
        return value.clone();
    }
    let Some(parts) = parts(value) else { return value.clone() };
    let mut builder = TextBuilder::default();
    for part in &parts {
        match part.hole().and_then(|unknown| given_place(unknown, context)) {
            Some(given) => builder.push_str(given),
            None => builder.push_part(part),
        }
    }
    builder.finish().unwrap_or_else(|_| value.clone())
}

fn given_place<'a>(unknown: &Unknown, context: &'a Value) -> Option<&'a str> {
    match unknown.label.to_ascii_lowercase().as_str() {
        "subscription().subscriptionid" => context.get("subscription")?.get("subscriptionId")?.as_str(),
        "resourcegroup().name" => context.get("resourceGroup")?.get("name")?.as_str(),
        _ => None,
    }
}

/// The first value inside this one that can be compared only by the expression that gives it.
pub fn first_unknown(value: &Value) -> Option<&Value> {
    if value.is_known() || is_known_except_for_place(value) {
        return None;
    }
    if pattern(value).is_some() {
        return Some(value);
    }
    let members = value.members().iter().map(|member| &member.value);
    value.items().iter().chain(members).find_map(first_unknown)
}
