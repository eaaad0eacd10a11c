//! The `Conditions` section, the functions that it is built from, and `Fn::If`.

use std::cell::RefCell;
use std::rc::Rc;

use bylaw_model::ids::UnknownId;
use bylaw_model::maps::HashMap;
use bylaw_model::value::{Kind, Member, Shape, Unknown, Value};

use super::intrinsics::{Outcome, as_call, usage};
use super::loops::{Entry, Scope};
use super::template::Template;
use crate::codes;
use crate::common::values::{derived, quoted, stringified};

#[derive(Default)]
pub struct Conditions {
    declared: HashMap<Rc<str>, Entry>,
    /// Set when there may be conditions that cannot be seen.
    hidden: Option<Rc<Unknown>>,
    /// None while a condition is being evaluated.
    results: RefCell<HashMap<Rc<str>, Option<Value>>>,
}

/// Whether every test comes out as `wanted`.
fn all_are(wanted: bool, mut tests: Vec<Value>) -> Outcome {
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

pub fn all(tests: Vec<Value>) -> Outcome {
    all_are(true, tests)
}

pub fn none(tests: Vec<Value>) -> Outcome {
    all_are(false, tests)
}

pub fn equals(left: Value, right: Value) -> Outcome {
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
        let trusted = entries.list.into_iter().filter(|_| entries.rewritten_by.is_none());
        let declared = trusted.map(|entry| (entry.member.key.clone(), entry)).collect();
        let hidden = entries.rewritten_by.or(entries.rest);
        self.conditions = Conditions { declared, hidden, results: RefCell::default() };
    }

    /// The boolean of the condition with this name.
    pub fn condition(&self, written: &Value, scope: &Scope) -> Value {
        let name = self.name(written, scope);
        let Some(key) = name.text() else {
            return match name.is_known() {
                true => self.fault(
                    codes::INVALID_CONDITION,
                    written.span,
                    scope,
                    &format!("expected a condition's name, not {}", quoted(&name)),
                ),
                false => Unknown::because("the name of a condition is known only at deployment").into(),
            };
        };
        let results = &self.conditions.results;
        let earlier = results.borrow().get(&*key).cloned();
        match earlier {
            Some(Some(result)) => return result,
            Some(None) => {
                let message = format!("condition {} depends on itself", quoted(&name));
                return self.fault(codes::CIRCULAR_REFERENCE, written.span, &Scope::default(), &message);
            }
            None => results.borrow_mut().insert(Rc::from(&*key), None),
        };
        let result = match (self.conditions.declared.get(&*key), &self.conditions.hidden) {
            (Some(entry), _) => self.test(&entry.member.value, &entry.scope),
            (None, Some(hidden)) => Unknown::because(hidden.cause.clone()).into(),
            (None, None) => {
                let hint = self.budget.hint(&name, self.conditions.declared.keys().map(|key| &**key));
                self.unreadable(
                    codes::UNDECLARED_NAME,
                    written.span,
                    &format!("condition {} is not declared{hint}", quoted(&name)),
                )
                .into()
            }
        };
        results.borrow_mut().insert(Rc::from(&*key), Some(result.clone()));
        result
    }

    /// The boolean of a condition's expression.
    fn test(&self, expression: &Value, scope: &Scope) -> Value {
        self.deeper(expression.span, || {
            let outcome = match (expression.members(), as_call(expression)) {
                ([only], _) if &*only.key == "Condition" => Ok(self.condition(&only.value, scope)),
                (_, Some(call)) if matches!(&*call.key, "Fn::And" | "Fn::Or" | "Fn::Not" | "Fn::Equals") => {
                    self.logic(call, scope)
                }
                _ => match self.evaluate(expression, scope) {
                    value if !value.is_known() || matches!(value.text().as_deref(), Some("true" | "false")) => {
                        equals(value, true.into())
                    }
                    value => Err(format!("expected a condition such as `Fn::Equals`, not {}", quoted(&value)).into()),
                },
            };
            outcome.unwrap_or_else(|message| self.fault(codes::INVALID_CONDITION, expression.span, scope, &message))
        })
    }

    /// `Fn::And`, `Fn::Or`, `Fn::Not` or `Fn::Equals`.
    pub fn logic(&self, call: &Member, scope: &Scope) -> Outcome {
        let tests = || call.value.items().iter().map(|operand| self.test(operand, scope)).collect();
        match (&*call.key, call.value.items()) {
            ("Fn::Equals", [left, right]) => equals(self.evaluate(left, scope), self.evaluate(right, scope)),
            ("Fn::Not", [_]) => none(tests()),
            ("Fn::And", [_, ..]) => all(tests()),
            ("Fn::Or", [_, ..]) => none(vec![none(tests())?]),
            (function, _) => Err(usage(function)),
        }
    }

    pub fn branch(&self, name: &Value, then: &Value, otherwise: &Value, scope: &Scope) -> Outcome {
        let test = self.condition(name.get("Condition").unwrap_or(name), scope);
        if let Kind::Bool(holds) = test.kind {
            return Ok(self.evaluate(if holds { then } else { otherwise }, scope));
        }
        let scope = scope.undecided_if(true);
        Value::branch(test, self.evaluate(then, &scope), self.evaluate(otherwise, &scope))
    }
}
