//! The functions that take a lambda.

use std::ops::RangeInclusive;

use bylaw_model::maps::HashMap;
use bylaw_model::value::text::{fold, same_ignoring_case};
use bylaw_model::value::{Kind, Resolved, Shape, Unknown, Value};

use super::logic::decide;
use super::objects::from_pairs;
use crate::call::{Call, CallContext, or_null};
use crate::evaluator::{Evaluator, STEP, spend, within_limits};
use crate::{Expression, Node};

struct Lambda<'a> {
    evaluator: &'a Evaluator<'a>,
    context: CallContext,
    names: &'a [Expression],
    body: &'a Expression,
}

impl<'a> Lambda<'a> {
    /// Reads an argument as a lambda whose number of variables is in the given range.
    fn new(
        evaluator: &'a Evaluator<'a>,
        context: CallContext,
        argument: Option<&'a Expression>,
        variables: RangeInclusive<usize>,
    ) -> Resolved<Self> {
        let parts = match argument.map(|argument| &argument.node) {
            Some(Node::Call(function, parts)) if function.name == "lambda" => parts.split_last(),
            _ => None,
        };
        let (body, names) = parts.ok_or_else(|| context.fail("needs a lambda"))?;
        if !variables.contains(&names.len()) {
            return Err(context.fail(&format!("cannot use a lambda of {} variables", names.len())));
        }
        Ok(Self { evaluator, context, names, body })
    }

    fn apply(&self, values: &[Value]) -> Resolved {
        spend(STEP)?;
        let names = self.names.iter().map(|name| self.evaluator.evaluate(name)).collect::<Resolved<Vec<_>>>()?;
        let variables = &self.evaluator.variables;
        let outer = variables.borrow().len();
        variables.borrow_mut().extend(names.into_iter().zip(values.iter().cloned()));
        let result = self.evaluator.evaluate(self.body);
        variables.borrow_mut().truncate(outer);
        Ok(or_null(&result?))
    }

    /// The result for each item and its index.
    fn apply_to_each(&self, items: &[Value]) -> Resolved<Vec<Value>> {
        let mut size = 0usize;
        let mut results = Vec::with_capacity(items.len());
        for (index, item) in items.iter().enumerate() {
            let result = self.apply(&[item.clone(), index.into()])?;
            size = size.saturating_add(result.size() as usize);
            self.context.check_size(size)?;
            results.push(result);
        }
        Ok(results)
    }
}

/// An unknown result for an unknown input. It equals no other unknown, since two lambdas cannot be compared.
fn unknown_result(context: CallContext, input: &Value) -> Value {
    let shape = if context.name == "reduce" { Shape::Any } else { Shape::Present };
    Value::from(Unknown::distinct(context.name, &[input.without_choices()], shape)).secret_if(input.holds_secret())
}

/// The first argument, with a choice turned into an unknown. A lambda needs the host, so it cannot be deferred.
fn input(evaluator: &Evaluator, arguments: &[Expression]) -> Resolved {
    let value = arguments.first().map_or(Ok(Value::null()), |first| evaluator.evaluate(first))?;
    Ok(if matches!(value.kind, Kind::Choice(_)) { value.without_choices() } else { value })
}

fn over_array(lambda: &Lambda, arguments: &[Expression], run: &dyn Fn(&[Value]) -> Resolved) -> Resolved {
    let array = input(lambda.evaluator, arguments)?;
    match &array.kind {
        Kind::Array(items) => within_limits(run(items)?.secret_if(array.is_secret())),
        Kind::Unknown(_) => Ok(unknown_result(lambda.context, &array)),
        _ => Err(lambda.context.wrong_kind("an array", &array)),
    }
}

pub fn variable(evaluator: &Evaluator, context: CallContext, arguments: &[Expression]) -> Resolved {
    let wanted = input(evaluator, arguments)?;
    let named = |name: &Value| name.as_str().zip(wanted.as_str()).is_some_and(|(a, b)| same_ignoring_case(a, b));
    let found = evaluator.variables.borrow().iter().rfind(|(name, _)| named(name)).map(|(_, value)| value.clone());
    found.ok_or_else(|| context.fail(&format!("finds no variable {wanted} in an enclosing lambda")))
}

pub fn map(evaluator: &Evaluator, context: CallContext, arguments: &[Expression]) -> Resolved {
    let lambda = Lambda::new(evaluator, context, arguments.get(1), 1..=2)?;
    over_array(&lambda, arguments, &|items| Ok(lambda.apply_to_each(items)?.into()))
}

pub fn filter(evaluator: &Evaluator, context: CallContext, arguments: &[Expression]) -> Resolved {
    let lambda = Lambda::new(evaluator, context, arguments.get(1), 1..=2)?;
    over_array(&lambda, arguments, &|items| {
        Ok(Value::defer(interleave(&lambda.apply_to_each(items)?, items), move |inputs, world| {
            let mut kept = Vec::new();
            for [test, item] in inputs.as_chunks().0 {
                if decide(context, test, world)? {
                    kept.push(item.clone());
                }
            }
            Ok(kept.into())
        })?)
    })
}

