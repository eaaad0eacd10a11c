//! How `fix` writes into a configuration in JSON.

use bylaw_model::value::Value;

use super::{at, blocks};
use crate::common::editing::{Dialect, Editor, TagPlace, TopKey, WrittenObject};
use crate::{FormatState, TagForm};

pub struct Configurations;

impl Editor for Configurations {
    fn dialect(&self, _: &Value) -> &'static dyn Dialect {
        &Self
    }

    fn declares_by_key(&self) -> bool {
        true
    }

    fn generator(&self, declaration: Option<&WrittenObject>) -> Option<&'static str> {
        let is_configuration = declaration.is_some_and(|found| found.section.as_deref() == Some("resource"));
        if is_configuration { None } else { Some("a generated plan or state") }
    }

    fn repeats(&self, declaration: &Value) -> bool {
        declaration.get("count").is_some() || declaration.get("for_each").is_some()
    }
}

impl Dialect for Configurations {
    fn tags(&self, type_name: &str, declaration: &Value, _: &FormatState) -> TagPlace {
        let keys: &[&str] = match type_name {
            "aws_autoscaling_group" => return TagPlace::new(&["tag"], TagForm::Other),
            "google_sql_database_instance" => &["settings", "user_labels"],
            "google_container_cluster" => &["resource_labels"],
            _ if type_name.starts_with("kubernetes_") => &["metadata", "labels"],
            _ if !type_name.starts_with("google_") => &["tags"],
            _ if type_name.starts_with("google_monitoring_") => &["user_labels"],
            _ if declaration.get("user_labels").is_some() => &["user_labels"],
            _ => &["labels"],
        };
        TagPlace::new(keys, TagForm::Map)
    }

    fn top_key(&self, seen: &str) -> TopKey {
        if seen == "properties" { TopKey::Flattened } else { TopKey::NotWritten }
    }

    fn is_expression_text(&self, text: &str) -> bool {
        let unescaped = text.replace("$${", "").replace("%%{", "");
        unescaped.contains("${") || unescaped.contains("%{")
    }

    fn loops_over(&self, object: &Value, key: &str) -> bool {
        blocks(at(object, "dynamic")).iter().any(|block| block.get(key).is_some())
    }

    fn escaped(&self, text: &str) -> String {
        text.replace("${", "$${").replace("%{", "%%{")
    }
}
