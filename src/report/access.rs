//! The answers about access.

use std::collections::BTreeSet;
use std::rc::Rc;

use bylaw_iam::{Binding, BindingCondition, Cloud, Decision, Grant, name_of};
use bylaw_model::value::Value;
use bylaw_syntax::{Files, Location};
use serde::Serialize;

use crate::Problem;

/// A binding as reports give it.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Citation {
    pub cloud: Cloud,
    pub effect: Grant,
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
    /// Why it may not be deployed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub conditional: Option<Rc<str>>,
    pub location: Location,
}

impl Citation {
    pub fn new(binding: &Binding, files: &Files) -> Self {
        let names = |values: &[Value]| values.iter().map(name_of).collect();
        Self {
            cloud: binding.cloud,
            effect: binding.effect,
            principal: name_of(&binding.principal),
            role: Some(&binding.role).filter(|role| !role.is_nothing()).map(name_of),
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
        self.effect == Grant::Deny
    }
}

#[derive(Debug, Serialize)]
pub struct Explained {
    pub decision: Decision,
    pub by: Vec<Citation>,
    pub needs: Vec<String>,
}

#[derive(Debug, Serialize)]
pub struct Holder {
    pub principal: Rc<str>,
    #[serde(flatten)]
    pub answer: Explained,
}

#[derive(Debug, Serialize)]
pub struct AccessChange {
    pub cloud: Cloud,
    pub principal: Rc<str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub role: Option<Rc<str>>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub actions: BTreeSet<Rc<str>>,
    pub target: Rc<str>,
    pub certain: bool,
    pub before: Decision,
    pub after: Decision,
    /// What grants it in the version that has it, and what denies it in the other.
    pub by: Vec<Citation>,
    pub needs: Vec<String>,
}

#[derive(Debug, Serialize)]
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
    Bindings(Vec<Citation>),
    Answer(Explained),
    Holders(Vec<Holder>),
    Diff(AccessDiff),
}
