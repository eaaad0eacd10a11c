//! Prepares schemas for json-schema-to-typescript, which writes the text of any `tsType` as it is.

use schemars::generate::SchemaSettings;
use schemars::transform::transform_subschemas;
use schemars::{JsonSchema, Schema};
use serde_json::{Map, Value, json};

use crate::object::Object;

/// The schemas of some TypeScript types, by name.
#[derive(Default)]
pub struct Types(pub Map<String, Value>);

impl Types {
    /// Adds a type that Bylaw returns, and those that it refers to.
    pub fn add_output<T: JsonSchema>(&mut self) {
        let mut generator = SchemaSettings::draft2020_12().for_serialize().with_transform(simplify).into_generator();
        generator.subschema_for::<T>();
        self.add_new(generator.take_definitions(true));
    }

    /// Adds a type that Bylaw is given, and those that it refers to.
    pub fn add_input<T: JsonSchema>(&mut self) {
        let settings = SchemaSettings::draft2020_12().with_transform(simplify).with_transform(make_arrays_readonly);
        let mut generator = settings.into_generator();
        generator.subschema_for::<T>();
        self.add_new(generator.take_definitions(true));
    }

    fn add_new(&mut self, definitions: Map<String, Value>) {
        for (name, schema) in definitions {
            self.0.entry(name).or_insert(schema);
        }
    }

    pub fn get(&self, name: &str) -> Object {
        assert!(self.0.contains_key(name), "there is no type `{name}`");
        Object::from_schema(self.0.get(name).unwrap_or_default())
    }

    /// Gives a type that serves only to make others from.
    pub fn take(&mut self, name: &str) -> Object {
        let object = self.get(name);
        self.0.shift_remove(name);
        object
    }

    pub fn set(&mut self, name: &str, object: Object) {
        self.0.insert(name.into(), object.into_schema());
    }
}

/// The schema of a type that is written out in TypeScript.
pub fn written(ts_type: &str, description: &str) -> Value {
    json!({ "description": description, "tsType": ts_type })
}

fn simplify(schema: &mut Schema) {
    transform_subschemas(&mut simplify, schema);
    let Some(schema) = schema.as_object_mut() else { return };
    schema.shift_remove("default");
    // Each type is compiled on its own, so a reference is only a name.
    if let Some(Value::String(reference)) = schema.shift_remove("$ref") {
        schema.insert("tsType".into(), reference.rsplit('/').next().into());
    }
    // An enum whose variants have comments comes as alternatives.
    if let Some(Value::Array(variants)) = schema.shift_remove("oneOf") {
        schema.insert("enum".into(), variants.iter().flat_map(words_of).collect());
    }
    let required = schema.get("required").and_then(Value::as_array).cloned().unwrap_or_default();
    if let Some(Value::Object(properties)) = schema.get_mut("properties") {
        for (key, property) in properties {
            if !required.iter().any(|name| name == key) {
                forbid_null(property);
            }
        }
        // On a struct, this says which keys go together, which an interface cannot.
        schema.shift_remove("anyOf");
    }
}

fn words_of(variant: &Value) -> Vec<Value> {
    let mut words = variant.get("enum").and_then(Value::as_array).cloned().unwrap_or_default();
    words.extend(variant.get("const").cloned());
    assert!(!words.is_empty(), "an enum with data is not supported: {variant}");
    words
}

/// An `Option` that may be left out is never null.
fn forbid_null(property: &mut Value) {
    let Some(property) = property.as_object_mut() else { return };
    if let Some(Value::Array(words)) = property.get_mut("enum") {
        words.retain(|word| !word.is_null());
    }
    if let Some(Value::Array(types)) = property.get("type")
        && let [own, null] = types.as_slice()
        && null == "null"
    {
        property.insert("type".into(), own.clone());
    }
    if let Some(Value::Array(alternatives)) = property.get("anyOf").cloned()
        && let [Value::Object(own), null] = alternatives.as_slice()
        && null.get("type").is_some_and(|it| it == "null")
    {
        property.shift_remove("anyOf");
        for (keyword, value) in own {
            property.entry(keyword).or_insert(value.clone());
        }
    }
}

/// Bylaw does not change what it is given, so a caller may pass a constant.
fn make_arrays_readonly(schema: &mut Schema) {
    transform_subschemas(&mut make_arrays_readonly, schema);
    let Some(items) = schema.get("items") else { return };
    let item_type = items.get("tsType").or(items.get("type")).and_then(Value::as_str).unwrap_or("unknown");
    let ts_type = format!("readonly ({item_type})[]");
    schema.insert("tsType".into(), ts_type.into());
}
