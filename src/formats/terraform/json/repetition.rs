//! Going over a collection that may wait on a choice.

use hcl_edit::expr::{Expression, TraversalOperator};
use hcl_edit::parser::parse_template;
use hcl_edit::template::Element;

use super::Module;
use crate::formats::terraform::text_of;
use crate::formats::values::{derived, or_unknown};
use crate::order::Order;
use crate::value::{Interrupt, Kind, Shape, Value, World};

/// Each value that a choice may resolve to. None if they are too many, or one of them fails.
pub fn alternatives(value: &Value) -> Option<Vec<Value>> {
    const MOST_STEPS: usize = 64;
    fn explore(value: &Value, world: &World, steps: &mut usize, found: &mut Vec<Value>) -> Option<()> {
        *steps = steps.checked_sub(1)?;
        match world.resolve(value) {
            Ok(resolved) if found.contains(&resolved) => {}
            Ok(resolved) => found.push(resolved),
            Err(Interrupt::Split(question)) => {
                for answer in &question.answers {
                    world.assume(&question.unknown, answer);
                    explore(value, world, steps, found)?;
                    world.retract();
                }
            }
            Err(_) => return None,
        }
        Some(())
    }
    let mut found = Vec::new();
    explore(value, &World::default(), &mut { MOST_STEPS }, &mut found).map(|()| found)
}

/// The result that is paired with whichever alternative a value resolves to.
pub fn select(value: &Value, alternatives: &[Value], results: Vec<Value>) -> Value {
    if let [only] = results.as_slice() {
        return only.clone();
    }
    let alternatives = alternatives.to_vec();
    or_unknown(Value::defer([vec![value.clone()], results].concat(), move |inputs, world| {
        let Some((value, results)) = inputs.split_first() else { return Ok(Value::ABSENT) };
        let resolved = world.resolve(value)?;
        let result = alternatives.iter().position(|it| *it == resolved).and_then(|position| results.get(position));
        Ok(result.cloned().unwrap_or_else(|| derived("for", &[resolved], Shape::Any)))
    }))
}

/// A function of a value that may be a choice. Unlike a deferred one, it may read the module.
pub fn across(value: &Value, function: impl Fn(&Value) -> Value) -> Value {
    let alternatives = alternatives(value).unwrap_or_else(|| vec![value.sketch()]);
    select(value, &alternatives, alternatives.iter().map(function).collect())
}

/// The keys and values of a resolved collection in Terraform's order. None unless all its keys are known.
pub fn entries(collection: &Value, is_set: bool) -> Option<Vec<(Value, Value)>> {
    match &collection.kind {
        Kind::Array(items) if is_set => Some(items.iter().map(|item| (item.clone(), item.clone())).collect()),
        Kind::Array(items) => Some((0usize..).map(Value::from).zip(items.iter().cloned()).collect()),
        Kind::Object(object) if object.rest.is_none() => {
            let mut members: Vec<_> = object.iter().collect();
            members.order_by(|a, b| a.key.cmp(&b.key));
            let key = |key: &str| Value::from(key).secret_if(collection.is_secret());
            Some(members.iter().map(|member| (key(&member.key), member.value.clone())).collect())
        }
        _ => None,
    }
}

impl Module<'_> {
    /// A set is held as a list, so only its expression tells that its members are their own keys.
    pub(super) fn is_set(&self, expression: &Expression, depth: usize) -> bool {
        match expression {
            Expression::Parenthesis(inner) => self.is_set(inner.inner(), depth),
            Expression::Conditional(it) => self.is_set(&it.true_expr, depth) || self.is_set(&it.false_expr, depth),
            Expression::FuncCall(call) => {
                matches!(call.name.name.as_str(), "toset" | "setunion" | "setintersection" | "setsubtract")
            }
            Expression::Traversal(traversal) => match (&traversal.expr, traversal.operators.as_slice()) {
                (Expression::Variable(root), [only]) => {
                    let TraversalOperator::GetAttr(name) = only.value() else { return false };
                    self.declarations.get(&format!("{}.{}", root.as_str(), name.as_str())).is_some_and(|it| {
                        match it.section {
                            "variable" => {
                                text_of(&it.body, "type").is_some_and(|name| name.trim_start().starts_with("set"))
                            }
                            _ => self.is_written_set(&it.body, depth + 1),
                        }
                    })
                }
                _ => false,
            },
            _ => false,
        }
    }

    pub(super) fn is_written_set(&self, written: &Value, depth: usize) -> bool {
        let is_affordable = |_: &&str| depth < crate::limits::EMBEDDING && self.spend(written.span, 0, written.size());
        let Some(Ok(template)) = written.as_str().filter(is_affordable).map(parse_template) else { return false };
        matches!(template.as_single_element(), Some(Element::Interpolation(only)) if self.is_set(&only.expr, depth))
    }
}
