//! Walks an expression, and gives each function its arguments in the form that it asks for.

use std::cell::{Cell, RefCell};

use super::call::{Call, Context};
use super::functions::{access, objects};
use super::table::{Body, Function};
use super::{Dialect, Expression, Host, Node};
use crate::value::{Interrupt, Resolved, Value};

const LAMBDA_STEPS: u32 = 1_000_000;
/// Inside a lambda, a result of this many bytes costs as much as one iteration.
const BYTES_A_STEP: u32 = 4096;

thread_local! {
    /// Shared with the evaluations that the host starts from inside this one, as for a user function.
    static STEPS_LEFT: Cell<Option<u32>> = const { Cell::new(None) };
}

pub fn run(expression: &Expression, host: &dyn Host) -> Resolved {
    let outermost = STEPS_LEFT.get().is_none();
    if outermost {
        STEPS_LEFT.set(Some(LAMBDA_STEPS));
    }
    let result = Evaluator { host, dialect: expression.dialect, variables: RefCell::default() }.evaluate(expression);
    if outermost {
        STEPS_LEFT.set(None);
    }
    result
}

pub fn spend(steps: u32) -> Resolved<()> {
    let left = STEPS_LEFT.get().unwrap_or_default().checked_sub(steps);
    STEPS_LEFT.set(Some(left.unwrap_or_default()));
    left.map(drop).ok_or_else(|| Interrupt::failed(format!("lambdas take more than the limit of {LAMBDA_STEPS} steps")))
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
            Node::Array(items) => bounded(self.evaluate_all(items)?.into()),
            Node::Object(parts) => self.object(parts),
            Node::Call(function, arguments) => self.call(function, arguments),
            Node::HostCall(function, arguments) => self.host.call(function, &self.evaluate_all(arguments)?),
            Node::Path(parts) => self.path(parts),
        };
        Ok(value?.or_at(expression.span))
    }

    fn evaluate_all(&self, expressions: &[Expression]) -> Resolved<Vec<Value>> {
        let mut values = Vec::with_capacity(expressions.len());
        for expression in expressions {
            values.push(self.evaluate(expression)?);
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

    fn context(&self, name: &'static str) -> Context {
        Context { name, dialect: self.dialect, loose_scalars: self.host.loose_scalars() }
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
        let mut values = self.evaluate_all(parts)?.into_iter();
        let mut value = values.next().unwrap_or_default();
        if self.dialect == Dialect::Policy && reads_scope_tag(parts) {
            value = access::scope_tag(context, value, values.nth(1).unwrap_or_default())?;
        }
        values.try_fold(value, |value, key| access::step(context, value, key))
    }

    fn call(&self, function: &Function, arguments: &[Expression]) -> Resolved {
        let context = self.context(function.name);
        let result = match function.body {
            Body::Host => return self.host.call(function.name, &self.evaluate_all(arguments)?),
            Body::Lazy(body) => return body(self, context, arguments),
            Body::Unresolved(body) => return body(context, self.evaluate_all(arguments)?),
            Body::Known(body, shape) => Value::compute(self.evaluate_all(arguments)?, move |arguments| {
                let call = Call { context, arguments };
                if call.is_known() { body(&call) } else { Ok(call.unknown(shape)) }
            }),
            Body::Settled(body) => {
                Value::compute(self.evaluate_all(arguments)?, move |arguments| body(&Call { context, arguments }))
            }
            Body::Shallow(body) => Value::defer(self.evaluate_all(arguments)?, move |arguments, world| {
                let arguments = &arguments.iter().map(|value| world.resolve(value)).collect::<Resolved<Vec<_>>>()?;
                Ok(body(&Call { context, arguments }, world)?.secret_if(arguments.iter().any(Value::is_secret)))
            }),
        }?;
        if !self.variables.borrow().is_empty() {
            spend(result.size() / BYTES_A_STEP)?;
        }
        Ok(result)
    }
}

/// The value, unless it is over the limits on what is computed.
pub fn bounded(value: Value) -> Resolved {
    Ok(Value::defer(Vec::new(), move |_, _| Ok(value.clone()))?)
}

/// Whether a path starts `resourceGroup().tags[…]` or `subscription().tags[…]`.
fn reads_scope_tag(parts: &[Expression]) -> bool {
    let [Expression { node: Node::HostCall(function, _), .. }, key, _, ..] = parts else { return false };
    matches!(&**function, "resourceGroup" | "subscription")
        && key.constant().and_then(Value::as_str).is_some_and(|key| key.eq_ignore_ascii_case("tags"))
}
