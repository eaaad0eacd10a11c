//! Builds, splits and compares ARM resource ids and names, any part of which may be unknown.

use bylaw_model::value::text::{pattern, same_ignoring_case};
use bylaw_model::value::{Interrupt, Kind, Part, Resolved, Shape, TextBuilder, Value};

use crate::common::values::{derived, or_unknown};

/// The type that rules give a resource group. Documents leave out `subscriptions`.
pub const GROUP_TYPE: &str = "Microsoft.Resources/subscriptions/resourceGroups";
pub const WRITTEN_GROUP_TYPE: &str = "Microsoft.Resources/resourceGroups";
pub const SUBSCRIPTION_TYPE: &str = "Microsoft.Resources/subscriptions";

pub fn type_for_rules(written: &str) -> &str {
    if super::is_among(written, &[WRITTEN_GROUP_TYPE, GROUP_TYPE]) { GROUP_TYPE } else { written }
}

/// Whether a value is this text, in any letter case.
pub fn is_text(value: &Value, text: &str) -> bool {
    value.as_str().is_some_and(|own| own.eq_ignore_ascii_case(text))
}

/// Settled pieces joined by `/`.
pub fn join(pieces: &[Value]) -> Resolved {
    let mut builder = TextBuilder::default();
    for (index, piece) in pieces.iter().enumerate() {
        if index > 0 {
            builder.push_str("/");
        }
        if !builder.push(piece) {
            return Err(Interrupt::failed(format!("a name or an id must be a string, not {}", piece.kind_name())));
        }
    }
    Ok(builder.finish()?.secret_if(pieces.iter().any(Value::is_secret)))
}

/// [`join`] for pieces that may be choices.
pub fn path(pieces: Vec<Value>) -> Value {
    or_unknown(Value::compute(pieces, join))
}

/// The pieces between the known slashes of a settled string, without the empty ones.
pub fn segments(value: &Value) -> Vec<Value> {
    let parts = match &value.kind {
        Kind::Str(text) => vec![Part::Text(text.clone())],
        Kind::Partial(parts) => parts.to_vec(),
        _ if value.is_nothing() => return Vec::new(),
        _ => return vec![value.clone()],
    };
    let (mut finished, mut current) = (Vec::new(), TextBuilder::default());
    for part in &parts {
        let Some(text) = part.text() else {
            current.push_part(part);
            continue;
        };
        for (index, piece) in text.split('/').enumerate() {
            if index > 0 {
                finished.push(std::mem::take(&mut current));
            }
            current.push_str(piece);
        }
    }
    let all = finished.into_iter().chain([current]).filter_map(|builder| builder.finish().ok());
    all.filter(|segment| !is_text(segment, "")).map(|segment| segment.secret_if(value.is_secret())).collect()
}

/// Splits a settled name into `count` segments. If it has too few known slashes, the rest must be in its unknown parts,
/// so every segment is unknown.
pub fn names(name: &Value, count: usize) -> Vec<Value> {
    let written = segments(name);
    if written.len() >= count || name.is_known() {
        return written;
    }
    let segment = |index: usize| derived("segment", &[name.clone(), index.into()], Shape::Identifier);
    (0..count).map(|index| segment(index).secret_if(name.is_secret())).collect()
}

pub fn type_segments(type_name: &str) -> impl Iterator<Item = &str> {
    type_name.split('/').filter(|segment| !segment.is_empty())
}

/// The number of names that a resource of this type has.
pub fn levels(type_name: &str) -> usize {
    type_segments(type_name).count().saturating_sub(1)
}

/// The id of a resource under a scope, from settled values.
pub fn compose(scope: &Value, type_name: &str, names: &[Value]) -> Resolved {
    let mut types = type_segments(type_name).map(Value::from);
    let mut pieces = vec![scope.clone(), "providers".into()];
    pieces.extend(types.next());
    for name in names {
        pieces.extend(types.next());
        pieces.push(name.clone());
    }
    join(&pieces)
}

/// Whether two names or ids are certain to be the same.
pub fn same(left: &Value, right: &Value) -> bool {
    match (left.as_str(), right.as_str()) {
        (Some(left), Some(right)) => same_ignoring_case(left, right),
        _ => left.without_choices() == right.without_choices(),
    }
}

/// A name as reports show it.
pub fn label(name: &Value) -> String {
    let name = name.without_choices();
    match &name.kind {
        _ if name.holds_secret() => "${secret}".to_owned(),
        Kind::Partial(parts) => pattern(parts),
        Kind::Unknown(unknown) => format!("${{{}}}", unknown.label),
        _ => name.scalar_text().unwrap_or_default().into_owned(),
    }
}

/// The parts of an id.
#[derive(Default)]
pub struct Parsed {
    pub subscription: Value,
    pub group: Value,
    pub type_name: Option<String>,
    pub names: Vec<Value>,
}

pub fn parse(id: &Value) -> Parsed {
    let mut parsed = Parsed::default();
    let mut in_provider = false;
    for [key, name] in segments(&id.without_choices()).as_chunks().0 {
        if is_text(key, "providers") {
            in_provider = true;
            parsed.type_name = name.as_str().map(str::to_owned);
            parsed.names = Vec::new();
        } else if in_provider {
            parsed.type_name = parsed.type_name.zip(key.as_str()).map(|(parent, key)| format!("{parent}/{key}"));
            parsed.names.push(name.clone());
        } else if is_text(key, "subscriptions") {
            parsed.subscription = name.clone();
            parsed.type_name = Some(SUBSCRIPTION_TYPE.into());
            parsed.names = vec![name.clone()];
        } else if is_text(key, "resourceGroups") {
            parsed.group = name.clone();
            parsed.type_name = Some(GROUP_TYPE.into());
            parsed.names = vec![name.clone()];
        }
    }
    parsed
}
