//! An AWS API model, in Smithy's JSON or in the older form of `api-2.json` and botocore.

use std::rc::Rc;

use bylaw_model::codes::UNCODED;
use bylaw_model::diagnostic::{Diagnostic, Result};
use bylaw_model::maps::HashMap;
use bylaw_model::value::Value;

/// Shapes that a Smithy model uses without defining them.
const PRELUDE: [&str; 11] =
    ["Blob", "Boolean", "Byte", "Document", "Double", "Float", "Integer", "Long", "Short", "String", "Timestamp"];

pub struct Model {
    shapes: HashMap<String, Value>,
    pub(super) is_smithy: bool,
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
    Structure(Vec<(Rc<str>, Reference)>),
    Map,
    Other,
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
        let shapes = root.get("shapes").filter(|shapes| shapes.as_object().is_some());
        let shapes = shapes
            .ok_or_else(|| Diagnostic::new(UNCODED, root.span, "this is not an API model: it has no `shapes`"))?;
        let shapes = shapes.members().iter().map(|shape| (local_name(&shape.key).into(), shape.value.clone()));
        Ok(Self { shapes: shapes.collect(), is_smithy: root.get("smithy").is_some() })
    }

    pub(super) fn shape(&self, reference: &Reference) -> Option<Shape> {
        let prelude = || {
            let name = local_name(&reference.name);
            let is_known = PRELUDE.contains(&name) || name != reference.name;
            is_known.then(|| Value::object([("type", name.to_lowercase().into())]))
        };
        let shape = &self.shapes.get(&reference.name).cloned().or_else(prelude)?;
        // Smithy has as a trait what the older form has on the shape itself.
        let stated = |name: &str| {
            let id = format!("smithy.api#{name}");
            [reference.traits.as_ref(), shape.get("traits")].into_iter().flatten().find_map(|traits| traits.get(&id))
        };
        let bounds = |name| {
            let bound = |key| stated(name).unwrap_or(shape).get(key)?.spelt_number();
            Bounds { min: bound("min"), max: bound("max") }
        };
        let members = shape.get("members").map(Value::members).unwrap_or_default();
        let allowed = || {
            let listed = stated("enum").or(shape.get("enum")).map(Value::items).unwrap_or_default();
            let listed = listed.iter().filter_map(|item| Some(item.get("value").unwrap_or(item).text()?.into_owned()));
            let named = members.iter().map(|member| {
                let value = member.value.get("traits").and_then(|traits| traits.get("smithy.api#enumValue")?.text());
                value.map_or_else(|| member.key.to_string(), String::from)
            });
            listed.chain(named).collect()
        };
        Some(match shape.get("type")?.as_str()? {
            "string" | "enum" => {
                let pattern = stated("pattern").or(shape.get("pattern")).and_then(Value::as_str).map(String::from);
                Shape::Text { allowed: allowed(), pattern, length: bounds("length") }
            }
            "byte" | "short" | "integer" | "intEnum" | "long" | "float" | "double" | "bigInteger" | "bigDecimal" => {
                Shape::Number { allowed: allowed(), range: bounds("range") }
            }
            "list" | "set" => Shape::List { item: Reference::read(shape.get("member")?), length: bounds("length") },
            "structure" | "union" => {
                Shape::Structure(members.iter().map(|it| (it.key.clone(), Reference::read(&it.value))).collect())
            }
            "map" => Shape::Map,
            _ => Shape::Other,
        })
    }
}
