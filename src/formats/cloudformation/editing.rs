//! How `fix` writes into a template.

use bylaw_model::resource::Resource;
use bylaw_model::value::Value;

use super::TagTable;
use crate::FormatState;
use crate::common::editing::{Dialect, Editor, Inherited, TagPlace, TopKey, WrittenObject};

pub struct Templates;

impl Editor for Templates {
    fn dialect(&self, _: &Value) -> &'static dyn Dialect {
        &Self
    }

    fn declares_by_key(&self) -> bool {
        true
    }

    fn is_loop(&self, key: &str, _: &Value) -> bool {
        key.starts_with("Fn::ForEach")
    }

    fn is_embedded(&self, declaration: &WrittenObject) -> bool {
        declaration.section.as_deref() != Some("Resources") || declaration.depth != 2
    }

    fn inherited(&self, resource: &Resource, root: &Value) -> Option<Inherited> {
        let globals = root.get("Globals")?.get(resource.type_name.strip_prefix("AWS::Serverless::")?)?;
        Some(Inherited { values: Value::object([("Properties", globals.clone())]), source: "SAM's `Globals`" })
    }
}

impl Dialect for Templates {
    fn tags(&self, type_name: &str, _: &Value, state: &FormatState) -> TagPlace {
        let table: &TagTable = state.get_or_default();
        TagPlace::new(&["Properties", table.property(type_name)], table.form(type_name))
    }

    fn top_key(&self, seen: &str) -> TopKey {
        match seen {
            "properties" => TopKey::Renamed("Properties"),
            _ if seen.starts_with(char::is_uppercase) => TopKey::Same,
            _ => TopKey::NotWritten,
        }
    }

    fn is_expression_text(&self, text: &str) -> bool {
        text.contains("{{resolve:")
    }

    fn is_expression_key(&self, key: &str) -> bool {
        key.starts_with("Fn::") || key == "Ref"
    }
}
