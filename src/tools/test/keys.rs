//! Validates the keys of a test file's objects against the types in [`super::schema`], and looks up their values.
//!
//! serde sees only the keys, each with its position, so that the values keep their spans for messages.

use std::fmt;
use std::marker::PhantomData;

use bylaw_model::codes::UNKNOWN_KEY;
use bylaw_model::diagnostic::{Diagnostic, Result, did_you_mean};
use bylaw_model::value::Value;
use bylaw_model::value::text::same_ignoring_case;
use serde::de::value::MapDeserializer;
use serde::de::{self, Deserialize, DeserializeOwned, Deserializer};

use crate::codes;

/// A key whose value should be a `T`. It holds where the key is in its object, if it is there.
pub struct Key<T> {
    position: Option<usize>,
    value_type: PhantomData<T>,
}

impl<T> Key<T> {
    /// The value in the object that the key was read from. It may be of any type.
    pub fn of<'a>(&self, object: &'a Value) -> Option<&'a Value> {
        Some(&object.members().get(self.position?)?.value)
    }
}

impl<T> Default for Key<T> {
    fn default() -> Self {
        Self { position: None, value_type: PhantomData }
    }
}

impl<'de, T> Deserialize<'de> for Key<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self { position: Some(usize::deserialize(deserializer)?), value_type: PhantomData })
    }
}

#[cfg(feature = "schema")]
impl<T: schemars::JsonSchema> schemars::JsonSchema for Key<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> std::borrow::Cow<'static, str> {
        T::schema_name()
    }

    fn schema_id() -> std::borrow::Cow<'static, str> {
        format!("Key<{}>", T::schema_id()).into()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        generator.subschema_for::<T>()
    }
}

/// `what` names the object in messages.
pub fn read_keys<T: DeserializeOwned>(object: &Value, what: &str) -> Result<T> {
    if object.as_object().is_none() {
        return Err(Diagnostic::new(codes::INVALID_TEST, object.span, format!("{what} must be an object")));
    }
    let positions = object.members().iter().enumerate().map(|(position, member)| (&*member.key, position));
    T::deserialize(MapDeserializer::new(positions)).map_err(|error| match error {
        KeyError::Unknown { key, known } => {
            let member = object.members().iter().find(|member| *member.key == key);
            let message = format!("unknown key `{key}` in {what}{}", nearest_or_all(&key, known));
            Diagnostic::new(UNKNOWN_KEY, member.map_or(object.span, |member| member.key_span), message)
        }
        KeyError::Other(message) => Diagnostic::new(codes::INVALID_TEST, object.span, message),
    })
}

/// The end of a message about an unknown word.
pub fn nearest_or_all(word: &str, known: &[&str]) -> String {
    let nearest = did_you_mean(word, known.iter().copied());
    if nearest.is_empty() { format!("; use one of `{}`", known.join("`, `")) } else { nearest }
}

/// A member of a policy, whose keys may be in any letter case. Unlike [`Value::find`], this gives a null.
pub fn find<'a>(object: &'a Value, key: &str) -> Option<&'a Value> {
    object.members().iter().find(|member| same_ignoring_case(&member.key, key)).map(|member| &member.value)
}

#[derive(Debug)]
enum KeyError {
    Unknown { key: String, known: &'static [&'static str] },
    Other(String),
}

impl de::Error for KeyError {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self::Other(message.to_string())
    }

    fn unknown_field(key: &str, known: &'static [&'static str]) -> Self {
        Self::Unknown { key: key.into(), known }
    }
}

impl std::error::Error for KeyError {}

impl fmt::Display for KeyError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unknown { key, .. } => write!(formatter, "unknown key `{key}`"),
            Self::Other(message) => formatter.write_str(message),
        }
    }
}
