//! Arithmetic, and conversion to numbers.

use std::cmp::Ordering;

use bylaw_model::value::{Resolved, Value};

use super::comparison::number_order;
use crate::call::Call;

pub fn arithmetic(call: &Call, operation: fn(i64, i64) -> Option<i64>) -> Resolved {
    let result = operation(call.integer(0)?, call.integer(1)?);
    result.map(Value::from).ok_or_else(|| call.fail("overflows a 64-bit integer"))
}

pub fn division(call: &Call, operation: fn(i64, i64) -> Option<i64>) -> Resolved {
    if call.integer(1)? == 0 {
        return Err(call.fail("cannot divide by zero"));
    }
    arithmetic(call, operation)
}

pub fn int(call: &Call) -> Resolved {
    let integer = call.get(0).as_int().or_else(|| call.get(0).as_str()?.trim().parse().ok());
    integer.map(Value::from).ok_or_else(|| call.fail("needs an integer or a string that spells one"))
}

pub fn float(call: &Call) -> Resolved {
    let number = call.get(0).as_number().or_else(|| Value::parse_number(call.get(0).as_str()?.trim())?.as_number());
    number.map(Value::from).ok_or_else(|| call.fail("needs a number or a string that spells one"))
}

/// The least or the greatest of the arguments, or of the items of one array.
pub fn extreme(call: &Call, wanted: Ordering) -> Resolved {
    let numbers = match call.get(0).as_array() {
        Some(items) if !call.has(1) => items,
        _ => call.arguments,
    };
    let mut best: Option<Value> = None;
    for number in numbers.iter().map(|number| call.numeric(number)) {
        if number.as_number().is_none() {
            return Err(call.wrong_kind("a number", &number));
        }
        if best.as_ref().is_none_or(|best| number_order(&number, best) == Some(wanted)) {
            best = Some(number);
        }
    }
    best.ok_or_else(|| call.fail("needs at least one number"))
}
