//! Dynamic references, such as `{{resolve:ssm:name}}`, which are read at deployment.

use std::rc::Rc;

use bylaw_model::ids::{StackId, UnknownId};
use bylaw_model::value::{Kind, Part, Resolved, Shape, TextBuilder, Unknown, Value};

pub const OPENING: &str = "{{resolve:";
const CLOSING: &str = "}}";

/// Replaces each dynamic reference in a string with an unknown part. A reference with no closing braces is left as it
/// is, since an outer `Fn::Join` may add them.
pub fn with_holes(stack: StackId, string: Value) -> Resolved {
    let opens = |text: &str| text.contains(OPENING);
    let parts = match &string.kind {
        Kind::Str(text) if opens(text) => Rc::from([Part::Text(text.clone())]),
        Kind::Partial(parts) if parts.iter().filter_map(Part::text).any(opens) => parts.clone(),
        _ => return Ok(string),
    };
    let mut result = TextBuilder::default();
    // The parts so far of the reference that is open, if one is.
    let mut reference: Option<Vec<Part>> = None;
    for part in parts.iter() {
        let Some(mut rest) = part.text() else {
            match &mut reference {
                Some(inside) => inside.push(part.clone()),
                None => result.push_part(part),
            }
            continue;
        };
        while let Some((before, after)) = rest.split_once(if reference.is_some() { CLOSING } else { OPENING }) {
            match reference.take() {
                Some(mut inside) => {
                    inside.push(Part::Text(before.into()));
                    result.push_part(&hole(stack, &inside));
                }
                None => {
                    result.push_str(before);
                    reference = Some(Vec::new());
                }
            }
            rest = after;
        }
        match &mut reference {
            Some(inside) => inside.push(Part::Text(rest.into())),
            None => result.push_str(rest),
        }
    }
    if let Some(unclosed) = reference {
        result.push_str(OPENING);
        for part in &unclosed {
            result.push_part(part);
        }
    }
    Ok(result.finish()?.secret_like(&string))
}

/// The unknown part for a dynamic reference. Its label names only the service, since the rest may hold a secret.
fn hole(stack: StackId, reference: &[Part]) -> Part {
    let (label, store) = match reference.first().and_then(Part::text).and_then(|text| text.split(':').next()) {
        Some("ssm" | "ssm-secure") => ("resolve:ssm", "Parameter Store"),
        Some("secretsmanager") => ("resolve:secretsmanager", "Secrets Manager"),
        _ => ("resolve", "another service"),
    };
    let cause = format!("a dynamic reference is read from {store} at deployment");
    Part::Hole(Unknown::new(UnknownId::of((stack, OPENING, reference)), Shape::Scalar, label, cause).into())
}
