//! What `bylaw show` prints: each value of a resource under the field that a rule would read it by.

use bylaw_model::value::{Kind, Value};

use super::terminal::{CYAN, DIM, PLAIN, Terminal};
use super::values::spell;
use super::{Palette, wording};
use crate::Listing;

impl Listing {
    pub fn to_text(&self, colour: bool) -> String {
        let mut out = Terminal::new(Palette::new(colour));
        for listed in &self.resources {
            out.resource(&listed.resource).put(DIM, &format!("  {}", listed.location)).end_line();
            if let Some(cause) = &listed.conditional {
                out.put(CYAN, &format!("  may not be deployed: {cause}")).end_line();
            }
            write_value(&mut out, "", &listed.value);
            out.end_line();
        }
        out.problems(&self.problems);
        out.put(DIM, &wording::extent(&self.summary)).end_line();
        out.text
    }
}

fn write_value(out: &mut Terminal, path: &str, value: &Value) {
    let has_children = !value.items().is_empty() || !value.members().is_empty();
    if value.is_secret() || !has_children {
        out.put(DIM, &format!("  {path} = ")).put(if value.is_known() { PLAIN } else { CYAN }, &spell(value));
        if let Kind::Unknown(unknown) = &value.kind {
            out.put(DIM, &format!("  unknown: {}", unknown.cause));
        }
        out.end_line();
        return;
    }
    for (index, item) in value.items().iter().enumerate() {
        write_value(out, &format!("{path}[{index}]"), item);
    }
    for member in value.members() {
        let plain = !member.key.is_empty() && member.key.chars().all(|c| c.is_alphanumeric() || "_-:".contains(c));
        let step = match (plain, path) {
            (true, "") => member.key.to_string(),
            (true, _) => format!(".{}", member.key),
            (false, _) => format!("['{}']", member.key.replace('\'', "''")),
        };
        write_value(out, &format!("{path}{step}"), &member.value);
    }
    if let Some(rest) = value.as_object().and_then(|object| object.rest.as_ref()) {
        out.put(DIM, &format!("  {path} may have more keys: {}", rest.cause)).end_line();
    }
}
