//! Reads a variable's `type` constraint, and converts values to it.

use bylaw_model::value::{Member, Object, Value};
use hcl_edit::expr::{Expression, ObjectKey};

use super::types::{self, Type};
use super::{Module, Scope};
use crate::common::values::or_unknown;

/// The name of a type, and what is in its brackets.
fn parts(constraint: &Expression) -> (&str, Option<&Expression>) {
    match constraint {
        Expression::Variable(name) => (name.as_str(), None),
        Expression::FuncCall(call) => (call.name.name.as_str(), call.args.get(0)),
        _ => ("any", None),
    }
}

fn attributes(object: &hcl_edit::expr::Object) -> impl Iterator<Item = (&str, &Expression)> {
    object.iter().filter_map(|(key, value)| match key {
        ObjectKey::Ident(name) => Some((name.as_str(), value.expr())),
        ObjectKey::Expression(name) => Some((name.as_str()?, value.expr())),
    })
}

pub fn type_of(constraint: &Expression) -> Type {
    let member = |inner: Option<&Expression>| Box::new(inner.map_or(Type::Any, type_of));
    match parts(constraint) {
        ("string", _) => Type::String,
        ("number", _) => Type::Number,
        ("bool", _) => Type::Bool,
        ("list", inner) => Type::List(member(inner)),
        ("set", inner) => Type::Set(member(inner)),
        ("map", inner) => Type::Map(member(inner)),
        ("optional", inner) => *member(inner),
        ("tuple", Some(Expression::Array(items))) => Type::Tuple(items.iter().map(type_of).collect()),
        ("object", Some(Expression::Object(object))) => {
            Type::Object(attributes(object).map(|(name, inner)| (name.into(), type_of(inner))).collect())
        }
        _ => Type::Any,
    }
}

impl Module<'_> {
    /// The value converted to a type, with the defaults of its optional attributes.
    pub(super) fn conformed(&self, value: &Value, constraint: &Expression, scope: &Scope) -> Value {
        let value = self.with_defaults(value, constraint, scope);
        types::convert(&value, &type_of(constraint)).unwrap_or_else(|| types::uncertain(&value))
    }

    fn with_defaults(&self, value: &Value, constraint: &Expression, scope: &Scope) -> Value {
        match parts(constraint) {
            ("optional", Some(inner)) => match constraint.as_func_call().and_then(|call| call.args.get(1)) {
                Some(default) if value.is_nothing() => {
                    self.with_defaults(&or_unknown(self.evaluate(default, scope)), inner, scope)
                }
                _ => self.with_defaults(value, inner, scope),
            },
            ("list" | "set" | "map", Some(inner)) => value.map_children(|item| self.with_defaults(item, inner, scope)),
            ("tuple", Some(Expression::Array(items))) => {
                let mut constraints = items.iter();
                value.map_children(|item| match constraints.next() {
                    Some(inner) => self.with_defaults(item, inner, scope),
                    None => item.clone(),
                })
            }
            ("object", Some(Expression::Object(object))) if value.as_object().is_some() => {
                let member = |(name, inner)| {
                    Member::new(name, self.with_defaults(value.get(name).unwrap_or(&Value::null()), inner, scope))
                };
                Object::new(attributes(object).map(member).collect()).into()
            }
            _ => value.clone(),
        }
    }
}
