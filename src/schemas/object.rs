//! Makes one object's schema from another's, as TypeScript's `Pick` and `Omit` do for types.

use serde_json::{Map, Value, json};

/// Each method fails on a key that the object lacks, so that a renamed field cannot go unnoticed.
#[derive(Clone, Default)]
pub struct Object {
    description: Option<String>,
    properties: Map<String, Value>,
    required: Vec<String>,
}

impl Object {
    pub fn from_schema(schema: &Value) -> Self {
        let properties = schema.get("properties").and_then(Value::as_object).cloned().unwrap_or_default();
        assert!(!properties.is_empty(), "this is not the schema of a struct: {schema}");
        let required = schema.get("required").and_then(Value::as_array).into_iter().flatten();
        Self {
            description: schema.get("description").and_then(Value::as_str).map(String::from),
            properties,
            required: required.filter_map(Value::as_str).map(String::from).collect(),
        }
    }

    pub fn into_schema(self) -> Value {
        let mut schema = Map::new();
        if let Some(description) = self.description {
            schema.insert("description".into(), description.into());
        }
        schema.insert("type".into(), "object".into());
        schema.insert("properties".into(), self.properties.into());
        schema.insert("required".into(), self.required.into());
        schema.into()
    }

    pub fn described(self, description: &str) -> Self {
        Self { description: Some(description.into()), ..self }
    }

    pub fn pick(mut self, keys: &[&str]) -> Self {
        self.assert_has(keys);
        self.properties.retain(|key, _| keys.contains(&key.as_str()));
        self.required.retain(|key| keys.contains(&key.as_str()));
        self
    }

    pub fn omit(mut self, keys: &[&str]) -> Self {
        self = self.optional(keys);
        self.properties.retain(|key, _| !keys.contains(&key.as_str()));
        self
    }

    pub fn optional(mut self, keys: &[&str]) -> Self {
        self.assert_has(keys);
        self.required.retain(|key| !keys.contains(&key.as_str()));
        self
    }

    pub fn require(mut self, keys: &[&str]) -> Self {
        self = self.optional(keys);
        self.required.extend(keys.iter().copied().map(String::from));
        self
    }

    /// Adds an optional property, or replaces the schema of one.
    pub fn with(mut self, key: &str, schema: Value) -> Self {
        self.properties.insert(key.into(), schema);
        self
    }

    pub fn merge(mut self, other: Object) -> Self {
        self.properties.extend(other.properties);
        self.required.extend(other.required);
        self
    }

    /// Takes some words out of a property's `enum`.
    pub fn exclude(mut self, key: &str, words: &[&str]) -> Self {
        let allowed = self.properties.get_mut(key).and_then(|it| it.get_mut("enum")).and_then(Value::as_array_mut);
        assert!(allowed.is_some(), "`{key}` is not an enum");
        if let Some(allowed) = allowed {
            allowed.retain(|word| !words.iter().any(|excluded| word == excluded));
        }
        self
    }

    /// Checks that the schema describes exactly the keys that a reader accepts.
    pub fn assert_keys_are(&self, accepted: &[&str]) {
        self.assert_has(accepted);
        for key in self.properties.keys() {
            assert!(accepted.contains(&key.as_str()), "`{key}` is described, but is not one of {accepted:?}");
        }
    }

    fn assert_has(&self, keys: &[&str]) {
        for key in keys {
            assert!(self.properties.contains_key(*key), "there is no `{key}` in {}", json!(self.properties));
        }
    }
}
