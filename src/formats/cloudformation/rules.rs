//! Turns the `Rules` section into assertions about the parameters. Rules that need the AWS account are skipped.

use bylaw_model::value::{Assertion, Assertions, Shape, Value};

use super::conditions::{all, any, equals, none};
use super::expansion::Expansion;
use super::intrinsics::as_call;
use super::parameters::Arguments;
use super::template::Template;
use crate::common::values::{derived, stringified};

fn implies(condition: Value, test: Value) -> Option<Value> {
    Value::branch(condition, test, true.into()).ok()
}

/// Whether each of the values is one of the allowed ones. Either may be a list that is not known.
fn each_is_among(values: Value, allowed: Value) -> Option<Value> {
    let test = Value::defer(vec![values, allowed], |inputs, world| {
        let [values, allowed] = inputs else { return Ok(Value::ABSENT) };
        let lists = [stringified(&world.settle(values)?), stringified(&world.settle(allowed)?)];
        let [Some(values), Some(allowed)] = lists.each_ref().map(Value::as_array) else {
            return Ok(derived("contains", &lists, Shape::Scalar));
        };
        'values: for value in values {
            for option in allowed {
                if world.equal(value, option)? {
                    continue 'values;
                }
            }
            return Ok(false.into());
        }
        Ok(true.into())
    });
    test.ok()
}

impl Template<'_> {
    /// Adds the template's assertions to its resources and to those of the stacks that it deploys.
    pub fn add_assertions(&self, root: &Value, expansion: &mut Expansion) {
        let mut tests = self.tests_of_passed_values(root);
        for rule in root.get("Rules").map(Value::members).unwrap_or_default() {
            let condition = match rule.value.get("RuleCondition") {
                Some(written) => self.rule_test(written),
                None => Some(true.into()),
            };
            let Some(condition) = condition else { continue };
            for assertion in rule.value.get("Assertions").map(Value::items).unwrap_or_default() {
                let test = assertion.get("Assert").and_then(|it| self.rule_test(it));
                tests.extend(test.and_then(|test| implies(condition.clone(), test)));
            }
        }
        let tests = tests.into_iter().filter_map(|test| implies(self.stack.exists.clone(), test));
        let mut assertions: Vec<Assertion> = tests.filter_map(Assertion::new).collect();
        assertions.append(&mut expansion.assertions);
        let shared = Assertions::from(assertions.as_slice());
        for resource in expansion.resources_mut() {
            resource.set_assertions(&shared);
        }
        expansion.assertions = assertions;
    }

    /// Tests that each value passed by a parent stack is among its parameter's `AllowedValues`.
    fn tests_of_passed_values(&self, root: &Value) -> Vec<Value> {
        let mut tests = Vec::new();
        if matches!(self.stack.arguments, Arguments::FromCaller) {
            return tests;
        }
        for parameter in root.get("Parameters").map(Value::members).unwrap_or_default() {
            let is_list = parameter.value.get("Type").and_then(Value::as_str).is_some_and(|name| name.contains("List"));
            if let Some(value) = self.parameters.get(&parameter.key)
                && let Some(allowed) = parameter.value.get("AllowedValues")
            {
                let values = if is_list { value.clone() } else { vec![value.clone()].into() };
                tests.extend(each_is_among(values, allowed.clone().secret_if(value.is_secret())));
            }
        }
        tests
    }

    /// Evaluates a test in the `Rules` section. None if it reads the account, as `Fn::ValueOf` does.
    fn rule_test(&self, expression: &Value) -> Option<Value> {
        let call = as_call(expression)?;
        let tests = || call.value.items().iter().map(|operand| self.rule_test(operand)).collect::<Option<Vec<_>>>();
        let operand = |written| self.rule_operand(written);
        match (&*call.key, call.value.items()) {
            ("Fn::And", _) => all(tests()?).ok(),
            ("Fn::Or", _) => any(tests()?).ok(),
            ("Fn::Not", _) => none(tests()?).ok(),
            ("Fn::Equals", [left, right]) => equals(operand(left)?, operand(right)?).ok(),
            ("Fn::Contains", [list, item]) => each_is_among(vec![operand(item)?].into(), operand(list)?),
            ("Fn::EachMemberEquals", [list, item]) => each_is_among(operand(list)?, vec![operand(item)?].into()),
            ("Fn::EachMemberIn", [list, allowed]) => each_is_among(operand(list)?, operand(allowed)?),
            _ => None,
        }
    }

    fn rule_operand(&self, written: &Value) -> Option<Value> {
        if let Some(items) = written.as_array() {
            return items.iter().map(|item| self.rule_operand(item)).collect();
        }
        let Some(name) = written.get("Ref") else { return written.scalar_text().map(|_| stringified(written)) };
        let name = name.as_str()?;
        match self.parameters.get(name) {
            Some(value) => Some(value.clone()),
            None if matches!(self.stack.arguments, Arguments::FromCaller) => self.pseudo_parameter(name),
            None => None,
        }
    }
}
