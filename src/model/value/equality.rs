//! Equality and hashing for values.

use std::hash::{Hash, Hasher};
use std::rc::Rc;

use super::{Kind, Value};
use crate::ids::hash_of;

/// Strict equality of content: spans and the order of keys play no part, and an unknown equals only itself.
impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        match (&self.kind, &other.kind) {
            (Kind::Absent, Kind::Absent) | (Kind::Null, Kind::Null) => true,
            (Kind::Bool(a), Kind::Bool(b)) => a == b,
            (Kind::Int(a), Kind::Int(b)) => a == b,
            (Kind::Int(_) | Kind::Float(_), Kind::Int(_) | Kind::Float(_)) => self.as_number() == other.as_number(),
            (Kind::Str(a), Kind::Str(b)) => a == b,
            (Kind::Array(a), Kind::Array(b)) => ***a == ***b,
            (Kind::Object(a), Kind::Object(b)) => a.rest == b.rest && a.pairs_with(b, false, Value::eq),
            (Kind::Unknown(a), Kind::Unknown(b)) => a == b,
            (Kind::Partial(a), Kind::Partial(b)) => a == b,
            (Kind::Choice(a), Kind::Choice(b)) => Rc::ptr_eq(a, b),
            _ => false,
        }
    }
}

impl Eq for Value {}

impl Hash for Value {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match &self.kind {
            Kind::Absent => 0u8.hash(state),
            Kind::Null => 1u8.hash(state),
            Kind::Bool(value) => (2u8, value).hash(state),
            Kind::Int(value) => (3u8, (*value as f64).to_bits()).hash(state),
            Kind::Float(value) => (3u8, (value + 0.0).to_bits()).hash(state),
            Kind::Str(text) => (4u8, text).hash(state),
            Kind::Array(list) => (5u8, &***list).hash(state),
            Kind::Object(object) => {
                let unordered = object.iter().fold(0u64, |sum, m| sum.wrapping_add(hash_of((&m.key, &m.value))));
                (6u8, unordered, &object.rest).hash(state);
            }
            Kind::Unknown(unknown) => (7u8, unknown).hash(state),
            Kind::Partial(parts) => (8u8, parts).hash(state),
            Kind::Choice(choice) => (9u8, choice.serial).hash(state),
        }
    }
}
