//! The result of one policy on one resource.

use std::rc::Rc;

use serde::Serialize;

use crate::eval::{Judgement, Verdict};
use crate::formats::Resource;
use crate::policy::{Definition, Effect, Operator, Rule};
use crate::syntax::{Files, Location};
use crate::value::Value;

#[derive(Debug, Serialize)]
pub struct ResourceName {
    pub name: Rc<str>,
    #[serde(rename = "type")]
    pub type_name: Rc<str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parent: Option<Rc<str>>,
}

impl From<&Resource> for ResourceName {
    fn from(resource: &Resource) -> Self {
        Self { name: resource.label.clone(), type_name: resource.type_name.clone(), parent: resource.parent.clone() }
    }
}

/// A condition that the resource met. What the policy wants is the opposite.
#[derive(Debug, Serialize)]
pub struct Reason {
    pub field: Rc<str>,
    #[serde(serialize_with = "operator_name")]
    pub(super) operator: Operator,
    pub expected: Value,
    pub actual: Value,
    pub location: Location,
}

fn operator_name<S: serde::Serializer>(operator: &Operator, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(operator.name())
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Finding {
    pub policy: Rc<str>,
    pub verdict: Verdict,
    pub effect: &'static str,
    pub blocking: bool,
    pub resource: ResourceName,
    pub location: Location,
    pub message: Rc<str>,
    pub reasons: Vec<Reason>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unknowns: Vec<Rc<str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fails_when: Option<Value>,
    #[serde(skip)]
    pub(super) definition: Rc<Definition>,
}

impl Finding {
    pub(crate) fn new(rule: &Rule, resource: &Resource, judgement: Judgement, files: &Files) -> Self {
        let about = &rule.definition.about;
        let (effect, message) = match judgement.error {
            Some(error) => {
                let message = format!("{}: the rule could not be evaluated, which denies: {error}", about.title());
                (Effect::Deny.name(), message.into())
            }
            None => (rule.effect.as_ref().map_or("unknown", |effect| effect.name()), about.title().clone()),
        };
        let reasons = judgement.notes.into_iter().map(|note| Reason {
            field: note.field,
            operator: note.operator,
            expected: note.operand,
            actual: note.actual,
            location: files.locate(note.span),
        });
        let reasons: Vec<Reason> = reasons.collect();
        let mut unknowns: Vec<Rc<str>> = Vec::new();
        for unknown in judgement.unknowns {
            if !unknowns.contains(&unknown.cause) {
                unknowns.push(unknown.cause.clone());
            }
        }
        Self {
            policy: about.name.clone(),
            verdict: judgement.verdict,
            effect,
            blocking: false,
            resource: resource.into(),
            location: files.locate(resource.span),
            message,
            reasons,
            unknowns,
            fails_when: judgement.fails_when.map(Value::object),
            definition: rule.definition.clone(),
        }
    }
}
