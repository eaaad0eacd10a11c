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
        write_value(out, &member_path(path, &member.key), &member.value);
    }
    if let Some(object) = value.as_object()
        && let Some(rest) = &object.rest
    {
        out.put(DIM, &format!("  {path} may have more keys: {}", rest.cause)).end_line();
    }
}

fn member_path(parent: &str, key: &str) -> String {
    let needs_quotes = key.is_empty() || !key.chars().all(|it| it.is_alphanumeric() || matches!(it, '_' | '-' | ':'));
    if needs_quotes {
        format!("{parent}['{}']", key.replace('\'', "''"))
    } else if parent.is_empty() {
        key.to_owned()
    } else {
        format!("{parent}.{key}")
    }
}
