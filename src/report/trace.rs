//! A trace in words, with its secrets masked.

use std::rc::Rc;

use bylaw_eval::trace::{Kind, Node, Sight, Truth};
use bylaw_model::value::{Answer, Span, Unknown, Value};
use bylaw_policy::{Operator, Test};
use bylaw_syntax::{Files, Location};
use serde::Serialize;

use crate::render::wording;

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Trace {
    pub kind: &'static str,
    pub truth: &'static str,
    pub text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub field: Option<Rc<str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub operator: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expected: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub actual: Option<Value>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub seen: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub location: Option<Location>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule_location: Option<Location>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub skipped: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub children: Vec<Trace>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub omitted: Option<usize>,
}

impl Trace {
    /// Hides what `written` was asked about, even by a condition that is no reason.
    pub fn hide_written(node: &Node, files: &Files) {
        if asks_written(node) {
            for sight in [node].into_iter().chain(&node.children).map(|it| &it.subject) {
                let read = sight.inputs.as_ref().unwrap_or(&sight.values);
                read.iter().filter(|value| value.text().is_some()).for_each(|value| files.hide(value));
            }
        }
        node.children.iter().for_each(|child| Self::hide_written(child, files));
    }

    /// `conceal` is set under a count whose members are computed from a secret.
    pub fn new(mut node: Node, files: &Files, policy_files: Option<&Files>, conceal: bool) -> Self {
        if asks_written(&node) {
            // A value that is written nowhere cannot be hidden by its place.
            for sight in [&mut node.subject].into_iter().chain(node.children.iter_mut().map(|it| &mut it.subject)) {
                sight.values.iter_mut().for_each(|value| *value = value.clone().secret_if(value.text().is_some()));
            }
        }
        let conceal_subject = mask(&mut node.subject, files, conceal);
        let conceal_operand = mask(&mut node.operand, files, conceal);
        let (actual, value_seen) = match node.total {
            Some((least, most)) => total(least, most),
            None => (one_value(&node.subject), in_words(&node.subject)),
        };
        let seen = match node.remark.as_deref().filter(|_| !conceal_subject && !conceal_operand) {
            Some(remark) if !value_seen.is_empty() => format!("{value_seen}: {remark}"),
            Some(remark) => remark.to_owned(),
            None => value_seen,
        };
        let text = match node.operator {
            Some(operator) => format!("{} {} {}", node.label, operator.name(), in_words(&node.operand)),
            None => format!("{}{}", node.label, assumptions(&node.when)),
        };
        let locate = |files: &Files, span: Span| Some(files.locate(span)).filter(|it| !it.file.is_empty());
        let conceal = conceal || (conceal_subject && node.kind == Kind::Count);
        let mut children = Vec::new();
        for child in node.children {
            children.push(Self::new(child, files, policy_files, conceal));
        }
        Self {
            kind: kind_name(node.kind),
            truth: truth_name(node.truth),
            text: text.trim_end().to_owned(),
            field: node.operator.map(|_| node.label),
            operator: node.operator.map(Operator::name),
            expected: one_value(&node.operand),
            actual,
            seen,
            location: locate(files, node.subject.span),
            rule_location: policy_files.and_then(|files| locate(files, node.rule_span)),
            skipped: node.skipped,
            children,
            omitted: Some(node.omitted).filter(|omitted| *omitted > 0),
        }
    }
}

fn asks_written(node: &Node) -> bool {
    node.kind == Kind::Condition && node.operator.is_some_and(|operator| operator.test == Test::Written)
}

/// Returns whether the values are computed from a hidden one, and so are masked whole.
fn mask(sight: &mut Sight, files: &Files, conceal: bool) -> bool {
    let is_derived = match &sight.inputs {
        Some(inputs) => inputs.iter().any(|input| conceal || files.mask_hidden(input).is_some()),
        None => conceal,
    };
    for value in &mut sight.values {
        let masked = if sight.inputs.is_none() { files.mask_hidden(value) } else { None };
        *value = masked.unwrap_or_else(|| value.clone()).secret_if(is_derived && !value.is_nothing());
    }
    is_derived
}

fn one_value(sight: &Sight) -> Option<Value> {
    let first = sight.values.first()?;
    if sight.is_partial || sight.values.iter().any(|value| value != first) {
        let cause = sight.depends_on.first().map_or("it depends on the deployment".into(), |it| it.cause.clone());
        return Some(Unknown::because(cause).into());
    }
    Some(first.clone().secret_if(sight.values.iter().any(Value::is_secret)))
}

fn in_words(sight: &Sight) -> String {
    const MOST: usize = 4;
    let mut words: Vec<String> = Vec::new();
    for word in sight.values.iter().map(wording::found) {
        if !words.contains(&word) {
            words.push(word);
        }
    }
    if words.len() > MOST || (sight.is_partial && !words.is_empty()) {
        words.truncate(MOST);
        words.push("another value".into());
    }
    let names: Vec<String> = sight.depends_on.iter().take(MOST).map(|unknown| name_of(unknown)).collect();
    let depending = if words.len() > 1 { format!(", depending on {}", names.join(" and ")) } else { String::new() };
    words.join(" or ") + &depending
}

fn total(least: i64, most: i64) -> (Option<Value>, String) {
    let words = match most {
        _ if least == most => return (Some(least.into()), least.to_string()),
        i64::MAX => format!("{least} or more"),
        _ => format!("{least} to {most}"),
    };
    (Some(Unknown::because(format!("the count is {words}")).into()), words)
}

fn name_of(unknown: &Unknown) -> String {
    match &*unknown.label {
        "?" => "what is not known".into(),
        label => label.into(),
    }
}

fn assumptions(facts: &[(Rc<Unknown>, Answer)]) -> String {
    let mut words = String::new();
    for (unknown, answer) in facts {
        let (verb, value) = match answer {
            Answer::Is(value) => ("is", value),
            Answer::IsNot(value) => ("is not", value),
            Answer::Open => continue,
        };
        let value = value.clone().secret_if(unknown.setting.as_ref().is_some_and(|setting| setting.secret));
        let joint = if words.is_empty() { "when" } else { "and" };
        words += &format!(" {joint} {} {verb} {}", name_of(unknown), wording::brief(&value));
    }
    words
}

fn kind_name(kind: Kind) -> &'static str {
    match kind {
        Kind::AllOf => "allOf",
        Kind::AnyOf => "anyOf",
        Kind::Not => "not",
        Kind::Condition => "condition",
        Kind::Count => "count",
        Kind::Member => "member",
        Kind::Related => "related",
    }
}

fn truth_name(truth: Truth) -> &'static str {
    match truth {
        Truth::True => "true",
        Truth::False => "false",
        Truth::Unknown => "unknown",
        Truth::Error => "error",
    }
}
