//! The result of one policy on one resource.

use std::rc::Rc;

use bylaw_eval::{Assessment, Change, Evidence, Item, Note, Verdict};
use bylaw_model::resource::Resource;
use bylaw_model::suppression::Suppression;
use bylaw_model::value::Value;
use bylaw_policy::{Definition, Effect, Operator, Placement, Test};
use bylaw_syntax::secrets::redacted;
use bylaw_syntax::{Files, Location};
use serde::Serialize;

use crate::Trace;
use crate::render::wording;

#[derive(Debug, Serialize)]
pub struct ResourceName {
    pub name: Rc<str>,
    #[serde(rename = "type")]
    pub type_name: Rc<str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parent: Option<Rc<str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<Rc<str>>,
}

impl From<&Resource> for ResourceName {
    fn from(resource: &Resource) -> Self {
        let type_name = resource.written_type.as_ref().unwrap_or(&resource.type_name).clone();
        Self { name: resource.label.clone(), type_name, parent: resource.parent.clone(), path: resource.path.clone() }
    }
}

/// A condition that the resource met. What the policy wants is the opposite.
#[derive(Debug, Serialize)]
pub struct Reason {
    pub field: Rc<str>,
    #[serde(serialize_with = "operator_name")]
    pub operator: Operator,
    pub expected: Value,
    pub actual: Value,
    /// The same in words.
    pub text: String,
    pub location: Location,
}

fn operator_name<S: serde::Serializer>(operator: &Operator, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(operator.name())
}

/// What exempts a resource.
#[derive(Debug, Serialize)]
pub struct Excuse {
    pub name: Rc<str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Rc<str>>,
    /// Where a suppression is written.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub location: Option<Location>,
}

impl Excuse {
    fn of(Suppression { tool, id, reason, span, .. }: Suppression, files: &Files) -> Self {
        let name = tool.map_or_else(|| "bylaw suppression".into(), |tool| format!("{tool} {id}").into());
        let reason = reason.map(|reason| redacted(&reason).into());
        Self { name, reason, location: Some(files.locate(span)).filter(|it| !it.file.is_empty()) }
    }
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Finding {
    pub policy: Rc<str>,
    pub verdict: Verdict,
    pub effect: &'static str,
    pub blocking: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub baselined: bool,
    pub resource: ResourceName,
    pub location: Location,
    pub message: Rc<str>,
    pub reasons: Vec<Reason>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unknowns: Vec<Rc<str>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub settled_by: Vec<Rc<str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fails_when: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub assignment: Option<Rc<str>>,
    /// Given with an assignment.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub enforced: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub initiative: Option<Rc<str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reference_id: Option<Rc<str>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub changes: Vec<Change>,
    /// It fails, and its policy has `fixOperations`.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub fixable: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub exemption: Option<Excuse>,
    /// Given by `explain`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trace: Option<Box<Trace>>,
    #[serde(skip)]
    pub definition: Rc<Definition>,
    #[serde(skip)]
    pub evidence: Vec<(Rc<str>, Value)>,
    #[serde(skip)]
    pub evidence_items: Vec<Item>,
    #[serde(skip)]
    pub is_planned: bool,
}

impl Finding {
    /// Masks what any rule has found to be a written secret, and only then puts the reasons into words.
    pub fn word_reasons(&mut self, files: &Files) {
        for reason in &mut self.reasons {
            if let Some(masked) = files.mask_hidden(&reason.actual) {
                reason.actual = masked;
            }
            reason.text = wording::parts(reason).concat();
        }
        for (_, actual) in &mut self.evidence {
            if let Some(masked) = files.mask_hidden(actual) {
                *actual = masked;
            }
        }
    }

    pub fn add_evidence(&mut self, evidence: Evidence, files: &Files) {
        self.evidence_items = evidence.items;
        self.is_planned = evidence.is_planned;
        for note in evidence.notes {
            let Note { field, actual, .. } = conceal_written(note, files);
            self.evidence.push((field, actual));
        }
    }

    pub fn new(assessment: Assessment<'_>, resource: &Resource, files: &Files) -> Self {
        let Assessment { rule, effect, judgement, changes, remark, exemption, suppression, .. } = assessment;
        let Placement { assignment, initiative, reference_id, .. } = &rule.placement;
        let about = &rule.definition.about;
        let own_message = assignment.as_ref().and_then(|assignment| assignment.message_for(reference_id.as_deref()));
        let title = own_message
            .filter(|_| !matches!(judgement.verdict, Verdict::Pass | Verdict::NotApplicable))
            .unwrap_or(about.title());
        let mut remarks: Vec<&str> = remark.as_deref().into_iter().collect();
        if judgement.verdict == Verdict::Fail {
            remarks.extend(judgement.presumed_absent.iter().map(|block| &*block.cause));
        }
        let message =
            if remarks.is_empty() { title.clone() } else { format!("{title}: {}", remarks.join("; ")).into() };
        let reasons = judgement.notes.into_iter().map(|note| conceal_written(note, files)).map(|note| Reason {
            field: note.field,
            operator: note.operator,
            expected: note.operand,
            actual: note.actual,
            text: String::new(),
            location: files.locate(note.span),
        });
        let reasons: Vec<Reason> = reasons.collect();
        let mut unknowns: Vec<Rc<str>> = Vec::new();
        let mut settled_by: Vec<Rc<str>> = Vec::new();
        for unknown in judgement.unknowns {
            settled_by.extend(unknown.settled_by().filter(|name| !settled_by.contains(name)));
            if !unknowns.contains(&unknown.cause) {
                unknowns.push(unknown.cause.clone());
            }
        }
        Self {
            policy: about.name.clone(),
            verdict: judgement.verdict,
            effect: effect.map_or("unknown", Effect::name),
            blocking: false,
            baselined: false,
            resource: resource.into(),
            location: files.locate(resource.span),
            message,
            reasons,
            unknowns,
            settled_by,
            fails_when: judgement.fails_when.map(Value::object),
            assignment: assignment.as_ref().map(|assignment| assignment.name.clone()),
            enforced: assignment.as_ref().map(|assignment| assignment.enforced),
            initiative: initiative.as_ref().map(|initiative| initiative.about.name.clone()),
            reference_id: reference_id.clone(),
            changes,
            fixable: judgement.verdict == Verdict::Fail && !rule.definition.fix_operations.is_empty(),
            exemption: exemption
                .map(|it| Excuse { name: it.name.clone(), reason: it.category.clone(), location: None })
                .or_else(|| Some(Excuse::of(suppression?, files))),
            trace: None,
            definition: rule.definition.clone(),
            evidence: Vec::new(),
            evidence_items: Vec::new(),
            is_planned: false,
        }
    }
}

/// A rule asks whether a value is written because it should be secret, and so it is treated as one.
fn conceal_written(note: Note, files: &Files) -> Note {
    if note.operator.test != Test::Written || note.actual.text().is_none() {
        return note;
    }
    files.hide(&note.actual);
    Note { actual: note.actual.secret_if(true), ..note }
}
