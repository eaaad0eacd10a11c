//! The result types of questions about access, as `bylaw iam` and the `Access` class return them.

use std::collections::BTreeSet;
use std::rc::Rc;

use bylaw_iam::{Binding, BindingCondition, Cloud, Decision, Effect, name_of};
use bylaw_model::value::Value;
use bylaw_syntax::{Files, Location};
use serde::Serialize;

use crate::Problem;

/// One principal on one target. A part that is not known is written as `${name}`.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Binding"))]
pub struct ListedBinding {
    pub cloud: Cloud,
    pub effect: Effect,
    pub principal: Rc<str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub role: Option<Rc<str>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub actions: Vec<Rc<str>>,
    pub target: Rc<str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub condition: Option<BindingCondition>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub except_principals: Vec<Rc<str>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub except_actions: Vec<Rc<str>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub except_targets: Vec<Rc<str>>,
    /// Why the binding may not be deployed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub conditional: Option<Rc<str>>,
    pub location: Location,
}

impl ListedBinding {
    pub fn new(binding: &Binding, files: &Files) -> Self {
        let names = |values: &[Value]| values.iter().map(name_of).collect();
        Self {
            cloud: binding.cloud,
            effect: binding.effect,
            principal: name_of(&binding.principal),
            role: if binding.role.is_nothing() { None } else { Some(name_of(&binding.role)) },
            actions: names(&binding.actions),
            target: name_of(&binding.target),
            condition: binding.condition.clone(),
            except_principals: names(&binding.except_principals),
            except_actions: names(&binding.except_actions),
            except_targets: names(&binding.except_targets),
            conditional: binding.uncertainty(),
            location: files.locate(binding.span),
        }
    }

    pub fn denies(&self) -> bool {
        self.effect == Effect::Deny
    }
}

/// Whether a principal has some access, and the bindings that decide it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct AccessAnswer {
    pub decision: Decision,
    pub by: Vec<ListedBinding>,
    /// Each missing fact and how to supply it, or each condition that remains.
    pub needs: Vec<String>,
}

/// A principal that has, or may have, some access.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Holder {
    pub principal: Rc<str>,
    #[serde(flatten)]
    pub answer: AccessAnswer,
}

/// Access that one version has and the other lacks.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct AccessChange {
    pub cloud: Cloud,
    pub principal: Rc<str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub role: Option<Rc<str>>,
    /// With a role whose actions are known, those of them that changed hands.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub actions: BTreeSet<Rc<str>>,
    pub target: Rc<str>,
    /// False where a condition changed or a fact is missing, so that access is only possibly wider or narrower.
    pub certain: bool,
    pub before: Decision,
    pub after: Decision,
    /// What grants it in the version that has it, and what denies it in the other.
    pub by: Vec<ListedBinding>,
    pub needs: Vec<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct AccessDiff {
    pub gained: Vec<AccessChange>,
    pub lost: Vec<AccessChange>,
    /// Parts of the input that were not read and may widen access: new, changed, or removed with a possible deny.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unread: Vec<Problem>,
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum AccessReport {
    Bindings(Vec<ListedBinding>),
    Answer(AccessAnswer),
    Holders(Vec<Holder>),
    Diff(AccessDiff),
}
