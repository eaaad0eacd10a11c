//! Booleans, and the functions that choose between values.

use bylaw_model::value::{Interrupt, Kind, Resolved, Shape, Unknown, Value, World};

use crate::Expression;
use crate::call::{Call, CallContext, spelt_boolean};
use crate::evaluator::Evaluator;

fn known_boolean(context: CallContext, test: &Value) -> Resolved<bool> {
    context.boolean(test).ok_or_else(|| context.wrong_kind("a boolean", test))
}

pub fn decide(context: CallContext, test: &Value, world: &World) -> Resolved<bool> {
    let test = world.resolve(test)?;
    match &test.kind {
        // Where "true" stands for true, a parameter may allow only the string.
        Kind::Unknown(unknown) if context.loose_scalars && !unknown.could_be(&true.into()) => {
            world.equal(&test, &"true".into())
        }
        Kind::Unknown(_) => world.decide(&test),
        Kind::Partial(_) if context.loose_scalars => world.equal(&test, &"true".into()),
        _ => known_boolean(context, &test),
    }
}

/// Whether any of the tests holds. A true test decides the result, even if earlier tests are unknown.
pub fn any(tests: &mut dyn Iterator<Item = Resolved<bool>>) -> Resolved<bool> {
    let mut undecided = None;
    for test in tests {
        match test {
            Ok(true) => return Ok(true),
            Ok(false) => {}
            Err(open @ (Interrupt::Split(_) | Interrupt::Deferred)) => {
                undecided.get_or_insert(open);
            }
            Err(failure) => return Err(undecided.unwrap_or(failure)),
        }
    }
    match undecided {
        Some(interrupt) => Err(interrupt),
        None => Ok(false),
    }
}

pub fn and(evaluator: &Evaluator, context: CallContext, tests: &[Expression]) -> Resolved {
    short_circuit(evaluator, context, tests, Connective::And)
}

pub fn or(evaluator: &Evaluator, context: CallContext, tests: &[Expression]) -> Resolved {
    short_circuit(evaluator, context, tests, Connective::Or)
}

#[derive(PartialEq)]
enum Connective {
    And,
    Or,
}

fn short_circuit(
    evaluator: &Evaluator,
    context: CallContext,
    tests: &[Expression],
    connective: Connective,
) -> Resolved {
    // The value of a test that decides the whole call.
    let decisive = connective == Connective::Or;
    // The tests that may decide the result. After an unknown test, a deployment may never reach the next one.
    let mut open = Vec::new();
    for test in tests {
        let test = if open.is_empty() { evaluator.evaluate(test) } else { evaluator.evaluate_tentatively(test) }?;
        match context.boolean(&test) {
            Some(holds) if holds != decisive => {}
            Some(_) => {
                open.push(test);
                break;
            }
            None if open.is_empty() && test.is_known() => return Err(context.wrong_kind("a boolean", &test)),
            None => open.push(test),
        }
    }
    Ok(Value::defer(open, move |tests, world| {
        let decided = any(&mut tests.iter().map(|test| Ok(decide(context, test, world)? == decisive)))?;
        Ok((decided == decisive).into())
    })?)
}

pub fn not(call: &Call, world: &World) -> Resolved {
    Ok((!decide(call.context, call.get(0), world)?).into())
}

pub fn branch(evaluator: &Evaluator, context: CallContext, arguments: &[Expression]) -> Resolved {
    let [test, then, otherwise] = arguments else { return Err(context.fail("takes 3 arguments")) };
    let mut test = evaluator.evaluate(test)?;
    if test.is_known() {
        return evaluator.evaluate(if known_boolean(context, &test)? { then } else { otherwise });
    }
    if context.loose_scalars {
        test = Value::defer(vec![test], move |arguments, world| {
            Ok(decide(context, Call { context, arguments }.get(0), world)?.into())
        })?;
    }
    Ok(Value::branch(test, evaluator.evaluate_tentatively(then)?, evaluator.evaluate_tentatively(otherwise)?)?)
}

pub fn bool(call: &Call) -> Resolved {
    let flag = match &call.get(0).kind {
        Kind::Bool(flag) => Some(*flag),
        Kind::Int(integer) => Some(*integer != 0),
        Kind::Str(text) => spelt_boolean(text.trim()),
        _ => None,
    };
    flag.map(Value::from).ok_or_else(|| call.fail("needs 'true', 'false', a boolean or an integer"))
}

pub fn coalesce(context: CallContext, candidates: Vec<Value>) -> Resolved {
    Ok(Value::defer(candidates, move |candidates, world| {
        for (index, candidate) in candidates.iter().enumerate() {
            let candidate = world.resolve(candidate)?;
            let later = candidates.get(index + 1..).unwrap_or_default();
            if candidate.as_unknown().is_some_and(|unknown| unknown.shape == Shape::Any) && !later.is_empty() {
                let certain = later.iter().any(|value| value.is_known() && !value.is_nothing());
                let inputs = [std::slice::from_ref(&candidate), later].concat();
                let unknown =
                    Unknown::derived(context.name, &inputs, if certain { Shape::Present } else { Shape::Any });
                return Ok(Value::from(unknown).computed_from(&inputs));
            }
            if !candidate.is_nothing() {
                return Ok(candidate);
            }
        }
        Ok(Value::null())
    })?)
}

pub fn fail(context: CallContext, arguments: Vec<Value>) -> Resolved {
    let message = arguments.first().filter(|message| !message.is_secret()).and_then(Value::as_str);
    Err(context.fail(&message.map_or("was called".into(), |message| format!("was called: {message}"))))
}
