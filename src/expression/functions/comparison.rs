//! The functions that compare values for equality and order, by ARM's rules.

use std::borrow::Cow;
use std::cmp::Ordering;

use bylaw_model::value::text::{fold, fold_char};
use bylaw_model::value::{Kind, Object, Resolved, Value, World};

use crate::call::{Call, CallContext, or_null};

/// A form of a known value in which `==` ignores the case and the order of keys, and takes linear time.
pub fn comparable(value: &Value) -> Value {
    match &value.kind {
        Kind::Array(items) => items.iter().map(comparable).collect(),
        Kind::Object(object) => {
            let flat = by_key(object).into_iter().flat_map(|(key, value)| [key.into(), comparable(value)]);
            Value::object([("", flat.collect())])
        }
        _ => or_null(value),
    }
}

fn by_key(object: &Object) -> Vec<(Cow<'_, str>, &Value)> {
    let mut members: Vec<_> = object.iter().map(|member| (fold(&member.key), &member.value)).collect();
    members.sort_by(|a, b| a.0.cmp(&b.0));
    members
}

/// Whether the [`comparable`] forms are equal. The time taken is bounded by the smaller value.
fn are_alike(left: &Value, right: &Value) -> bool {
    match (&left.kind, &right.kind) {
        (Kind::Array(a), Kind::Array(b)) => a.len() == b.len() && a.iter().zip(b.iter()).all(|(a, b)| are_alike(a, b)),
        (Kind::Object(a), Kind::Object(b)) => {
            a.len() == b.len() && by_key(a).iter().zip(&by_key(b)).all(|(a, b)| a.0 == b.0 && are_alike(a.1, b.1))
        }
        _ => or_null(left) == or_null(right),
    }
}

pub fn known_equal(context: CallContext, left: &Value, right: &Value) -> bool {
    match (&left.kind, &right.kind) {
        (Kind::Str(_), Kind::Bool(flag)) => context.boolean(left) == Some(*flag),
        (Kind::Str(_), Kind::Int(_) | Kind::Float(_)) => context.numeric(left) == *right,
        (Kind::Bool(_) | Kind::Int(_) | Kind::Float(_), Kind::Str(_)) => known_equal(context, right, left),
        _ => are_alike(left, right),
    }
}

/// Whether two values are equal. Where that depends on an unknown, the world's assumptions decide.
pub fn equal(context: CallContext, left: &Value, right: &Value, world: &World) -> Resolved<bool> {
    let (left, right) = (world.settle(left)?, world.settle(right)?);
    let (open, other) = if left.is_known() { (right, left) } else { (left, right) };
    if open.is_known() {
        return Ok(known_equal(context, &open, &other));
    }
    if open.as_unknown().is_none() && other.is_nothing() {
        return Ok(false);
    }
    // Where "22" stands for 22, the unknown may allow the same scalar only in its other spelling.
    if context.loose_scalars
        && let Some(unknown) = open.as_unknown()
        && !unknown.could_be(&other)
    {
        let spellings =
            [other.scalar_text().map(Value::from), other.spelt_number(), context.boolean(&other).map(Value::from)];
        if let Some(spelling) = spellings.iter().flatten().find(|spelling| unknown.could_be(spelling)) {
            return world.equal(&open, spelling);
        }
    }
    world.equal(&open, &or_null(&other))
}

pub fn equals(call: &Call, world: &World) -> Resolved {
    Ok(equal(call.context, call.get(0), call.get(1), world)?.into())
}

pub fn number_order(left: &Value, right: &Value) -> Option<Ordering> {
    match (&left.kind, &right.kind) {
        (Kind::Int(left), Kind::Int(right)) => Some(left.cmp(right)),
        _ => left.as_number()?.partial_cmp(&right.as_number()?),
    }
}

pub fn order(call: &Call) -> Resolved<Ordering> {
    let (left, right) = (call.get(0), call.get(1));
    if let Some(order) = number_order(&call.numeric(left), &call.numeric(right)) {
        return Ok(order);
    }
    if let (Some(left), Some(right)) = (left.as_str(), right.as_str()) {
        return Ok(culture_order(left, right));
    }
    Err(call.fail(&format!("needs two numbers or two strings, not {} and {}", left.kind_name(), right.kind_name())))
}

/// The order of .NET's invariant culture: punctuation, digits, then letters. Accents and then case only break ties.
pub fn culture_order(a: &str, b: &str) -> Ordering {
    culture_order_ignoring_case(a, b).then_with(|| order_by_weight(a, b, |c| c.is_uppercase().into()))
}

pub fn culture_order_ignoring_case(a: &str, b: &str) -> Ordering {
    order_by_weight(a, b, primary_weight).then_with(|| order_by_weight(a, b, |c| fold_char(c).into()))
}

fn order_by_weight(a: &str, b: &str, weight: fn(char) -> u32) -> Ordering {
    // Computing weights is slow, so skip the common prefix, which cannot affect the order.
    let shared = a.chars().zip(b.chars()).take_while(|(a, b)| a == b).count();
    a.chars().skip(shared).map(weight).cmp(b.chars().skip(shared).map(weight))
}

fn primary_weight(c: char) -> u32 {
    const PUNCTUATION: &str = "\t\n\r _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$";
    let base = match fold_char(c) {
        'à'..='å' => 'a',
        'ç' => 'c',
        'è'..='ë' => 'e',
        'ì'..='ï' => 'i',
        'ñ' => 'n',
        'ò'..='ö' | 'ø' => 'o',
        'ù'..='ü' => 'u',
        'ý' | 'ÿ' => 'y',
        other => other,
    };
    PUNCTUATION.find(base).map_or(u32::from(base) + PUNCTUATION.len() as u32, |rank| rank as u32)
}
