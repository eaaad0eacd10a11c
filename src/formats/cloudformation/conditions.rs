//! Evaluates the `Conditions` section, the functions that it is built from, and `Fn::If`.

use std::cell::RefCell;
use std::rc::Rc;

use bylaw_model::ids::UnknownId;
use bylaw_model::maps::HashMap;
use bylaw_model::value::{Kind, Member, Shape, Unknown, Value};

use super::intrinsics::{Evaluated, as_call, usage};
use super::loops::{Entry, Scope};
use super::template::Template;
use crate::codes;
use crate::common::values::{derived, quoted, stringified};

#[derive(Default)]
pub struct Conditions {
    declared: HashMap<Rc<str>, Entry>,
    /// Set when there may be conditions that cannot be seen.
    hidden: Option<Rc<Unknown>>,
    results: RefCell<HashMap<Rc<str>, Progress>>,
}

#[derive(Clone)]
enum Progress {
    Evaluating,
    Done(Value),
}

/// Whether every test comes out as `wanted`.
fn all_are(wanted: bool, mut tests: Vec<Value>) -> Evaluated {
    if tests.iter().any(|test| test.as_bool() == Some(!wanted)) {
        return Ok(false.into());
    }
    tests.retain(|test| test.as_bool().is_none());
    match tests.as_slice() {
        [] => Ok(true.into()),
        [only] if wanted => Ok(only.clone()),
        _ => Value::defer(tests, move |tests, world| {
            for test in tests {
                if world.decide(test)? != wanted {
                    return Ok(false.into());
                }
            }
            Ok(true.into())
        }),
    }
}

pub fn all(tests: Vec<Value>) -> Evaluated {
    all_are(true, tests)
}

pub fn none(tests: Vec<Value>) -> Evaluated {
    all_are(false, tests)
}

pub fn any(tests: Vec<Value>) -> Evaluated {
    none(vec![none(tests)?])
}

pub fn equals(left: Value, right: Value) -> Evaluated {
    Value::defer(vec![left, right], |inputs, world| {
        let [left, right] = inputs else { return Ok(Value::ABSENT) };
        let sides = [stringified(&world.settle(left)?), stringified(&world.settle(right)?)];
        let holds = match &sides {
            // AWS does not say whether `AWS::NoValue` equals the empty string.
            [nothing, other] | [other, nothing] if nothing.is_absent() && other.as_str() == Some("") => {
                let cause = "CloudFormation may or may not find `AWS::NoValue` equal to an empty string";
                world.decide(&Unknown::new(UnknownId::of("AWS::NoValue is empty"), Shape::Scalar, "?", cause).into())?
            }
            [nothing, other] | [other, nothing] if nothing.is_absent() && !other.is_known() => {
                world.decide(&derived("equals", &sides, Shape::Scalar))?
            }
            [left, right] => world.equal(left, right)?,
        };
        Ok(holds.into())
    })
}

impl Template<'_> {
    pub fn declare_conditions(&mut self, section: &Value, scope: &Scope) {
        let entries = self.entries(section.members(), scope);
        // A macro may rewrite any condition, so none is taken as it is written.
        let trusted = if entries.rewritten_by.is_some() { Vec::new() } else { entries.list };
        let declared = trusted.into_iter().map(|entry| (entry.member.key.clone(), entry)).collect();
        let hidden = entries.rewritten_by.or(entries.rest);
        self.conditions = Conditions { declared, hidden, results: RefCell::default() };
    }

    /// The boolean of the condition with this name.
    pub fn condition(&self, written: &Value, scope: &Scope) -> Value {
        let name = self.name(written, scope);
        let Some(key) = name.scalar_text() else {
            if !name.is_known() {
                return Unknown::because("the name of a condition is known only at deployment").into();
            }
            let message = format!("expected a condition's name, not {}", quoted(&name));
            return self.fault(codes::INVALID_CONDITION, written.span, scope, &message);
        };
        let results = &self.conditions.results;
        let earlier = results.borrow().get(&*key).cloned();
        match earlier {
            Some(Progress::Done(result)) => return result,
            Some(Progress::Evaluating) => {
                let message = format!("condition {} depends on itself", quoted(&name));
                return self.fault(codes::CIRCULAR_REFERENCE, written.span, &Scope::default(), &message);
            }
            None => results.borrow_mut().insert(Rc::from(&*key), Progress::Evaluating),
        };
        let result = match (self.conditions.declared.get(&*key), &self.conditions.hidden) {
            (Some(entry), _) => self.test(&entry.member.value, &entry.scope),
            (None, Some(hidden)) => Unknown::because(hidden.cause.clone()).into(),
            (None, None) => {
                let hint = self.budget.hint(&name, self.conditions.declared.keys().map(|key| &**key));
                self.warn_as_unknown(
                    codes::UNDECLARED_NAME,
                    written.span,
                    &format!("condition {} is not declared{hint}", quoted(&name)),
                )
                .into()
            }
        };
        results.borrow_mut().insert(Rc::from(&*key), Progress::Done(result.clone()));
        result
    }

    /// The boolean of a condition's expression.
    fn test(&self, expression: &Value, scope: &Scope) -> Value {
        self.with_depth_limit(expression.span, || match self.try_test(expression, scope) {
            Ok(test) => test,
            Err(message) => self.fault(codes::INVALID_CONDITION, expression.span, scope, &message),
        })
    }

    fn try_test(&self, expression: &Value, scope: &Scope) -> Evaluated {
        if let [only] = expression.members()
            && &*only.key == "Condition"
        {
            return Ok(self.condition(&only.value, scope));
        }
        if let Some(call) = as_call(expression)
            && matches!(&*call.key, "Fn::And" | "Fn::Or" | "Fn::Not" | "Fn::Equals")
        {
            return self.logic(call, scope);
        }
        let value = self.evaluate(expression, scope);
        if value.is_known() && !matches!(value.scalar_text().as_deref(), Some("true" | "false")) {
            return Err(format!("expected a condition such as `Fn::Equals`, not {}", quoted(&value)).into());
        }
        equals(value, true.into())
    }

    /// `Fn::And`, `Fn::Or`, `Fn::Not` or `Fn::Equals`.
    pub fn logic(&self, call: &Member, scope: &Scope) -> Evaluated {
        let tests = || call.value.items().iter().map(|operand| self.test(operand, scope)).collect();
        match (&*call.key, call.value.items()) {
            ("Fn::Equals", [left, right]) => equals(self.evaluate(left, scope), self.evaluate(right, scope)),
            ("Fn::Not", [_]) => none(tests()),
            ("Fn::And", [_, ..]) => all(tests()),
            ("Fn::Or", [_, ..]) => any(tests()),
            (function, _) => Err(usage(function)),
        }
    }

    /// `Fn::If`.
    pub fn branch(&self, name: &Value, then: &Value, otherwise: &Value, scope: &Scope) -> Evaluated {
        let test = self.condition(name.get("Condition").unwrap_or(name), scope);
        if let Kind::Bool(holds) = test.kind {
            return Ok(self.evaluate(if holds { then } else { otherwise }, scope));
        }
        let scope = scope.lenient();
        Value::branch(test, self.evaluate(then, &scope), self.evaluate(otherwise, &scope))
    }
}
