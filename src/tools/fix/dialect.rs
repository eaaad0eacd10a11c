//! How each format that people write spells a field, a tag and an expression.

use bylaw_formats::{TagForm, TagTable};
use bylaw_model::resource::Resource;
use bylaw_model::value::text::same_ignoring_case;
use bylaw_model::value::{Kind, Member, Object, Value};
use bylaw_policy::Step;

use super::Attempt;

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    CloudFormation,
    ArmTemplate,
    /// A resource on its own, in which no string is an expression.
    ArmResource,
    Kubernetes,
    Terraform,
}

pub fn steps(keys: &[&str]) -> Vec<Step> {
    keys.iter().map(|key| Step::Key((*key).into())).collect()
}

impl Dialect {
    /// Whether a declaration stands under a key, which is the resource's name and place.
    pub fn names_by_key(self) -> bool {
        matches!(self, Self::CloudFormation | Self::Terraform)
    }

    fn is_expression_text(self, text: &str) -> bool {
        match self {
            Self::CloudFormation => text.contains("{{resolve:"),
            Self::ArmTemplate => text.starts_with('[') && !text.starts_with("[[") && text.ends_with(']'),
            Self::Terraform => {
                let bare = text.replace("$${", "").replace("%%{", "");
                bare.contains("${") || bare.contains("%{")
            }
            Self::ArmResource | Self::Kubernetes => false,
        }
    }

    /// Whether the value, or which keys it has, is computed.
    pub fn is_expression(self, value: &Value) -> bool {
        let computes = |member: &Member| match self {
            Self::CloudFormation => member.key.starts_with("Fn::") || &*member.key == "Ref",
            _ => self.is_expression_text(&member.key),
        };
        value.as_str().is_some_and(|text| self.is_expression_text(text)) || value.members().iter().any(computes)
    }

    /// Whether a loop in an object makes its member of this name.
    pub fn loops_over(self, object: &Value, key: &str) -> bool {
        let is_named =
            |it: &Value| it.find("name").and_then(Value::as_str).is_some_and(|it| same_ignoring_case(it, key));
        match self {
            Self::ArmTemplate => object.find("copy").is_some_and(|loops| loops.items().iter().any(is_named)),
            Self::Terraform => object
                .get("dynamic")
                .is_some_and(|blocks| blocks.items().iter().chain([blocks]).any(|it| it.get(key).is_some())),
            _ => false,
        }
    }

    pub fn escaped_text(self, text: &str) -> String {
        match self {
            Self::ArmTemplate if text.starts_with('[') && text.ends_with(']') => format!("[{text}"),
            Self::Terraform => text.replace("${", "$${").replace("%{", "%%{"),
            _ => text.into(),
        }
    }

    /// A policy's value as it must be written for the host to take it literally. It has no spans.
    pub fn escaped(self, value: &Value) -> Value {
        match &value.kind {
            Kind::Str(text) => self.escaped_text(text).into(),
            Kind::Array(items) => items.iter().map(|item| self.escaped(item)).collect(),
            Kind::Object(object) => {
                let member = |it: &Member| Member::new(self.escaped_text(&it.key), self.escaped(&it.value));
                Object::new(object.iter().map(member).collect()).into()
            }
            _ => value.placeless(),
        }
    }

    /// The path in a declaration of what rules see at a path. None if that is not written there.
    pub fn path(self, seen: &[Step]) -> Option<Vec<Step>> {
        let (first, rest) = seen.split_first()?;
        match (self, first.key()?) {
            (Self::CloudFormation, "properties") => Some([&steps(&["Properties"]), rest].concat()),
            (Self::CloudFormation, key) if !key.starts_with(char::is_uppercase) => None,
            (Self::Terraform, key) => (key == "properties" && !rest.is_empty()).then(|| rest.to_vec()),
            _ => Some(seen.to_vec()),
        }
    }

    /// Where a declaration has its tags, and the form that new ones take.
    pub fn tags(self, resource: &Resource, declaration: &Value, table: &TagTable) -> Attempt<(Vec<Step>, TagForm)> {
        let name = &*resource.type_name;
        let keys: &[&str] = match self {
            _ if !resource.takes_tags => return Err(format!("`{name}` takes no tags")),
            Self::CloudFormation => return Ok((steps(&["Properties", table.property(name)]), table.form(name))),
            Self::ArmTemplate | Self::ArmResource => &["tags"],
            Self::Kubernetes => &["metadata", "labels"],
            Self::Terraform => match name {
                "aws_autoscaling_group" => return Ok((steps(&["tag"]), TagForm::Other)),
                "google_sql_database_instance" => &["settings", "user_labels"],
                "google_container_cluster" => &["resource_labels"],
                _ if name.starts_with("kubernetes_") => &["metadata", "labels"],
                _ if !name.starts_with("google_") => &["tags"],
                _ if name.starts_with("google_monitoring_") || declaration.get("user_labels").is_some() => {
                    &["user_labels"]
                }
                _ => &["labels"],
            },
        };
        Ok((steps(keys), TagForm::Map))
    }
}
