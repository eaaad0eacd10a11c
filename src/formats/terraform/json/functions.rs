//! Terraform's functions. One that is not here, or that cannot take its arguments, gives an unknown.

use super::collections::{self, unknown_unless};
use super::operators::{boolean, branch, equals, number, numeric};
use super::{access, strings};
use crate::formats::terraform::tags::merged;
use crate::formats::values::{derived, or_unknown};
use crate::value::{Interrupt, Kind, Resolved, Shape, Value, World};

/// For `try` and `can`, the arguments that are certain to fail are left out.
pub fn call(name: &str, arguments: Vec<Value>) -> Value {
    match (name, arguments.as_slice()) {
        ("merge", _) => merged(arguments),
        ("sensitive", [value]) => value.clone().secret_if(true),
        ("nonsensitive" | "tomap", [value]) => value.clone(),
        ("try", _) => or_unknown(Value::defer(arguments, first_that_works)),
        ("can", _) => or_unknown(Value::defer(arguments, |inputs, world| match first_that_works(inputs, world) {
            Ok(value) if value.as_unknown().is_some_and(|it| it.shape == Shape::Any) => {
                Ok(derived("can", &[value], Shape::Scalar))
            }
            Ok(_) => Ok(true.into()),
            Err(Interrupt::Failed(_)) => Ok(false.into()),
            Err(other) => Err(other),
        })),
        ("lookup", [map, key, default @ ..]) => {
            let found = access::index(map.clone(), key.clone());
            call("try", found.into_iter().chain(default.iter().cloned()).collect())
        }
        ("contains", [list, item]) if list.as_array().is_some_and(|items| items.len() <= FEW) && !item.is_known() => {
            let or_is =
                |rest, member: &Value| branch(or_unknown(equals(item.clone(), member.clone())), true.into(), rest);
            list.items().iter().fold(false.into(), or_is)
        }
        _ => {
            let own = name.to_owned();
            unknown_unless(name, arguments, move |arguments| {
                collections::call(&own, arguments)
                    .or_else(|| strings::call(&own, arguments))
                    .or_else(|| scalar(&own, arguments))
            })
        }
    }
}

/// The longest list that an unknown is compared with member by member.
const FEW: usize = 32;

fn first_that_works(attempts: &[Value], world: &World) -> Resolved {
    for attempt in attempts {
        match world.settle(attempt) {
            Err(Interrupt::Failed(_)) => {}
            // It may yet fail, and give way to any of the others.
            Ok(value) if value.as_unknown().is_some_and(|it| it.shape < Shape::Scalar && it.setting.is_none()) => {
                return Ok(derived("try", &attempts.iter().map(Value::sketch).collect::<Vec<_>>(), Shape::Any)
                    .secret_if(value.is_secret()));
            }
            other => return other,
        }
    }
    Err(Interrupt::failed("an expression reads a key or an index that is not there"))
}

fn scalar(name: &str, arguments: &[Value]) -> Option<Value> {
    let numbers = || arguments.iter().map(numeric).collect::<Option<Vec<_>>>();
    Some(match (name, arguments) {
        ("tostring" | "tonumber" | "tobool" | "tolist" | "toset", [null]) if null.is_nothing() => null.clone(),
        ("tostring", [text]) if matches!(text.kind, Kind::Partial(_) | Kind::Unknown(_)) => text.clone(),
        ("tostring", [value]) => value.text()?.into(),
        ("tonumber", [value]) => value.spelt_number()?,
        ("tobool", [value]) => boolean(value)?.into(),
        ("abs", [value]) => number(numeric(value)?.abs()),
        ("ceil", [value]) => number(numeric(value)?.ceil()),
        ("floor", [value]) => number(numeric(value)?.floor()),
        ("min", _) => number(numbers()?.into_iter().reduce(f64::min)?),
        ("max", _) => number(numbers()?.into_iter().reduce(f64::max)?),
        ("sum", [list]) => number(list.as_array()?.iter().map(numeric).sum::<Option<f64>>()?),
        ("range", _) => {
            const MOST: usize = 1024;
            let (start, end, step) = match *numbers()?.as_slice() {
                [end] => (0.0, end, end.signum()),
                [start, end] => (start, end, (end - start).signum()),
                [start, end, step] => (start, end, step),
                _ => return None,
            };
            let length = Some(((end - start) / step).ceil()).filter(|it| (0.0..=MOST as f64).contains(it))?;
            (0..length as usize).map(|index| number(start + step * index as f64)).collect()
        }
        _ => return None,
    })
}
