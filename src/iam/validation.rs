//! Rejects mistakes in a question about access. Otherwise they would match no binding, and read as "not granted".

use bylaw_model::value::{Kind, Value};

use crate::gcp::is_role_name;
use crate::{Authorizer, Cloud, Privilege, RoleKind, cel};

/// Refuses a role that is asked about as an action, and the other way round.
pub fn check_privilege(authorizers: &[Box<dyn Authorizer>], privilege: &Privilege) -> Result<(), String> {
    let (Privilege::Action(name) | Privilege::Role(name)) = privilege;
    let is_kind = |kind| authorizers.iter().any(|authorizer| authorizer.role_kind(name) == Some(kind));
    let is_role = is_kind(RoleKind::Granted) || is_role_name(name);
    match privilege {
        Privilege::Role(_) if is_role => Ok(()),
        Privilege::Action(_) if is_role => Err(format!("`{name}` is a role, not an action; ask about it as a role")),
        _ if is_kind(RoleKind::Assumed) => Err(format!(
            "`{name}` is an AWS role, which is assumed and not held; ask about the action `sts:AssumeRole` on it"
        )),
        Privilege::Role(_) if has_action_form(name) => {
            Err(format!("`{name}` has the form of an action (a permission), not of a role; ask about it as an action"))
        }
        Privilege::Action(_) if !may_be_action(name) => Err(format!(
            "`{name}` is not an action such as `storage.objects.get`, `s3:GetObject` or \
             `Microsoft.Compute/disks/read`; if it is a role, ask about it as a role"
        )),
        _ => Ok(()),
    }
}

fn has_action_form(name: &str) -> bool {
    if name.starts_with("arn:") || name.contains("${") || name.contains(char::is_whitespace) {
        return false;
    }
    // AWS has `service:Action`, and Azure's data actions are asked about as `data:…`.
    if name.contains(':') {
        return true;
    }
    match name.split_once('/') {
        // `Microsoft.Compute/disks/read`, or Google's `storage.googleapis.com/objects.get`.
        Some((provider, _)) => provider.contains('.'),
        None => name.split('.').count() == 3,
    }
}

/// A pattern, or a name with a part that is not known, may have any form.
fn may_be_action(name: &str) -> bool {
    let is_path = name.contains('/') && !name.starts_with('/') && !name.starts_with("arn:");
    has_action_form(name) || (is_path && !name.contains(' ')) || name.contains('*') || name.contains("${")
}

#[derive(Clone, Copy)]
enum Type {
    Boolean,
    Integer,
    Text,
    Texts,
    Timestamp,
    Tags,
    Object,
}

/// An attribute of a request that has a fixed type.
struct Attribute {
    path: &'static [&'static str],
    wanted: Type,
}

const GOOGLE_ATTRIBUTES: &[Attribute] = &[
    Attribute { path: &["request", "time"], wanted: Type::Timestamp },
    Attribute { path: &["request", "host"], wanted: Type::Text },
    Attribute { path: &["request", "path"], wanted: Type::Text },
    Attribute { path: &["request", "auth", "access_levels"], wanted: Type::Texts },
    Attribute { path: &["resource", "name"], wanted: Type::Text },
    Attribute { path: &["resource", "type"], wanted: Type::Text },
    Attribute { path: &["resource", "service"], wanted: Type::Text },
    Attribute { path: &["destination", "ip"], wanted: Type::Text },
    Attribute { path: &["destination", "port"], wanted: Type::Integer },
    Attribute { path: &["principal", "type"], wanted: Type::Text },
    Attribute { path: &["principal", "subject"], wanted: Type::Text },
    Attribute { path: &["tags"], wanted: Type::Tags },
    Attribute { path: &["api", "iam.googleapis.com/modifiedGrantsByRole"], wanted: Type::Texts },
    Attribute { path: &["api", "storage.googleapis.com/objectListPrefix"], wanted: Type::Text },
    Attribute { path: &["forwardingRuleCreation"], wanted: Type::Object },
    Attribute { path: &["forwardingRuleCreation", "loadBalancingScheme"], wanted: Type::Text },
];

const AZURE_ATTRIBUTES: &[Attribute] = &[
    Attribute { path: &["dataAction"], wanted: Type::Boolean },
    Attribute { path: &["subOperation"], wanted: Type::Text },
    Attribute { path: &["attributes"], wanted: Type::Object },
];

impl Type {
    fn admits(self, value: &Value) -> bool {
        let is_text = |value: &Value| value.as_str().is_some();
        let is_tag = |tag: &Value| tag.as_object().is_some() && tag.members().iter().all(|it| is_text(&it.value));
        match self {
            Type::Boolean => value.as_bool().is_some(),
            Type::Integer => matches!(value.kind, Kind::Int(_)),
            Type::Text => is_text(value),
            Type::Texts => value.as_array().is_some_and(|items| items.iter().all(is_text)),
            Type::Timestamp => value.as_str().is_some_and(|text| cel::parse_timestamp(text).is_ok()),
            Type::Tags => value.as_array().is_some_and(|tags| tags.iter().all(is_tag)),
            Type::Object => value.as_object().is_some(),
        }
    }

    fn description(self) -> &'static str {
        match self {
            Type::Boolean => "true or false, without quotes",
            Type::Integer => "an integer, without quotes",
            Type::Text => "a string",
            Type::Texts => "a list of strings",
            Type::Timestamp => "an RFC 3339 timestamp with a time and a zone, such as 2026-01-31T12:00:00Z",
            Type::Tags => r#"a list of tags such as {"key": "123/env", "value": "prod"}"#,
            Type::Object => "an object",
        }
    }
}

/// Refuses a value that no request to this cloud could have. Null says that the request lacks the attribute.
pub fn check_context(cloud: Cloud, context: &Value) -> Result<(), String> {
    let attributes = match cloud {
        Cloud::Gcp => GOOGLE_ATTRIBUTES,
        Cloud::Azure => AZURE_ATTRIBUTES,
        // The operator that reads a key gives it its type, so the condition checks it.
        Cloud::Aws => return Ok(()),
    };
    for Attribute { path, wanted } in attributes {
        let mut given = Some(context);
        for key in *path {
            // Only Azure's keys ignore case.
            given = given
                .and_then(|value| if cloud == Cloud::Azure { value.get_ignoring_case(key) } else { value.get(key) });
        }
        if given.is_some_and(|value| !value.is_nothing() && !wanted.admits(value)) {
            return Err(format!("`{}` in the context must be {}", path.join("."), wanted.description()));
        }
    }
    Ok(())
}
