//! Evaluates the list functions `Fn::Split`, `Fn::Select` and `Fn::Length`.

use bylaw_model::value::{Kind, Resolved, Shape, Span, Value, World, text};

use super::intrinsics::{Evaluated, defer_at, usage};
use super::strings::joined;
use crate::common::values::{derived, may_vanish, quoted, refusal};

fn settled(inputs: &[Value], world: &World) -> Resolved<Vec<Value>> {
    inputs.iter().map(|input| world.settle(input)).collect()
}

fn split_settled(delimiter: &Value, string: &Value) -> Resolved {
    let is_string =
        |value: &Value| value.scalar_text().is_some() || matches!(value.kind, Kind::Unknown(_) | Kind::Partial(_));
    let list = match (delimiter.scalar_text(), string.scalar_text()) {
        (Some(delimiter), Some(text)) if !delimiter.is_empty() => text.split(&*delimiter).map(Value::from).collect(),
        (Some(_), Some(_)) => return Err(usage("Fn::Split").into()),
        _ if is_string(delimiter) && is_string(string) => {
            derived("split", &[string.clone(), delimiter.clone()], Shape::Present)
        }
        _ => return Err(usage("Fn::Split").into()),
    };
    Ok(list.secret_if(delimiter.is_secret() || string.is_secret()))
}

pub fn split(span: Span, delimiter: Value, string: Value) -> Evaluated {
    defer_at(span, vec![delimiter, string], |inputs, world| match settled(inputs, world)?.as_slice() {
        [delimiter, string] => split_settled(delimiter, string),
        _ => Ok(Value::ABSENT),
    })
}

fn position(index: &Value) -> Option<usize> {
    index.scalar_text()?.trim().parse().ok()
}

/// The item that `Fn::Select` picks. Items after it are left unresolved.
fn item_at(index: &Value, list: &Value, world: &World) -> Resolved {
    let unknown = |shape| Ok(derived("select", &[world.settle(list)?, index.clone()], shape));
    match (&list.kind, position(index)) {
        (_, None) if index.is_known() => {
            Err(refusal(world, format!("the index of `Fn::Select` must be a number from 0, not {}", quoted(index))))
        }
        (Kind::Unknown(_), _) => unknown(if may_vanish(list) { Shape::Any } else { Shape::Scalar }),
        (Kind::Array(_), None) => unknown(Shape::Any),
        (Kind::Array(items), Some(wanted)) => {
            let mut count = 0;
            for item in items.iter() {
                let item = world.resolve(item)?;
                if item.is_absent() {
                    continue;
                }
                // If this item turns out to be `AWS::NoValue`, those after it move up.
                if may_vanish(&item) {
                    return unknown(Shape::Any);
                }
                if count == wanted {
                    return Ok(item);
                }
                count += 1;
            }
            Err(refusal(world, format!("`Fn::Select` asks for index {} of a list of {count}", quoted(index))))
        }
        _ => Err(usage("Fn::Select").into()),
    }
}

pub fn select(span: Span, index: Value, list: Value) -> Evaluated {
    defer_at(span, vec![index, list], |inputs, world| {
        let [index, list] = inputs else { return Ok(Value::ABSENT) };
        let (index, list) = (world.resolve(index)?, world.resolve(list)?);
        Ok(item_at(&index, &list, world)?.secret_if(index.is_secret() || list.is_secret()))
    })
}

/// `Fn::Select` of `Fn::Split`, from an index, a delimiter and a string. The pieces before an unknown part are known.
pub fn select_piece(inputs: Vec<Value>) -> Evaluated {
    Value::defer(inputs, |inputs, world| {
        let inputs = settled(inputs, world)?;
        let [index, delimiter, string] = inputs.as_slice() else { return Ok(Value::ABSENT) };
        let mut piece = item_at(index, &split_settled(delimiter, string)?, world)?;
        if let Kind::Partial(parts) = &string.kind
            && let Some(delimiter) = delimiter.as_str()
            && !delimiter.is_empty()
            && let Some(wanted) = position(index)
        {
            let mut known = text::leading(parts).split(delimiter).skip(wanted);
            match (known.next(), known.next()) {
                (Some(whole), Some(_)) => piece = whole.into(),
                // A longer delimiter could begin in the known text and end in the unknown.
                (Some(start), None) if delimiter.chars().count() == 1 => {
                    piece = joined(&[start.into(), piece], &Value::ABSENT)?;
                }
                _ => {}
            }
        }
        Ok(piece.secret_if(inputs.iter().any(Value::is_secret)))
    })
}

pub fn length(list: Value) -> Evaluated {
    Value::defer(vec![list], |inputs, world| {
        let list = world.resolve(inputs.first().unwrap_or(&Value::ABSENT))?;
        let list = list.try_map_children(|item| world.resolve(item))?;
        let length = match &list.kind {
            Kind::Array(items) if !items.iter().any(may_vanish) => items.len().into(),
            Kind::Array(_) | Kind::Unknown(_) => derived("length", std::slice::from_ref(&list), Shape::Scalar),
            _ => return Err(usage("Fn::Length").into()),
        };
        Ok(length.secret_if(list.is_secret()))
    })
}
