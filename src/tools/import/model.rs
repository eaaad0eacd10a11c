//! Reads an AWS API model, in Smithy's JSON or in the older form of `api-2.json` and botocore. A *shape* is a model's
//! word for a type with its constraints.

use std::rc::Rc;

use bylaw_model::diagnostic::{Diagnostic, Result};
use bylaw_model::maps::HashMap;
use bylaw_model::value::{Member, Value};

use crate::codes::INVALID_API_MODEL;

/// Shapes that a Smithy model uses without defining them.
const PRELUDE: [&str; 11] =
    ["Blob", "Boolean", "Byte", "Document", "Double", "Float", "Integer", "Long", "Short", "String", "Timestamp"];

pub struct Model {
    shapes: HashMap<String, Value>,
    pub(super) format: ModelFormat,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ModelFormat {
    Smithy,
    /// The older format of `api-2.json` and botocore.
    Legacy,
}

#[derive(Default)]
pub struct Bounds {
    pub min: Option<Value>,
    pub max: Option<Value>,
}

pub enum Shape {
    Text { allowed: Vec<String>, pattern: Option<String>, length: Bounds },
    Number { allowed: Vec<String>, range: Bounds },
    List { item: Reference, length: Bounds },
    Structure(Vec<StructureMember>),
    Map,
    Other,
}

pub struct StructureMember {
    pub name: Rc<str>,
    pub shape: Reference,
}

/// A use of a shape. In Smithy, its own traits override the shape's.
pub struct Reference {
    pub name: String,
    traits: Option<Value>,
}

impl Reference {
    pub fn to(name: &str) -> Self {
        Self { name: local_name(name).into(), traits: None }
    }

    fn read(member: &Value) -> Self {
        let name = member.get("target").or(member.get("shape")).and_then(Value::as_str).unwrap_or_default();
        // The prelude's `String` is not a shape of that name in the model's own namespace.
        let name = if name.starts_with("smithy.api#") { name } else { local_name(name) };
        Self { name: name.into(), traits: member.get("traits").cloned() }
    }
}

fn local_name(id: &str) -> &str {
    id.rsplit('#').next().unwrap_or(id)
}

impl Model {
    pub fn read(root: &Value) -> Result<Self> {
        let Some(shapes) = root.get("shapes").and_then(Value::as_object) else {
            return Err(Diagnostic::new(INVALID_API_MODEL, root.span, "this is not an API model: it has no `shapes`"));
        };
        Ok(Self {
            shapes: shapes.iter().map(|shape| (local_name(&shape.key).into(), shape.value.clone())).collect(),
            format: if root.get("smithy").is_some() { ModelFormat::Smithy } else { ModelFormat::Legacy },
        })
    }

    pub(super) fn shape(&self, reference: &Reference) -> Option<Shape> {
        let definition = self.shapes.get(&reference.name).cloned().or_else(|| prelude_shape(&reference.name))?;
        let written = WrittenShape { reference, definition: &definition };
        Some(match definition.get("type")?.as_str()? {
            "string" | "enum" => Shape::Text {
                allowed: written.allowed_values(),
                pattern: written.setting("pattern").and_then(Value::as_str).map(String::from),
                length: written.bounds("length"),
            },
            "byte" | "short" | "integer" | "intEnum" | "long" | "float" | "double" | "bigInteger" | "bigDecimal" => {
                Shape::Number { allowed: written.allowed_values(), range: written.bounds("range") }
            }
            "list" | "set" => {
                Shape::List { item: Reference::read(definition.get("member")?), length: written.bounds("length") }
            }
            "structure" | "union" => {
                let read = |member: &Member| StructureMember {
                    name: member.key.clone(),
                    shape: Reference::read(&member.value),
                };
                Shape::Structure(written.members().iter().map(read).collect())
            }
            "map" => Shape::Map,
            _ => Shape::Other,
        })
    }
}

/// The definition of one of Smithy's own shapes.
fn prelude_shape(id: &str) -> Option<Value> {
    let name = local_name(id);
    // Only the prelude's ids keep their namespace.
    if name == id && !PRELUDE.contains(&name) {
        return None;
    }
    Some(Value::object([("type", name.to_lowercase().into())]))
}

/// A shape as it is written, with the reference that leads to it.
struct WrittenShape<'a> {
    reference: &'a Reference,
    definition: &'a Value,
}

impl WrittenShape<'_> {
    fn smithy_trait(&self, name: &str) -> Option<&Value> {
        let id = format!("smithy.api#{name}");
        let of_reference = self.reference.traits.as_ref().and_then(|traits| traits.get(&id));
        of_reference.or_else(|| self.definition.get("traits")?.get(&id))
    }

    /// Smithy has as a trait what the older form has on the shape itself.
    fn setting(&self, name: &str) -> Option<&Value> {
        self.smithy_trait(name).or(self.definition.get(name))
    }

    fn bounds(&self, trait_name: &str) -> Bounds {
        let holder = self.smithy_trait(trait_name).unwrap_or(self.definition);
        let bound = |key| holder.get(key)?.spelt_number();
        Bounds { min: bound("min"), max: bound("max") }
    }

    fn members(&self) -> &[Member] {
        self.definition.get("members").map(Value::members).unwrap_or_default()
    }

    fn allowed_values(&self) -> Vec<String> {
        let mut values = Vec::new();
        for item in self.setting("enum").map(Value::items).unwrap_or_default() {
            values.extend(item.get("value").unwrap_or(item).scalar_text().map(String::from));
        }
        for member in self.members() {
            match member.value.get("traits").and_then(|traits| traits.get("smithy.api#enumValue")?.scalar_text()) {
                Some(value) => values.push(value.into()),
                None => values.push(member.key.to_string()),
            }
        }
        values
    }
}
