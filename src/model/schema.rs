//! How values are described in the generated JSON Schemas and TypeScript types.

use std::borrow::Cow;
use std::collections::BTreeMap;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

use crate::value::Value;

/// Describes a [`Value`] that is an object.
pub type Members = BTreeMap<String, Value>;

impl JsonSchema for Value {
    fn schema_name() -> Cow<'static, str> {
        "Value".into()
    }

    fn inline_schema() -> bool {
        true
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "tsType": "unknown" })
    }
}
