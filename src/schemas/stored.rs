//! The schemas of the files that users keep beside their policies.

use bylaw_engine::Config;
use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{JsonSchema, Schema};
use serde_json::{Value, json};

use crate::object::Object;

pub const DRAFT_7: &str = "http://json-schema.org/draft-07/schema#";

/// Draft 7 is the newest that editors all read.
fn schema_of<T: JsonSchema>() -> Schema {
    let remove_hints = |schema: &mut Schema| {
        schema.remove("tsType");
        schema.remove("default");
    };
    let mut settings = SchemaSettings::draft07();
    settings.transforms.insert(0, Box::new(RecursiveTransform(remove_hints)));
    settings.inline_subschemas = true;
    settings.into_generator().into_root_schema_for::<T>()
}

pub fn config() -> Value {
    let version = json!({ "description": "The version of this format.", "const": Config::VERSION });
    let settings = Object::from_schema(schema_of::<Config>().as_value()).with("version", version).require(&["version"]);
    settings.assert_keys_are(Config::KEYS);
    let mut schema = json!({ "$schema": DRAFT_7, "title": "Bylaw config", "additionalProperties": false });
    extend(&mut schema, settings.into_schema());
    schema
}

/// Adds the keywords of one schema to another.
pub fn extend(schema: &mut Value, more: Value) {
    if let (Value::Object(schema), Value::Object(more)) = (schema, more) {
        schema.extend(more);
    }
}
