//! Functions that build arrays.

#![allow(clippy::mutable_key_type, reason = "the memo of a choice plays no part in its hash")]

use bylaw_model::maps::HashSet;
use bylaw_model::value::{Kind, Member, Object, Resolved, Shape, Value, World};

use super::comparison::comparable;
use crate::call::{Call, CallContext, or_null};
use crate::evaluator::within_limits;

pub fn create_array(_: CallContext, items: Vec<Value>) -> Resolved {
    within_limits(items.iter().map(or_null).collect())
}

pub fn array(call: &Call, _: &World) -> Resolved {
    Ok(match &call.get(0).kind {
        Kind::Array(_) => call.get(0).clone(),
        Kind::Unknown(unknown) if unknown.shape < Shape::Scalar => call.unknown(Shape::Present),
        _ => vec![or_null(call.get(0))].into(),
    })
}

pub fn range(call: &Call) -> Resolved {
    const LONGEST: i64 = 10_000;
    let (start, count) = (call.integer(0)?, call.integer(1)?);
    if !(0..=LONGEST).contains(&count) {
        return Err(call.fail(&format!("needs a count from 0 to {LONGEST}")));
    }
    if i32::try_from(start).is_err() || i32::try_from(start + count).is_err() {
        return Err(call.fail("needs a start and an end that are 32-bit integers"));
    }
    Ok((start..start + count).map(Value::from).collect())
}

/// The items of all the arguments, which are resolved.
pub fn concat(call: &Call) -> Resolved {
    call.check_size(call.size_of_arguments())?;
    let mut items = Vec::new();
    for (index, array) in call.arguments.iter().enumerate() {
        if array.as_unknown().is_some() {
            return Ok(call.unknown(Shape::Present));
        }
        items.extend_from_slice(call.array(index)?);
    }
    Ok(items.into())
}

/// The resolved items of the one argument, without those that turn out to be absent. None for an unknown array.
pub fn resolved_items(call: &Call, world: &World) -> Resolved<Option<Vec<Value>>> {
    if call.get(0).as_unknown().is_some() {
        return Ok(None);
    }
    let mut items = call.array(0)?.iter().map(|item| world.resolve(item)).collect::<Resolved<Vec<_>>>()?;
    items.retain(|item| !item.is_absent());
    Ok(Some(items))
}

pub fn flatten(call: &Call, world: &World) -> Resolved {
    match resolved_items(call, world)? {
        Some(arrays) => concat(&Call { context: call.context, arguments: &arrays }),
        None => Ok(call.unknown(Shape::Present)),
    }
}

/// The items of known arrays, each once.
pub fn union(call: &Call) -> Resolved {
    let mut seen = HashSet::default();
    let mut distinct = Vec::new();
    for item in concat(call)?.items() {
        let is_new = seen.insert(comparable(item));
        if is_new {
            distinct.push(item.clone());
        }
    }
    Ok(distinct.into())
}

pub fn intersection(call: &Call) -> Resolved {
    if call.arguments.iter().any(|argument| argument.as_object().is_some()) {
        return common_members(call);
    }
    let mut common = call.array(0)?.to_vec();
    for index in 0..call.arguments.len() {
        let mut other: HashSet<Value> = call.array(index)?.iter().map(comparable).collect();
        // Each match is used up, so that a repeated item is kept once.
        common.retain(|item| other.remove(&comparable(item)));
    }
    Ok(common.into())
}

fn common_members(call: &Call) -> Resolved {
    let entry = |member: &Member| comparable(&Object::new(vec![member.clone()]).into());
    let mut common = call.get(0).members().to_vec();
    for object in call.arguments {
        if object.as_object().is_none() && !call.treats_as_empty(object) {
            return Err(call.wrong_kind("an object", object));
        }
        let other: HashSet<Value> = object.members().iter().map(entry).collect();
        common.retain(|member| other.contains(&entry(member)));
    }
    Ok(Object::new(common).into())
}
