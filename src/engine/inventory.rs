//! The objects that an engine has loaded, for comparing with another's.

use std::rc::Rc;

use bylaw_model::value::{Object, Value};
use bylaw_report::Problem;
use bylaw_syntax::Location;
use bylaw_syntax::secrets::masked_by_name;
use serde::Serialize;

use crate::Engine;
use crate::comparable::comparable;

#[derive(Serialize)]
pub struct Inventory<'a> {
    objects: Vec<Listed<'a>>,
    problems: &'a [Problem],
}

#[derive(Serialize)]
struct Listed<'a> {
    kind: &'static str,
    name: &'a Rc<str>,
    location: Location,
    /// What stands beside `properties`, unless the object is flattened.
    envelope: Option<Value>,
    properties: Value,
}

impl Engine {
    pub fn inventory(&self) -> Inventory<'_> {
        let (files, mut objects) = (&self.0.files, Vec::new());
        for entry in &self.0.library.entries {
            let beside = entry.whole.members().iter().filter(|it| !it.key.eq_ignore_ascii_case("properties"));
            let envelope = entry.whole.find("properties").map(|_| Object::new(beside.cloned().collect()).into());
            objects.push(Listed {
                kind: entry.kind,
                name: &entry.name,
                location: files.locate(entry.whole.span),
                envelope: envelope.map(|envelope| comparable(&masked_by_name("", envelope), files)),
                properties: comparable(&masked_by_name("", entry.properties.clone()), files),
            });
        }
        Inventory { objects, problems: &self.0.problems }
    }
}
