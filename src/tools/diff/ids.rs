//! Compares the Azure ids of two sides, either of which may leave parts of an id unknown.

use bylaw_model::resource_id::ResourceId;
use bylaw_model::value::{TextBuilder, Value, text};

use super::patterns::{parts, pattern};

const POLICY_PROVIDER: &str = "/providers/microsoft.authorization/";

/// An id of which nothing is known, or nothing may be shown, is one unknown segment.
pub fn parse(id: &Value) -> ResourceId {
    match ResourceId::parse(id) {
        Some(parsed) if !id.is_secret() => parsed,
        _ => ResourceId { segments: vec![id.clone()] },
    }
}

/// A text that is equal for two spellings of one id.
pub fn key(id: &ResourceId) -> String {
    id.segments.iter().map(segment_key).collect::<Vec<_>>().join("/")
}

pub fn last_segment(id: &ResourceId) -> Option<String> {
    id.segments.last().map(segment_key)
}

fn segment_key(segment: &Value) -> String {
    pattern(segment).unwrap_or_default().to_lowercase()
}

/// A segment with an unknown part may be any segment, and an id that is nothing but an unknown may be any id.
pub fn could_be_same(one: &ResourceId, other: &ResourceId) -> bool {
    let is_any = |id: &ResourceId| id.segments.len() == 1 && !id.is_known();
    if is_any(one) || is_any(other) {
        return true;
    }
    one.segments.len() == other.segments.len()
        && one.segments.iter().zip(&other.segments).all(|(a, b)| a == b || !a.is_known() || !b.is_known())
}

/// The id of a definition, an initiative or an assignment, or only its name.
pub struct PolicyId {
    pub scope: Option<ResourceId>,
    /// Such as `policydefinitions`.
    pub collection: Option<String>,
    pub name: String,
}

impl PolicyId {
    pub fn of(id: &ResourceId) -> Self {
        let name = last_segment(id).unwrap_or_default();
        if let [scope @ .., providers, namespace, collection, _] = id.segments.as_slice()
            && providers.as_str() == Some("providers")
            && namespace.as_str() == Some("microsoft.authorization")
            && let Some(collection) = collection.as_str()
            && collection.starts_with("policy")
        {
            let scope = if scope.is_empty() { None } else { Some(id.prefix(scope.len())) };
            return Self { scope, collection: Some(collection.into()), name };
        }
        Self { scope: None, collection: None, name }
    }
}

/// The scope in a policy's id, in the letter case in which it is written.
pub fn written_scope(id: &Value) -> Option<Value> {
    PolicyId::of(&parse(id)).scope?;
    let mut bytes_left = pattern(id)?.to_ascii_lowercase().rfind(POLICY_PROVIDER)?;
    let mut scope = TextBuilder::default();
    for part in parts(id)? {
        if let Some(last) = part.text().and_then(|text| text.get(..bytes_left)) {
            scope.push_str(last);
            break;
        }
        scope.push_part(&part);
        bytes_left = bytes_left.saturating_sub(text::pattern(&[part]).len());
    }
    scope.finish().ok()
}
