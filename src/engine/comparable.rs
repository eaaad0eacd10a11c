//! Values in a form that can be set against those of another run.

use bylaw_model::ids::hash_of;
use bylaw_model::value::{Kind, Member, Object, Value, text};
use bylaw_syntax::Files;

/// Tells whether two values are equal without giving either.
pub fn fingerprint(value: &Value) -> String {
    hash_of(value).to_string()
}

/// The value with each secret as its fingerprint, and each unknown as a pattern and the fingerprint of its expression.
pub fn comparable(value: &Value, files: &Files) -> Value {
    let pattern = match &value.kind {
        _ if value.is_known() && !value.holds_secret() => return value.clone(),
        _ if value.is_known() && value.is_secret() => return Value::object([("$secret", fingerprint(value).into())]),
        _ if value.is_secret() => "${secret}".into(),
        Kind::Unknown(unknown) => format!("${{{}}}", unknown.label),
        Kind::Partial(parts) => text::pattern(parts),
        _ => return value.map_children(|child| comparable(child, files)),
    };
    let written = fingerprint(&files.written(value.span).unwrap_or_default().into());
    Object::new(vec![Member::new("$unknown", pattern.into()), Member::new("$written", written.into())]).into()
}
