//! Functions that take a string or a collection alike. A position in a string counts UTF-16 units, as in .NET.

use bylaw_model::value::text::{fold, leading, trailing};
use bylaw_model::value::{Interrupt, Kind, Part, Resolved, Shape, TextBuilder, Unknown, Value, World};

use super::comparison::{equal, known_equal};
use super::strings::{finish, push_scalar, utf16_length, with_gap};
use super::{arrays, logic};
use crate::call::Call;

const SEQUENCE: &str = "a string or an array";
const COLLECTION: &str = "a string, an array or an object";

#[derive(Clone, Copy, PartialEq)]
enum End {
    First,
    Last,
}

fn slice(text: &str, start: usize, length: usize) -> String {
    String::from_utf16_lossy(&text.encode_utf16().skip(start).take(length).collect::<Vec<_>>())
}

pub fn concat(call: &Call, _: &World) -> Resolved {
    if call.arguments.iter().any(|argument| argument.as_array().is_some()) {
        return arrays::concat(call);
    }
    let may_be_array = |value: &Value| value.as_unknown().is_some_and(|unknown| unknown.shape < Shape::Scalar);
    if !call.is_known() && call.arguments.iter().all(|argument| may_be_array(argument) || argument.is_nothing()) {
        return Ok(call.unknown(Shape::Present));
    }
    let mut out = TextBuilder::default();
    for argument in call.arguments {
        push_scalar(call, argument, &mut out)?;
    }
    finish(out)
}

/// The first `most` items or members that do not turn out to be absent.
fn children(call: &Call, most: usize, world: &World) -> Resolved<Vec<Value>> {
    let members = call.get(0).members().iter().map(|member| &member.value);
    call.present(&mut call.get(0).items().iter().chain(members), most, world)
}

pub fn length(call: &Call, world: &World) -> Resolved {
    let value = call.get(0);
    Ok(match &value.kind {
        Kind::Str(text) => utf16_length(text).into(),
        Kind::Array(items) if value.is_known() => items.len().into(),
        Kind::Object(object) if object.rest.is_some() => call.unknown(Shape::Scalar),
        Kind::Array(_) | Kind::Object(_) => children(call, usize::MAX, world)?.len().into(),
        Kind::Unknown(_) | Kind::Partial(_) => call.unknown(Shape::Scalar),
        _ if call.treats_as_empty(value) => 0i64.into(),
        _ => return Err(call.wrong_kind(COLLECTION, value)),
    })
}

pub fn empty(call: &Call, world: &World) -> Resolved {
    let value = call.get(0);
    let has_text = |part: &Part| part.hole().is_none_or(|hole| hole.shape >= Shape::Identifier);
    Ok(match &value.kind {
        Kind::Absent | Kind::Null => true.into(),
        Kind::Str(text) => text.is_empty().into(),
        Kind::Array(_) | Kind::Object(_) if !children(call, 1, world)?.is_empty() => false.into(),
        Kind::Object(object) if object.rest.is_some() => call.unknown(Shape::Scalar),
        Kind::Array(_) | Kind::Object(_) => true.into(),
        Kind::Partial(parts) if parts.iter().any(has_text) => false.into(),
        Kind::Unknown(unknown) if unknown.shape >= Shape::Scalar => world.equal(value, &"".into())?.into(),
        Kind::Unknown(_) | Kind::Partial(_) => call.unknown(Shape::Scalar),
        _ => return Err(call.wrong_kind(COLLECTION, value)),
    })
}

pub fn first(call: &Call, world: &World) -> Resolved {
    item_at(call, world, End::First)
}

pub fn last(call: &Call, world: &World) -> Resolved {
    item_at(call, world, End::Last)
}

/// The item or the character at one end.
fn item_at(call: &Call, world: &World, end: End) -> Resolved {
    let value = call.get(0);
    let text = match &value.kind {
        Kind::Array(items) if end == End::Last => {
            return Ok(call.present(&mut items.iter().rev(), 1, world)?.pop().unwrap_or(Value::null()));
        }
        Kind::Array(_) => return Ok(children(call, 1, world)?.pop().unwrap_or(Value::null())),
        Kind::Str(text) => text,
        Kind::Partial(parts) if end == End::Last => trailing(parts),
        Kind::Partial(parts) => leading(parts),
        Kind::Unknown(_) => return Ok(call.unknown(Shape::Any)),
        _ if call.treats_as_empty(value) => return Ok(Value::null()),
        _ => return Err(call.wrong_kind(SEQUENCE, value)),
    };
    if text.is_empty() && !value.is_known() {
        return Ok(call.unknown(Shape::Scalar));
    }
    Ok(slice(text, if end == End::Last { utf16_length(text).saturating_sub(1) } else { 0 }, 1).into())
}

pub fn take(call: &Call, world: &World) -> Resolved {
    let value = call.get(0);
    if value.as_unknown().is_some() || !call.get(1).is_known() {
        return Ok(call.unknown(Shape::Present));
    }
    let count = call.count(1)?;
    match &value.kind {
        Kind::Array(_) => Ok(children(call, count, world)?.into()),
        Kind::Str(text) => Ok(slice(text, 0, count).into()),
        Kind::Partial(parts) if count <= utf16_length(leading(parts)) => Ok(slice(leading(parts), 0, count).into()),
        Kind::Partial(parts) => with_gap(call, leading(parts), ""),
        _ if call.treats_as_empty(value) => Ok(Value::null()),
        _ => Err(call.wrong_kind(SEQUENCE, value)),
    }
}

