//! Collects the secrets in the old and the new policies, so that the diff can mask them. A policy exported from Azure
//! holds in plain text a value that its template marks as secret, so equal values are masked on both sides.

use bylaw_model::ids::hash_of;
use bylaw_model::maps::HashSet;
use bylaw_model::value::{Kind, Value};

/// The hash of each secret.
#[derive(Default)]
pub struct Secrets(HashSet<u64>);

impl Secrets {
    /// Adds the known secrets that a value holds.
    pub fn collect(&mut self, value: &Value) {
        if value.is_secret() {
            if value.is_known() {
                self.0.insert(hash_of(value));
            }
        } else if value.holds_secret() {
            for child in value.children() {
                self.collect(child);
            }
        }
    }

    /// Whether the value is known, and is a secret or a copy of one.
    pub fn should_mask(&self, value: &Value) -> bool {
        let may_be_copy = !self.0.is_empty() && matches!(value.kind, Kind::Str(_) | Kind::Array(_) | Kind::Object(_));
        value.is_known() && (value.is_secret() || (may_be_copy && self.0.contains(&hash_of(value))))
    }
}

/// What a report shows in place of a secret.
pub fn placeholder() -> Value {
    Value::from("").secret()
}
