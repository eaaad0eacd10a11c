//! A rule's effect, which is what happens when its `if` is true, and the `details` that configure the effect.

use bylaw_expression::Expression;
use bylaw_model::diagnostic::Result;
use bylaw_model::value::{Span, Value};

use crate::compiler::Compiler;
use crate::{Condition, FieldName, keys};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Disabled,
    Append,
    Modify,
    Deny,
    Audit,
    Manual,
    AuditIfNotExists,
    DeployIfNotExists,
    DenyAction,
    AuditAction,
    /// An effect that a resource provider carries out on its own data.
    DataPlane,
}

const EFFECTS: [(&str, Effect); 14] = [
    ("deny", Effect::Deny),
    ("audit", Effect::Audit),
    ("disabled", Effect::Disabled),
    ("append", Effect::Append),
    ("modify", Effect::Modify),
    ("manual", Effect::Manual),
    ("auditifnotexists", Effect::AuditIfNotExists),
    ("deployifnotexists", Effect::DeployIfNotExists),
    ("denyaction", Effect::DenyAction),
    ("auditaction", Effect::AuditAction),
    ("mutate", Effect::DataPlane),
    ("addtonetworkgroup", Effect::DataPlane),
    ("enforceregopolicy", Effect::DataPlane),
    ("enforcesetting", Effect::DataPlane),
];

pub(crate) const OPERATIONS: [(&str, Action); 3] =
    [("add", Action::Add), ("addOrReplace", Action::AddOrReplace), ("remove", Action::Remove)];
pub const OPERATION_KEYS: &[&str] = &["operation", "field", "value", "condition"];

impl Effect {
    pub fn parse(value: &Value) -> Result<Effect> {
        keys::word(value, &EFFECTS, "effect")
    }

    /// The effect's name in lower case, as reports give it.
    pub fn name(self) -> &'static str {
        EFFECTS.iter().find(|(_, effect)| *effect == self).map_or("", |(name, _)| name)
    }

    pub fn names() -> impl Iterator<Item = &'static str> {
        EFFECTS.iter().map(|(name, _)| *name)
    }

    pub fn changes_request(self) -> bool {
        matches!(self, Effect::Append | Effect::Modify)
    }

    pub fn checks_existence(self) -> bool {
        matches!(self, Effect::AuditIfNotExists | Effect::DeployIfNotExists)
    }

    pub fn judges_deletion(self) -> bool {
        matches!(self, Effect::DenyAction | Effect::AuditAction)
    }
}

#[derive(Debug)]
pub enum Details {
    None,
    Edits(Edits),
    Existence(Box<Existence>),
}

/// The details of `append` and `modify`.
#[derive(Debug)]
pub struct Edits {
    pub operations: Vec<Operation>,
    pub conflict_effect: Option<Expression>,
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
pub enum Action {
    Append,
    Add,
    AddOrReplace,
    Remove,
}

#[derive(Debug)]
pub struct Operation {
    pub action: Action,
    pub field: FieldName,
    pub value: Expression,
    pub condition: Option<Expression>,
}

/// The details of `auditIfNotExists` and `deployIfNotExists`. Their `deployment` has no bearing on a verdict.
#[derive(Debug)]
pub struct Existence {
    pub type_name: Expression,
    pub name: Option<Expression>,
    pub resource_group: Option<Expression>,
    pub scope: Option<Expression>,
    pub condition: Option<Condition>,
    pub span: Span,
}

impl Details {
    /// The effect is often a parameter, so the details are told by their shape.
    pub(super) fn compile(details: &Value, compiler: &mut Compiler<'_>) -> Result<Details> {
        let optional =
            |compiler: &Compiler<'_>, key| details.get_ignoring_case(key).map(|it| compiler.expression(it)).transpose();
        if let Some(entries) = details.as_array() {
            let operations = entries.iter().map(|entry| operation(entry, Action::Append, compiler));
            Ok(Details::Edits(Edits { operations: operations.collect::<Result<_>>()?, conflict_effect: None }))
        } else if let Some(entries) = details.get_ignoring_case("operations") {
            let operations = operations(keys::items(entries, "`operations`")?, compiler)?;
            Ok(Details::Edits(Edits { operations, conflict_effect: optional(compiler, "conflictEffect")? }))
        } else if let Some(type_name) = optional(compiler, "type")? {
            keys::no_near_miss(details, &["existenceCondition", "existenceScope", "resourceGroupName"], "`details`")?;
            Ok(Details::Existence(Box::new(Existence {
                type_name,
                name: optional(compiler, "name")?,
                resource_group: optional(compiler, "resourceGroupName")?,
                scope: optional(compiler, "existenceScope")?,
                condition: details
                    .get_ignoring_case("existenceCondition")
                    .map(|it| compiler.condition(it))
                    .transpose()?,
                span: details.span,
            })))
        } else {
            Ok(Details::None)
        }
    }

    /// What an effect needs that these details lack.
    pub(super) fn lacks(&self, effect: Effect) -> Option<&'static str> {
        match (effect, self) {
            (Effect::Append | Effect::Modify, Details::Edits(_)) => None,
            (Effect::Append, _) => Some("`details` with a list of fields and values"),
            (Effect::Modify, _) => Some("`details.operations`"),
            (_, Details::Existence(_)) => None,
            _ if effect.checks_existence() => Some("`details.type`"),
            _ => None,
        }
    }
}

/// A list in the form of `modify`.
pub(super) fn operations(entries: &[Value], compiler: &Compiler<'_>) -> Result<Vec<Operation>> {
    let compile = |entry| {
        let action = keys::word(keys::required(entry, "operation", "an operation")?, &OPERATIONS, "operation")?;
        operation(entry, action, compiler)
    };
    entries.iter().map(compile).collect()
}

fn operation(entry: &Value, action: Action, compiler: &Compiler<'_>) -> Result<Operation> {
    keys::only(entry, OPERATION_KEYS, "an operation")?;
    let value = match entry.as_object().and_then(|entry| entry.member("value", true)) {
        Some(member) => &member.value,
        None if action == Action::Remove => &Value::ABSENT,
        None => keys::required(entry, "value", "an operation")?,
    };
    Ok(Operation {
        action,
        field: compiler.field(keys::required(entry, "field", "an operation")?)?,
        value: compiler.expression(value)?,
        condition: entry.get_ignoring_case("condition").map(|condition| compiler.expression(condition)).transpose()?,
    })
}
