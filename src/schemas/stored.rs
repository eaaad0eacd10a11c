//! The schemas of the files that users keep beside their policies.

use bylaw_engine::Config;
use bylaw_tools::test::schema::TestFile;
use schemars::Schema;
use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use serde_json::{Value, json};

use crate::object::Object;

pub const DRAFT_7: &str = "http://json-schema.org/draft-07/schema#";

/// Draft 7 is the newest that editors all read.
fn settings() -> SchemaSettings {
    let remove_hints = |schema: &mut Schema| {
        schema.remove("tsType");
        schema.remove("default");
        // Strict validators refuse a schema that names a Rust type, such as `uint8`, as a format.
        schema.remove("format");
    };
    let mut settings = SchemaSettings::draft07();
    settings.transforms.insert(0, Box::new(RecursiveTransform(remove_hints)));
    settings
}

pub fn test_file() -> Schema {
    settings().into_generator().into_root_schema_for::<TestFile>()
}

pub fn config() -> Value {
    let version = json!({ "description": "The version of this format.", "const": Config::VERSION });
    let generator = settings().with(|it| it.inline_subschemas = true).into_generator();
    let derived = generator.into_root_schema_for::<Config>();
    let config = Object::from_schema(derived.as_value()).with("version", version).require(&["version"]);
    config.assert_keys_are(Config::KEYS);
    let mut schema = json!({ "$schema": DRAFT_7, "title": "Bylaw config", "additionalProperties": false });
    extend(&mut schema, config.into_schema());
    schema
}

/// Adds the keywords of one schema to another.
pub fn extend(schema: &mut Value, more: Value) {
    if let (Value::Object(schema), Value::Object(more)) = (schema, more) {
        schema.extend(more);
    }
}
