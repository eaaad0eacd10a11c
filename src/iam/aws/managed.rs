//! Builds the bindings that rules see for a managed policy that is attached by its ARN: its statements, or unknowns if
//! its document was not supplied.

use std::rc::Rc;

use bylaw_model::value::{Shape, Unknown, Value};

use super::combine::Layer;
use super::exports::Export;
use super::facts::{self, ReadStatement};
use super::pattern::Token;
use super::request::listed;
use crate::{Binding, BindingCondition, Effect, name_of};

pub fn how_to_supply(arn: &Value) -> String {
    format!(
        "the document of `{}`; export it with `aws iam get-policy` and `aws iam get-policy-version`, and pass both with --roles",
        name_of(arn)
    )
}

/// The attachment with unknowns for all that its document would tell.
pub fn without_document(attachment: &Binding, layer: Layer) -> Binding {
    let unknown = Rc::new(Unknown::because(how_to_supply(&attachment.role)));
    let any_role = if layer == Layer::Identity { unknown.aspect("anyRole", Shape::Scalar) } else { false.into() };
    let mut binding = attachment.clone();
    binding.actions = vec![unknown.aspect("actions", Shape::Any)];
    binding.target = unknown.aspect("target", Shape::Scalar).at(attachment.span);
    binding.facts.extend([("ownAccount", false.into()), ("anyRole", any_role)]);
    binding.facts.extend(facts::of_unread_elements(&unknown, layer));
    binding
}

/// A binding for each statement and resource of the document, as an inline policy has. Each keeps the ARN as its role.
pub fn with_document(attachment: &Binding, layer: Layer, export: &Export, account: &[Token]) -> Vec<Binding> {
    let mut bindings = Vec::new();
    let all_written = export.document.get("Statement").map(listed).unwrap_or_default();
    for (written, statement) in all_written.iter().zip(export.statements.iter()) {
        // The document may be far from the attachment, which is the line to change.
        let items = |key| -> Vec<Value> {
            let items = written.get(key).map(listed).unwrap_or_default();
            items.iter().map(|item| item.clone().at(attachment.span)).collect()
        };
        let items_or_star = |key| match items(key) {
            none if none.is_empty() => vec![Value::from("*").at(attachment.span)],
            items => items,
        };
        let block = written.get("Condition").filter(|block| !block.members().is_empty());
        let allows = (statement.effect == Effect::Allow).into();
        let binding = Binding {
            effect: statement.effect,
            actions: items_or_star("Action"),
            except_actions: items("NotAction"),
            except_targets: items("NotResource"),
            condition: block.map(BindingCondition::of_aws_block),
            facts: facts::of(&ReadStatement { statement, layer, allows, has_unread_condition: false }, account),
            ..attachment.clone()
        };
        bindings.extend(items_or_star("Resource").into_iter().map(|target| Binding { target, ..binding.clone() }));
    }
    bindings
}