pub fn skip(call: &Call, world: &World) -> Resolved {
    let value = call.get(0);
    if value.as_unknown().is_some() || !call.get(1).is_known() {
        return Ok(call.unknown(Shape::Present));
    }
    let count = call.count(1)?;
    match &value.kind {
        Kind::Array(items) => {
            let mut rest = items.iter();
            call.present(&mut rest, count, world)?;
            Ok(rest.cloned().collect())
        }
        Kind::Str(text) => Ok(slice(text, count, usize::MAX).into()),
        Kind::Partial(parts) => skip_partial(call, parts, count),
        _ if call.treats_as_empty(value) => Ok(Value::null()),
        _ => Err(call.wrong_kind(SEQUENCE, value)),
    }
}

fn skip_partial(call: &Call, parts: &[Part], count: usize) -> Resolved {
    if count > utf16_length(leading(parts)) {
        return Ok(call.unknown(Shape::Scalar));
    }
    let mut out = TextBuilder::default();
    out.push_str(&slice(leading(parts), count, usize::MAX));
    for part in parts.iter().skip_while(|part| part.text().is_some()) {
        out.push_part(part);
    }
    finish(out)
}

pub fn substring(call: &Call) -> Resolved {
    if call.get(0).as_unknown().is_some() || !call.after(1).iter().all(Value::is_known) {
        return Ok(call.unknown(Shape::Scalar));
    }
    let outside = || call.fail("needs a start and a length that lie within the string");
    let position = |index| {
        if !call.has(index) {
            return Ok(None);
        }
        usize::try_from(call.integer(index)?).map(Some).map_err(|_| outside())
    };
    let (start, length) = (position(1)?.unwrap_or(0), position(2)?);
    let text = match &call.get(0).kind {
        Kind::Partial(parts) if length.is_none() => return skip_partial(call, parts, start),
        Kind::Partial(parts) => leading(parts).into(),
        _ => call.text(0)?,
    };
    if start.saturating_add(length.unwrap_or(0)) <= utf16_length(&text) {
        return Ok(slice(&text, start, length.unwrap_or(usize::MAX)).into());
    }
    if call.is_known() { Err(outside()) } else { with_gap(call, &slice(&text, start, usize::MAX), "") }
}

pub fn contains(call: &Call, world: &World) -> Resolved {
    let (container, wanted) = (call.get(0), call.get(1));
    Ok(match &container.kind {
        Kind::Array(items) => return contains_item(call, items, world),
        _ if call.treats_as_empty(container) => false.into(),
        Kind::Unknown(_) => call.unknown(Shape::Scalar),
        Kind::Str(_) | Kind::Partial(_) | Kind::Object(_) if !wanted.is_known() => call.unknown(Shape::Scalar),
        Kind::Str(text) => text.contains(&*call.text(1)?).into(),
        Kind::Partial(parts) => {
            let wanted = call.text(1)?;
            let found = wanted.is_empty() || parts.iter().filter_map(Part::text).any(|text| text.contains(&*wanted));
            if found { true.into() } else { call.unknown(Shape::Scalar) }
        }
        Kind::Object(object) => match object.member(&call.text(1)?, true) {
            Some(member) if !call.is_left_out(&member.value, world)? => true.into(),
            _ if object.rest.is_some() => call.unknown(Shape::Scalar),
            _ => false.into(),
        },
        _ => return Err(call.wrong_kind(COLLECTION, container)),
    })
}

fn contains_item(call: &Call, items: &[Value], world: &World) -> Resolved {
    /// Comparing an unknown with each item of a longer array would exceed the limit on branches.
    const MAX_QUESTIONS: usize = 16;
    let wanted = world.settle(call.get(1))?;
    let mut matches = items.iter().map(|item| {
        let item = world.resolve(item)?;
        Ok(!item.is_absent() && equal(call.context, &item, &wanted, world)?)
    });
    match logic::any(&mut matches) {
        Err(Interrupt::Split(_)) if items.len() > MAX_QUESTIONS => {
            Ok(Unknown::derived(call.name, &[world.settle(call.get(0))?, wanted], Shape::Scalar).into())
        }
        found => Ok(found?.into()),
    }
}

pub fn index_of(call: &Call) -> Resolved {
    search_from(call, End::First)
}

pub fn last_index_of(call: &Call) -> Resolved {
    search_from(call, End::Last)
}

fn search_from(call: &Call, end: End) -> Resolved {
    let index = if let Some(items) = call.get(0).as_array() {
        let matches = |item: &Value| known_equal(call.context, item, call.get(1));
        if end == End::Last { items.iter().rposition(matches) } else { items.iter().position(matches) }
    } else {
        let (text, wanted) = (call.text(0)?, call.text(1)?);
        let (text, wanted) = (fold(&text), fold(&wanted));
        let at = if end == End::Last { text.rfind(&*wanted) } else { text.find(&*wanted) };
        at.map(|at| utf16_length(text.split_at(at).0))
    };
    Ok(index.map_or((-1i64).into(), Value::from))
}
