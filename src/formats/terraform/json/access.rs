//! Evaluates HCL references, attribute access, indexes and splats.

use std::rc::Rc;

use bylaw_model::ids::UnknownId;
use bylaw_model::value::{HostType, Interrupt, Kind, Resolved, Shape, Unknown, Value};
use hcl_edit::Decorated;
use hcl_edit::expr::{Expression, Traversal, TraversalOperator};

use super::collections::sequence_like;
use super::expressions::defer_error;
use super::repetition::map_alternatives;
use super::unknowns::result_of;
use super::{Evaluated, Module, Scope, numbers, types};
use crate::terraform::{addresses, attributes, blocks};

type Operators = [Decorated<TraversalOperator>];

fn attribute_name(operator: &Decorated<TraversalOperator>) -> Option<&str> {
    if let TraversalOperator::GetAttr(name) = operator.value() { Some(name.as_str()) } else { None }
}

impl Module<'_> {
    pub(super) fn traverse(&self, traversal: &Traversal, scope: &Scope) -> Evaluated {
        match &traversal.expr {
            Expression::Variable(root) if scope.get(root.as_str()).is_none() => {
                let labels = if root.as_str() == "data" { 2 } else { 1 };
                let names: Vec<&str> = traversal.operators.iter().take(labels).map_while(attribute_name).collect();
                let value = self.value_of(&format!("{}.{}", root.as_str(), names.join(".")));
                self.apply(value, traversal.operators.get(names.len()..).unwrap_or_default(), scope)
            }
            start => self.apply(self.evaluate(start, scope)?, &traversal.operators, scope),
        }
    }

    fn apply(&self, mut value: Value, mut operators: &Operators, scope: &Scope) -> Evaluated {
        while let Some((operator, rest)) = operators.split_first() {
            operators = rest;
            value = match operator.value() {
                TraversalOperator::GetAttr(name) => index(value, name.as_str().into())?,
                TraversalOperator::Index(key) => index(value, self.evaluate(key, scope)?)?,
                TraversalOperator::LegacyIndex(position) => index(value, (*position.value() as i64).into())?,
                splat => {
                    // `.*` takes only the attributes after it, and `[*]` all that follows.
                    let is_full = matches!(splat, TraversalOperator::FullSplat(_));
                    let length = rest.iter().take_while(|it| is_full || attribute_name(it).is_some()).count();
                    let (inner, outer) = rest.split_at(length);
                    operators = outer;
                    self.with_depth_limit(scope.span, || Ok(self.splat(&value, inner, scope)))?
                }
            };
        }
        Ok(value)
    }

    fn splat(&self, list: &Value, operators: &Operators, scope: &Scope) -> Value {
        map_alternatives(list, |list| {
            let is_null_list = list.is_nothing() && matches!(list.host_type, HostType::List | HostType::Set);
            if list.as_unknown().is_some() || is_null_list || !self.spend(scope.span, blocks(list).len(), 0) {
                let mut inputs = vec![list.clone()];
                for operator in operators {
                    inputs.push(match attribute_name(operator) {
                        Some(name) => name.into(),
                        None => Unknown::because("the index is known only after apply").into(),
                    });
                }
                return result_of("splat", &inputs, Shape::Any);
            }
            let members = blocks(list).iter().map(|item| self.apply(item.clone(), operators, scope));
            let is_sequence = list.as_array().is_some() || list.host_type == HostType::Uncertain;
            let sequence =
                |members: Vec<Value>| if is_sequence { sequence_like(list, members) } else { members.into() };
            defer_error(members.collect::<Result<_, _>>().map(sequence))
        })
    }
}

pub fn index(collection: Value, key: Value) -> Evaluated {
    Value::defer(vec![collection, key], |inputs, world| {
        let [collection, key] = inputs else { return Ok(Value::ABSENT) };
        let (collection, key) = (world.resolve(collection)?, world.resolve(key)?);
        Ok(member(&collection, &key)?.secret_if(collection.is_secret() || key.is_secret()))
    })
}

fn member(collection: &Value, key: &Value) -> Resolved {
    let missing = || Interrupt::failed("an expression reads a key or an index that is not there");
    let Some(text) = types::text(key) else {
        if key.is_known() && key.as_number().is_none() {
            return Err(missing());
        }
        return Ok(result_of("index", &[collection.without_choices(), key.clone()], Shape::Any));
    };
    match &collection.kind {
        Kind::Object(object) => match (object.member(&text, false), &object.rest) {
            (Some(member), _) => Ok(member.value.clone()),
            // A lone block, which Terraform holds as a list of one.
            (None, Some(_)) if key.as_int() == Some(0) => Ok(collection.clone()),
            (None, Some(rest)) => Ok(computed(rest, key, &text)),
            (None, None) => Err(missing()),
        },
        Kind::Array(_) if collection.host_type == HostType::Set => Err(missing()),
        Kind::Array(items) => match (numbers::whole(key).and_then(|it| usize::try_from(it).ok()), &***items) {
            (Some(position), _) => items.get(position).cloned().ok_or_else(missing),
            (None, [only]) if only.as_object().is_some_and(|block| block.rest.is_some()) => member(only, key),
            _ => Err(missing()),
        },
        Kind::Unknown(unknown) if unknown.shape < Shape::Scalar => Ok(unknown.inside(key)),
        _ => Err(missing()),
    }
}

/// An attribute that is not written, and that the provider may compute. `rest` stands for all of those.
fn computed(rest: &Rc<Unknown>, key: &Value, name: &str) -> Value {
    let is_instance = match &rest.link {
        Some(link) => link.attribute.is_none(),
        None => rest.label.starts_with("data."),
    };
    if !is_instance || key.is_secret() {
        return rest.inside(key);
    }
    let label = format!("{}.{name}", rest.label);
    let shape =
        if attributes::is_identifier(name) && rest.shape == Shape::Any { Shape::Identifier } else { rest.shape };
    let unknown = Unknown::new(
        UnknownId::of((rest.id, key)),
        shape,
        label.as_str(),
        format!("{label} is known only after apply"),
    );
    let Some(link) = &rest.link else { return unknown.with_candidates(rest.candidates.clone()).into() };
    let others = match name {
        "id" => rest.candidates.clone(),
        _ => attributes::others_named_by(link.stack, addresses::type_of(&link.resource), name),
    };
    unknown.linked(link.stack, link.resource.clone(), Some(name)).with_candidates(others).into()
}
