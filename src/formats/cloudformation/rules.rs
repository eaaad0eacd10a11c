//! The `Rules` section, as far as it can be evaluated without the account.

use bylaw_model::resource::Resource;
use bylaw_model::value::{Assertion, Assertions, Shape, Value};

use super::conditions::{all, equals, none};
use super::intrinsics::as_call;
use super::parameters::Arguments;
use super::template::Template;
use crate::common::values::{derived, stringified};

fn any(tests: Vec<Value>) -> Option<Value> {
    none(vec![none(tests).ok()?]).ok()
}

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
    pub fn add_assertions(&self, root: &Value, deployments: &mut [Vec<Resource>]) {
        let mut tests = self.tests_of_passed_values(root);
        for rule in root.get("Rules").map(Value::members).unwrap_or_default() {
            let condition = rule.value.get("RuleCondition").map_or(Some(true.into()), |it| self.rule_test(it));
            let Some(condition) = condition else { continue };
            for assertion in rule.value.get("Assertions").map(Value::items).unwrap_or_default() {
                let test = assertion.get("Assert").and_then(|it| self.rule_test(it));
                tests.extend(test.and_then(|test| implies(condition.clone(), test)));
            }
        }
        let tests = tests.into_iter().filter_map(|test| implies(self.stack.exists.clone(), test));
        let mut assertions: Vec<Assertion> = tests.filter_map(Assertion::new).collect();
        // A nested stack that refuses its parameters fails the whole deployment.
        let mut nested: Option<&Assertions> = None;
        for resource in deployments.iter().flatten() {
            if !resource.assertions.is_empty()
                && nested.is_none_or(|last| !std::rc::Rc::ptr_eq(last, &resource.assertions))
            {
                assertions.extend(resource.assertions.iter().cloned());
                nested = Some(&resource.assertions);
            }
        }
        let assertions = Assertions::from(assertions);
        deployments.iter_mut().flatten().for_each(|resource| resource.set_assertions(&assertions));
    }

    /// What a parent passes must be among a parameter's `AllowedValues`.
    fn tests_of_passed_values(&self, root: &Value) -> Vec<Value> {
        let mut tests = Vec::new();
        if matches!(self.stack.arguments, Arguments::OfRun) {
            return tests;
        }
        for parameter in root.get("Parameters").map(Value::members).unwrap_or_default() {
            let is_list = parameter.value.get("Type").and_then(Value::as_str).is_some_and(|name| name.contains("List"));
            let value = self.parameters.get(&parameter.key);
            if let Some((value, allowed)) = value.zip(parameter.value.get("AllowedValues")) {
                let values = if is_list { value.clone() } else { vec![value.clone()].into() };
                tests.extend(each_is_among(values, allowed.clone().secret_if(value.is_secret())));
            }
        }
        tests
    }

    /// None for a test that reads the account, as `Fn::ValueOf` does.
    fn rule_test(&self, expression: &Value) -> Option<Value> {
        let call = as_call(expression)?;
        let tests = || call.value.items().iter().map(|operand| self.rule_test(operand)).collect::<Option<Vec<_>>>();
        let operands = || match call.value.items() {
            [first, second] => self.rule_operand(first).zip(self.rule_operand(second)),
            _ => None,
        };
        match &*call.key {
            "Fn::And" => all(tests()?).ok(),
            "Fn::Or" => any(tests()?),
            "Fn::Not" => none(tests()?).ok(),
            "Fn::Equals" => operands().and_then(|(left, right)| equals(left, right).ok()),
            "Fn::Contains" => operands().and_then(|(list, item)| each_is_among(vec![item].into(), list)),
            "Fn::EachMemberEquals" => operands().and_then(|(list, item)| each_is_among(list, vec![item].into())),
            "Fn::EachMemberIn" => operands().and_then(|(list, allowed)| each_is_among(list, allowed)),
            _ => None,
        }
    }

    fn rule_operand(&self, written: &Value) -> Option<Value> {
        if let Some(items) = written.as_array() {
            return items.iter().map(|item| self.rule_operand(item)).collect();
        }
        let Some(name) = written.get("Ref") else { return written.text().map(|_| stringified(written)) };
        let name = name.as_str()?;
        match self.parameters.get(name) {
            Some(value) => Some(value.clone()),
            None if matches!(self.stack.arguments, Arguments::OfRun) => self.pseudo_parameter(name),
            None => None,
        }
    }
}