fn interleave(firsts: &[Value], seconds: &[Value]) -> Vec<Value> {
    firsts.iter().zip(seconds).flat_map(|(first, second)| [first.clone(), second.clone()]).collect()
}

pub fn reduce(evaluator: &Evaluator, context: CallContext, arguments: &[Expression]) -> Resolved {
    let lambda = Lambda::new(evaluator, context, arguments.get(2), 2..=3)?;
    let initial = arguments.get(1).map_or(Ok(Value::null()), |initial| evaluator.evaluate(initial))?;
    over_array(&lambda, arguments, &|items| {
        let mut result = initial.clone();
        for (index, item) in items.iter().enumerate() {
            result = lambda.apply(&[result, item.clone(), index.into()])?;
        }
        Ok(result)
    })
}

pub fn sort(evaluator: &Evaluator, context: CallContext, arguments: &[Expression]) -> Resolved {
    let lambda = Lambda::new(evaluator, context, arguments.get(1), 2..=2)?;
    over_array(&lambda, arguments, &|items| {
        Ok(merge_sort(&lambda, items)?.map_or_else(|| unknown_result(context, &items.to_vec().into()), Value::from))
    })
}

/// None if the order is not known. The standard sort is avoided because it may panic if the lambda is not a total
/// order.
fn merge_sort(before: &Lambda, items: &[Value]) -> Resolved<Option<Vec<Value>>> {
    if items.len() < 2 {
        return Ok(Some(items.to_vec()));
    }
    let (left, right) = items.split_at(items.len() / 2);
    let (Some(left), Some(right)) = (merge_sort(before, left)?, merge_sort(before, right)?) else { return Ok(None) };
    let (mut left, mut right) = (left.into_iter().peekable(), right.into_iter().peekable());
    let mut sorted = Vec::with_capacity(items.len());
    while let (Some(earlier), Some(later)) = (left.peek(), right.peek()) {
        let swap = before.apply(&[later.clone(), earlier.clone()])?;
        match swap.kind {
            Kind::Bool(swap) => sorted.extend(if swap { right.next() } else { left.next() }),
            _ if swap.is_known() => return Err(before.context.wrong_kind("a boolean", &swap)),
            _ => return Ok(None),
        }
    }
    sorted.extend(left.chain(right));
    Ok(Some(sorted))
}

pub fn to_object(evaluator: &Evaluator, context: CallContext, arguments: &[Expression]) -> Resolved {
    let key = Lambda::new(evaluator, context, arguments.get(1), 1..=1)?;
    let value = arguments.get(2).map(|value| Lambda::new(evaluator, context, Some(value), 1..=1)).transpose()?;
    over_array(&key, arguments, &|items| {
        let values = value.as_ref().map_or_else(|| Ok(items.to_vec()), |value| value.apply_to_each(items))?;
        from_pairs(context, interleave(&key.apply_to_each(items)?, &values))
    })
}

pub fn group_by(evaluator: &Evaluator, context: CallContext, arguments: &[Expression]) -> Resolved {
    let lambda = Lambda::new(evaluator, context, arguments.get(1), 1..=1)?;
    over_array(&lambda, arguments, &|items| {
        let inputs = vec![lambda.apply_to_each(items)?.into(), items.to_vec().into()];
        Ok(Value::defer(inputs, move |arguments, world| {
            let call = Call { context, arguments };
            let keys = world.settle(call.get(0))?;
            let groups =
                if keys.is_known() { group(context, &keys, call.get(1))? } else { unknown_groups(&call, &keys) };
            Ok(groups.secret_if(keys.holds_secret()))
        })?)
    })
}

fn unknown_groups(call: &Call, keys: &Value) -> Value {
    Unknown::derived(call.name, &[keys.clone(), call.get(1).clone()], Shape::Present).into()
}

fn group(context: CallContext, keys: &Value, items: &Value) -> Resolved {
    let mut places = HashMap::default();
    let mut groups: Vec<(&str, Vec<Value>)> = Vec::new();
    for (key, item) in keys.items().iter().zip(items.items()) {
        let key = key.as_str().ok_or_else(|| context.wrong_kind("a string as a key", key))?;
        let place = *places.entry(fold(key)).or_insert(groups.len());
        match groups.get_mut(place) {
            Some((_, group)) => group.push(item.clone()),
            None => groups.push((key, vec![item.clone()])),
        }
    }
    Ok(Value::object(groups.into_iter().map(|(key, group)| (key, group.into()))))
}

pub fn map_values(evaluator: &Evaluator, context: CallContext, arguments: &[Expression]) -> Resolved {
    let lambda = Lambda::new(evaluator, context, arguments.get(1), 1..=1)?;
    let object = input(evaluator, arguments)?;
    match &object.kind {
        Kind::Object(members) if members.rest.is_none() => {
            let values: Vec<Value> = members.iter().map(|member| member.value.clone()).collect();
            let mut results = lambda.apply_to_each(&values)?.into_iter();
            within_limits(object.map_children(|_| results.next().unwrap_or_default().secret_if(object.is_secret())))
        }
        Kind::Object(_) | Kind::Unknown(_) => Ok(unknown_result(context, &object)),
        _ => Err(context.wrong_kind("an object", &object)),
    }
}
