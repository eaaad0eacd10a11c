//! Walks an expression, and gives each function its arguments in the form that it asks for.

use std::cell::{Cell, RefCell};

use bylaw_model::limits;
use bylaw_model::value::{Interrupt, Resolved, Value};

use crate::call::{Call, CallContext};
use crate::functions::{access, objects};
use crate::table::{Body, Function};
use crate::{Dialect, Expression, Host, Node};

/// Work is counted in bytes of the containers that functions read or give. A lambda call is one step.
pub const STEP: u32 = 1024;
/// The least that evaluating anything costs.
const NODE: u32 = STEP / 8;
/// The cost of each child of a container that a function returns.
const ITEM: u32 = STEP / 4;
/// The cost of one byte of a string. It is higher because functions read a whole string, but seldom a whole container.
const TEXT_BYTE: u32 = 8;
const MAX_WORK: u32 = limits::STEPS * STEP;
/// Steps up to this number are not charged to the host, so that a cheap expression may be repeated freely.
const FREE_STEPS: u32 = 1000;

thread_local! {
    /// The work done so far. Evaluations that the host starts inside this one, as for a user function, add to it.
    static WORK: Cell<Option<u32>> = const { Cell::new(None) };
}

pub fn run(expression: &Expression, host: &dyn Host) -> Resolved {
    let evaluator = Evaluator { host, dialect: expression.dialect, variables: RefCell::default() };
    let is_nested = WORK.get().is_some();
    if is_nested {
        return evaluator.evaluate(expression);
    }
    WORK.set(Some(0));
    let result = evaluator.evaluate(expression);
    let steps = WORK.take().unwrap_or_default().min(MAX_WORK) / STEP;
    if steps >= FREE_STEPS {
        host.charge_steps(steps - FREE_STEPS, expression.span);
    }
    result
}

pub fn spend(work: u32) -> Resolved<()> {
    let work = WORK.get().unwrap_or_default().saturating_add(work);
    WORK.set(Some(work));
    if work > MAX_WORK {
        return Err(Interrupt::failed(format!("the expression takes more than the limit of {} steps", limits::STEPS)));
    }
    Ok(())
}

fn work_to_read(value: &Value) -> u32 {
    value.size().saturating_mul(if value.as_str().is_some() { TEXT_BYTE } else { 1 })
}

pub struct Evaluator<'a> {
    host: &'a dyn Host,
    dialect: Dialect,
    /// The names and values of the lambda variables in scope, the innermost last.
    pub variables: RefCell<Vec<(Value, Value)>>,
}

impl Evaluator<'_> {
    pub fn evaluate(&self, expression: &Expression) -> Resolved {
        let value = match &expression.node {
            Node::Constant(value) => return Ok(value.clone()),
            Node::Array(items) => within_limits(self.evaluate_all(items)?.into()),
            Node::Object(parts) => self.object(parts),
            Node::Call(function, arguments) => self.call(function, arguments),
            Node::HostCall(function, arguments) => self.host.call(function, &self.evaluate_all(arguments)?),
            Node::Path(parts) => self.path(parts),
        };
        Ok(value?.or_at(expression.span))
    }

    fn evaluate_all(&self, expressions: &[Expression]) -> Resolved<Vec<Value>> {
        spend(NODE.saturating_mul(expressions.len() as u32))?;
        let mut values = Vec::with_capacity(expressions.len());
        for expression in expressions {
            values.push(self.evaluate(expression)?);
        }
        Ok(values)
    }

    /// Evaluates the arguments of a function that may read all of them, and charges for reading them.
    fn inputs(&self, arguments: &[Expression]) -> Resolved<Vec<Value>> {
        let values = self.evaluate_all(arguments)?;
        for value in &values {
            spend(work_to_read(value))?;
        }
        Ok(values)
    }

    /// Evaluates what a deployment may never reach, so that a mistake in it counts only if it is read.
    pub fn evaluate_tentatively(&self, expression: &Expression) -> Resolved {
        match self.evaluate(expression) {
            Err(Interrupt::Failed(message)) => Ok(Value::failure(message).at(expression.span)),
            result => result,
        }
    }

    fn context(&self, name: &'static str) -> CallContext {
        CallContext { name, dialect: self.dialect, loose_scalars: self.host.loose_scalars() }
    }

    fn object(&self, parts: &[Expression]) -> Resolved {
        let mut values = self.evaluate_all(parts)?;
        for (key, written) in values.iter_mut().zip(parts).step_by(2) {
            *key = key.clone().at(written.span);
        }
        objects::from_pairs(self.context("object"), values)
    }

    fn path(&self, parts: &[Expression]) -> Resolved {
        let context = self.context("index");
        let Some((start, keys)) = parts.split_first() else { return Ok(Value::ABSENT) };
        let is_in_lambda = !self.variables.borrow().is_empty();
        let mut value = match self.host.call_cache() {
            Some(cache) if !is_in_lambda => cache.get_or_evaluate(start, &|| self.evaluate(start))?,
            _ => self.evaluate(start)?,
        };
        let mut values = self.evaluate_all(keys)?.into_iter();
        if self.dialect == Dialect::Policy && reads_scope_tag(parts) {
            // Reading a tag takes two keys from the path: `tags`, and the name of the tag.
            let tag_name = values.nth(1).unwrap_or_default();
            value = access::scope_tag(context, value, tag_name)?;
        }
        for key in values {
            value = access::step(context, value, key)?;
        }
        Ok(value)
    }

    fn call(&self, function: &Function, arguments: &[Expression]) -> Resolved {
        let context = self.context(function.name);
        spend(NODE)?;
        let result = match function.body {
            Body::Host => return self.host.call(function.name, &self.evaluate_all(arguments)?),
            Body::Lazy(body) => return body(self, context, arguments),
            Body::Unresolved(body) => return body(context, self.evaluate_all(arguments)?),
            Body::Known(body, shape) => Value::compute(self.inputs(arguments)?, move |arguments| {
                let call = Call { context, arguments };
                if call.is_known() { body(&call) } else { Ok(call.unknown(shape)) }
            }),
            Body::Settled(body) => {
                Value::compute(self.inputs(arguments)?, move |arguments| body(&Call { context, arguments }))
            }
            Body::Shallow(body) => Value::defer(self.inputs(arguments)?, move |arguments, world| {
                let arguments = &arguments.iter().map(|value| world.resolve(value)).collect::<Resolved<Vec<_>>>()?;
                let secrets: Vec<Value> = arguments.iter().filter(|it| it.is_secret()).cloned().collect();
                Ok(body(&Call { context, arguments }, world)?.computed_from(&secrets))
            }),
        }?;
        let made = result.items().len() + result.members().len();
        spend(work_to_read(&result).saturating_add(ITEM.saturating_mul(made as u32)))?;
        Ok(result)
    }
}

/// The value, unless it is over the limits on what is computed.
pub fn within_limits(value: Value) -> Resolved {
    Ok(Value::defer(Vec::new(), move |_, _| Ok(value.clone()))?)
}

/// Whether a path starts `resourceGroup().tags[…]` or `subscription().tags[…]`.
fn reads_scope_tag(parts: &[Expression]) -> bool {
    let [Expression { node: Node::HostCall(function, _), .. }, key, _, ..] = parts else { return false };
    matches!(&**function, "resourceGroup" | "subscription")
        && key.constant().and_then(Value::as_str).is_some_and(|key| key.eq_ignore_ascii_case("tags"))
}
