//! HCL's operators.

use hcl_edit::expr::{BinaryOperator, UnaryOperator};

use super::Evaluated;
use super::collections::unknown_unless;
use crate::formats::values::or_unknown;
use crate::value::{Kind, Value};

/// Terraform has one kind of number, and writes a whole one with no point.
pub fn number(number: f64) -> Value {
    const EXACT: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;
    if number.fract() == 0.0 && number.abs() < EXACT { (number as i64).into() } else { number.into() }
}

pub fn numeric(value: &Value) -> Option<f64> {
    value.spelt_number()?.as_number()
}

pub fn boolean(value: &Value) -> Option<bool> {
    value.as_bool().or_else(|| value.as_str()?.parse().ok())
}

pub fn branch(test: Value, then: Value, otherwise: Value) -> Value {
    or_unknown(Value::defer(vec![test, then, otherwise], |inputs, world| {
        let [test, then, otherwise] = inputs else { return Ok(Value::ABSENT) };
        let test = world.resolve(test)?;
        let holds = match (boolean(&test), &test.kind) {
            (Some(holds), _) => holds,
            (None, Kind::Partial(_)) => world.equal(&test, &"true".into())?,
            (None, _) => world.decide(&test)?,
        };
        Ok(if holds { then } else { otherwise }.clone().secret_if(test.is_secret()))
    }))
}

pub fn not(test: Value) -> Value {
    branch(test, false.into(), true.into())
}

pub fn equals(left: Value, right: Value) -> Evaluated {
    Value::defer(vec![left, right], |inputs, world| {
        let [left, right] = inputs else { return Ok(Value::ABSENT) };
        let (left, right) = (world.settle(left)?, world.settle(right)?);
        let is_container = |it: &Value| matches!(it.kind, Kind::Array(_) | Kind::Object(_) | Kind::Partial(_));
        let is_apart = (left.is_nothing() && is_container(&right)) || (right.is_nothing() && is_container(&left));
        Ok(Value::from(!is_apart && world.equal(&left, &right)?).computed_from(&[left, right]))
    })
}

pub fn unary(operator: UnaryOperator, operand: Value) -> Value {
    match operator {
        UnaryOperator::Not => not(operand),
        UnaryOperator::Neg => {
            unknown_unless("negative", vec![operand], |inputs| Some(number(-numeric(inputs.first()?)?)))
        }
    }
}

pub fn binary(operator: BinaryOperator, left: Value, right: Value) -> Value {
    let compute: fn(f64, f64) -> Value = match operator {
        BinaryOperator::And => return branch(left, right, false.into()),
        BinaryOperator::Or => return branch(left, true.into(), right),
        BinaryOperator::Eq => return or_unknown(equals(left, right)),
        BinaryOperator::NotEq => return not(or_unknown(equals(left, right))),
        BinaryOperator::Less => |a, b| (a < b).into(),
        BinaryOperator::LessEq => |a, b| (a <= b).into(),
        BinaryOperator::Greater => |a, b| (a > b).into(),
        BinaryOperator::GreaterEq => |a, b| (a >= b).into(),
        BinaryOperator::Plus => |a, b| number(a + b),
        BinaryOperator::Minus => |a, b| number(a - b),
        BinaryOperator::Mul => |a, b| number(a * b),
        BinaryOperator::Div => |a, b| number(a / b),
        BinaryOperator::Mod => |a, b| number(a % b),
    };
    unknown_unless(operator.as_str(), vec![left, right], move |inputs| {
        Some(compute(numeric(inputs.first()?)?, numeric(inputs.last()?)?))
            .filter(|it| it.as_number().is_none_or(f64::is_finite))
    })
}
