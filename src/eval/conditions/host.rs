//! Implements the functions, such as `field()`, through which an expression in a rule reads its resource.

use std::cell::{Cell, RefCell};

use bylaw_expression::{Expression, Host};
use bylaw_model::value::text::same_ignoring_case;
use bylaw_model::value::{Interrupt, Resolved, Shape, Span, Unknown, Value};
use bylaw_policy::{Field, Step};

use crate::evaluator::Evaluator;
use crate::fields::scope::{CountSource, Scope};
use crate::fields::select::{Found, Route};

impl Evaluator<'_> {
    /// The settled value of an expression, placed at the last thing that it read from the resource.
    pub fn evaluate(&self, expression: &Expression, scope: Scope<'_>) -> Resolved<Found> {
        let host = RuleHost { evaluator: self, scope, last_read: Cell::new(scope.resource.span) };
        let value = match expression.constant() {
            Some(constant) => constant.clone(),
            None if expression.reads_only_parameters() => {
                self.world.settle(&self.rule.evaluate_once(expression, &host)?)?
            }
            None => self.world.settle(&expression.evaluate(&host)?)?,
        };
        Ok(Found { value, span: host.last_read.get() })
    }

    /// Collects the values that an expression reads, so that its result can be masked if one of them is a secret.
    pub fn gather_inputs(&self, expression: &Expression, scope: Scope<'_>, inputs: &RefCell<Vec<Value>>) {
        let host = RuleHost { evaluator: self, scope, last_read: Cell::new(scope.resource.span) };
        let _ = expression.evaluate(&InputGatherer { host, inputs });
    }
}

struct InputGatherer<'a> {
    host: RuleHost<'a>,
    inputs: &'a RefCell<Vec<Value>>,
}

impl Host for InputGatherer<'_> {
    fn call(&self, function: &str, arguments: &[Value]) -> Resolved {
        let value = self.host.call(function, arguments)?;
        if matches!(function, "field" | "current") {
            self.inputs.borrow_mut().push(value.clone());
        }
        Ok(value)
    }

    fn loose_scalars(&self) -> bool {
        self.host.loose_scalars()
    }
}

struct RuleHost<'a> {
    evaluator: &'a Evaluator<'a>,
    scope: Scope<'a>,
    /// The location of the value that the expression last read from the resource.
    last_read: Cell<Span>,
}

impl Host for RuleHost<'_> {
    fn charge_steps(&self, steps: u32, _: Span) {
        self.evaluator.budget.spend_counted(steps);
    }

    fn call(&self, function: &str, arguments: &[Value]) -> Resolved {
        let evaluator = self.evaluator;
        let settled: Vec<Value>;
        let arguments = match arguments {
            [] => arguments,
            [only] if only.is_known() => arguments,
            _ => {
                settled = arguments.iter().map(|value| evaluator.world.settle(value)).collect::<Resolved<_>>()?;
                &settled
            }
        };
        match (function, arguments.first()) {
            ("parameters", _) => evaluator.rule.arguments.call(function, arguments),
            ("field", Some(name)) => match evaluator.field_from(name)? {
                Ok(field) => self.field(&field),
                Err(_) => Ok(Unknown::derived(function, arguments, Shape::Any).into()),
            },
            ("current", name) => self.current(name),
            ("unknown", Some(cause)) => Ok(Unknown::because(cause.as_str().unwrap_or_default()).into()),
            _ => Ok(evaluator.context.caller.for_rule(function, evaluator.rule, evaluator.resource)),
        }
    }

    fn loose_scalars(&self) -> bool {
        self.scope.resource.conventions.loose_scalars
    }
}

impl RuleHost<'_> {
    fn field(&self, field: &Field) -> Resolved {
        let scope = Scope { resource: self.evaluator.resource, ..self.scope };
        let selected = self.read(&self.evaluator.route(field, scope)?, scope)?;
        Ok(if field.is_collection() { as_collection(selected) } else { as_one_value(selected) })
    }

    fn current(&self, name: Option<&Value>) -> Resolved {
        let is_named = |source: CountSource<'_>| match (source, name.and_then(Value::as_str)) {
            (CountSource::Value { name: own }, Some(name)) => same_ignoring_case(own, name),
            _ => name.is_none(),
        };
        if let Some(frame) = self.scope.frames().find(|frame| is_named(frame.source)) {
            self.last_read.set(frame.member.span);
            let value = self.evaluator.world.observe_whole(&frame.member.value)?;
            self.evaluator.recorder.add_inputs([&value]);
            return Ok(value);
        }
        let Some(Ok(field)) = name.map(|name| self.evaluator.field_from(name)).transpose()? else {
            return Err(Interrupt::failed("`current` names no count around it"));
        };
        let route = self.evaluator.route(&field, self.scope)?;
        let selected = self.read(&route, self.scope)?;
        Ok(if route.steps.contains(&Step::Each) { as_collection(selected) } else { as_one_value(selected) })
    }

    /// The settled values that a route selects, without those that are missing.
    fn read(&self, route: &Route<'_>, scope: Scope<'_>) -> Resolved<Vec<Found>> {
        let mut selected = Vec::new();
        self.evaluator.collect(route, scope.resource, &mut selected)?;
        self.last_read.set(selected.first().unwrap_or(&route.from).span);
        for found in &mut selected {
            *found = found.child(&self.evaluator.world.observe_whole(&found.value)?);
        }
        self.evaluator.recorder.add_inputs(selected.iter().map(|found| &found.value));
        selected.retain(|found| !found.value.is_nothing());
        Ok(selected)
    }
}

/// Turns a selection into one value. A missing value becomes an empty string.
fn as_one_value(mut selected: Vec<Found>) -> Value {
    selected.pop().map_or_else(|| "".into(), |found| found.value)
}

fn as_collection(selected: Vec<Found>) -> Value {
    let has_unknown_length = selected.iter().any(Found::stands_for_any_members);
    let values: Vec<Value> = selected.into_iter().map(|found| found.value).collect();
    if !has_unknown_length {
        return values.into();
    }
    let is_secret = values.iter().any(Value::holds_secret);
    Value::from(Unknown::derived("field", &values, Shape::Present)).secret_if(is_secret)
}
