//! Values to and from plain JSON. Serialising is the one way out of the engine, and it never gives a secret.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde::ser::{Serialize, SerializeMap, Serializer};

use super::{Kind, Member, Object, Resolved, Shape, TextBuilder, Unknown, Value, text};
use crate::json::to_json;

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.kind {
            Kind::Choice(_) => self.without_choices().serialize(serializer),
            _ if self.is_secret() => serializer.collect_map([("$secret", true)]),
            Kind::Absent | Kind::Null => serializer.serialize_unit(),
            Kind::Bool(value) => serializer.serialize_bool(*value),
            Kind::Int(value) => serializer.serialize_i64(*value),
            Kind::Float(value) => serializer.serialize_f64(*value),
            Kind::Str(text) => serializer.serialize_str(text),
            Kind::Array(list) => serializer.collect_seq(list.iter()),
            Kind::Object(object) => {
                let mut map = serializer.serialize_map(None)?;
                object.iter().try_for_each(|member| map.serialize_entry(&*member.key, &member.value))?;
                object.rest.iter().try_for_each(|rest| map.serialize_entry("$unknown", &*rest.cause))?;
                map.end()
            }
            Kind::Unknown(unknown) => serializer.collect_map([("$unknown", &*unknown.cause)]),
            Kind::Partial(parts) => serializer.collect_map([("$unknown", text::pattern(parts))]),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&to_json(self))
    }
}

impl Value {
    /// A settled value as compact JSON text, secrets included, for functions that give such a string.
    pub fn to_json_text(&self) -> Resolved {
        let mut builder = TextBuilder::default();
        write_json(self, &mut builder);
        Ok(builder.finish()?.computed_from(std::slice::from_ref(self)))
    }
}

fn write_json(value: &Value, out: &mut TextBuilder) {
    let quoted = |text: &str| to_json(text);
    let opaque = |shape| {
        let mut unknown = Unknown::derived("json", std::slice::from_ref(value), shape);
        unknown.json_of = Some(value.clone());
        Value::from(unknown)
    };
    match &value.kind {
        Kind::Str(text) => out.push_str(&quoted(text)),
        Kind::Array(list) => {
            out.push_str("[");
            for (index, item) in list.iter().enumerate() {
                out.push_str(if index > 0 { "," } else { "" });
                write_json(item, out);
            }
            out.push_str("]");
        }
        Kind::Object(object) if object.rest.is_none() => {
            out.push_str("{");
            for (index, member) in object.iter().enumerate() {
                out.push_str(&format!("{}{}:", if index > 0 { "," } else { "" }, quoted(&member.key)));
                write_json(&member.value, out);
            }
            out.push_str("}");
        }
        Kind::Unknown(unknown) if unknown.shape >= Shape::Identifier => {
            out.push_str("\"");
            let _ = out.push(value);
            out.push_str("\"");
        }
        Kind::Partial(parts) => {
            out.push_str("\"");
            for part in parts.iter() {
                match part.text().map(quoted) {
                    Some(escaped) => out.push_str(escaped.get(1..escaped.len() - 1).unwrap_or_default()),
                    None => out.push_part(part),
                }
            }
            out.push_str("\"");
        }
        Kind::Absent | Kind::Null => out.push_str("null"),
        _ if value.is_known() => _ = out.push(value),
        _ => _ = out.push(&opaque(Shape::Scalar)),
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ValueVisitor { depth: 0 })
    }
}

#[derive(Clone, Copy)]
struct ValueVisitor {
    depth: u16,
}

impl ValueVisitor {
    fn deeper<E: serde::de::Error>(self) -> Result<Self, E> {
        if self.depth >= crate::limits::DEPTH {
            return Err(E::custom(format!("a value is nested more than {} levels deep", crate::limits::DEPTH)));
        }
        Ok(Self { depth: self.depth + 1 })
    }
}

impl<'de> serde::de::DeserializeSeed<'de> for ValueVisitor {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for ValueVisitor {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::null())
    }

    fn visit_bool<E>(self, value: bool) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_i64<E>(self, value: i64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_u64<E>(self, value: u64) -> Result<Value, E> {
        Ok(i64::try_from(value).map_or_else(|_| (value as f64).into(), Value::from))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(text.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut sequence: A) -> Result<Value, A::Error> {
        let inner = self.deeper()?;
        std::iter::from_fn(|| sequence.next_element_seed(inner).transpose()).collect()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Value, A::Error> {
        let inner = self.deeper()?;
        let mut members = Vec::new();
        while let Some(key) = map.next_key::<String>()? {
            members.push(Member::new(key, map.next_value_seed(inner)?));
        }
        Ok(Object::new(members).into())
    }
}
