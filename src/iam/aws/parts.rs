//! The parts of a policy document in a template, where any of them may be a choice.

use bylaw_model::value::{Kind, Shape, Unknown, Value};
use bylaw_syntax::{Files, parse_embedded};

use super::ledger::Named;
use super::pattern::{Syntax, Text, strip_prefix, written};
use super::principal::canonical;
use crate::{Alternative, alternatives};

/// Whether both tests hold.
pub fn both(first: &Value, second: &Value) -> Value {
    match (first.as_bool(), second.as_bool()) {
        (Some(true), _) | (_, Some(false)) => second.clone(),
        (_, Some(true)) | (Some(false), _) => first.clone(),
        _ => Value::branch(first.clone(), second.clone(), false.into()).unwrap_or_else(|e| Unknown::because(e).into()),
    }
}

/// Each item of a list, or the value itself. Lists in lists are flattened, as `Fn::If` can leave them.
pub fn items(value: &Value, when: &Value) -> Vec<Alternative> {
    let spread = |found: Alternative| match found.value.as_array() {
        Some(list) => list.iter().flat_map(|item| items(item, &found.when)).collect(),
        None => vec![Alternative { value: found.value.or_at(value.span), when: found.when }],
    };
    alternatives(value, when).into_iter().flat_map(spread).collect()
}

/// The alternatives of a value with every choice inside it made as well.
pub fn wholes(value: &Value, when: &Value) -> Vec<Alternative> {
    let settled =
        Value::defer(vec![value.clone()], |inputs, world| world.settle(inputs.first().unwrap_or(&Value::ABSENT)));
    alternatives(&settled.unwrap_or_else(|_| value.sketch()), when)
        .into_iter()
        .map(
            |found| {
                if found.value.as_unknown().is_some() { Alternative { value: value.sketch(), ..found } } else { found }
            },
        )
        .collect()
}

pub fn principals(value: &Value, when: &Value) -> Vec<Alternative> {
    let spread = |found: Alternative| match found.value.as_object() {
        Some(kinds) => {
            let rest = kinds.rest.clone().map(|rest| Alternative { value: rest.into(), when: found.when.clone() });
            kinds.iter().flat_map(|kind| items(&kind.value, &found.when)).chain(rest).collect()
        }
        None => vec![found],
    };
    items(value, when).into_iter().flat_map(spread).collect()
}

/// An account is shown as its root, and a principal with nothing unknown but its partition as a known string.
pub fn principal(shown: Value, text: Text) -> Named {
    let length = text.len();
    let text = canonical(text);
    let rewritten = written(&text);
    let is_rewritten = text.len() > length || (!shown.is_known() && rewritten.is_known());
    Named { shown: if is_rewritten { rewritten.at(shown.span).secret_if(shown.is_secret()) } else { shown }, text }
}

/// A document may be JSON in a string.
pub fn documents(value: &Value, when: &Value) -> Vec<Alternative> {
    let parse = |Alternative { value, when }| {
        let is_text = matches!(Value::clone(&value).kind, Kind::Str(_) | Kind::Partial(_));
        let parsed = is_text.then(|| parse_embedded(&value, &Files::default()).ok()?.documents.pop()).flatten();
        Alternative { value: parsed.unwrap_or(value), when }
    };
    alternatives(value, when).into_iter().map(parse).collect()
}

/// A statement that may allow anything. Nothing ties one of its elements to another.
pub fn unknown_statement(unknown: &Value) -> Value {
    let element = |name| {
        let value = unknown.as_unknown().map(|unknown| unknown.aspect(name, Shape::Present)).unwrap_or_default();
        (name, value.at(unknown.span))
    };
    Value::object(["Effect", "Principal", "Action", "Resource"].map(element)).at(unknown.span)
}

/// All that a resource's own policy governs: the resource, and for a bucket its objects.
pub fn whole_of(holder: &Named) -> Vec<Named> {
    let objects = strip_prefix(&holder.text, "arn:aws:s3:::").map(|_| {
        let mut shown = bylaw_model::value::TextBuilder::default();
        let _ = shown.push(&holder.shown);
        shown.push_str("/*");
        Named {
            shown: shown.finish().unwrap_or_default().at(holder.shown.span).secret_if(holder.shown.is_secret()),
            text: [&*holder.text, &Syntax::GLOB.read("/*")].concat(),
        }
    });
    [holder.clone()].into_iter().chain(objects).collect()
}
