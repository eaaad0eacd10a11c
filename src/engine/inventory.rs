//! The objects that an engine has loaded, for comparing with another's.

use std::rc::Rc;

use serde::Serialize;

use super::Engine;
use crate::report::Problem;
use crate::syntax::{Files, Location};
use crate::value::{Kind, Member, Object, Value, identity, text};

#[derive(Serialize)]
pub struct Inventory<'a> {
    objects: Vec<Listed<'a>>,
    problems: &'a [Problem],
}

#[derive(Serialize)]
struct Listed<'a> {
    kind: &'static str,
    name: &'a Rc<str>,
    location: Location,
    /// What stands beside `properties`, unless the object is flattened.
    envelope: Option<Value>,
    properties: Value,
}

impl Engine {
    pub fn inventory(&self) -> Inventory<'_> {
        let (files, mut objects) = (&self.0.files, Vec::new());
        for entry in &self.0.library.entries {
            let beside = entry.whole.members().iter().filter(|it| !it.key.eq_ignore_ascii_case("properties"));
            let envelope = entry.whole.find("properties").map(|_| Object::new(beside.cloned().collect()).into());
            objects.push(Listed {
                kind: entry.kind,
                name: &entry.name,
                location: files.locate(entry.whole.span),
                envelope: envelope.map(|envelope| comparable(&envelope, files)),
                properties: comparable(&entry.properties, files),
            });
        }
        Inventory { objects, problems: &self.0.problems }
    }
}

/// Tells whether two values are equal without giving either.
pub fn fingerprint(value: &Value) -> String {
    identity(value).to_string()
}

/// The value with each secret as its fingerprint, and each unknown as a pattern and the fingerprint of its expression.
fn comparable(value: &Value, files: &Files) -> Value {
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
