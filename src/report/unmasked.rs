//! The second stage of masking. While a run goes on, any rule may still find that a value is a secret, so its results
//! are kept in a form that cannot be shown. [`Report::new`] takes the run's files, after which no secret can be learned.

use std::rc::Rc;

use bylaw_eval::trace::Node;
use bylaw_eval::{Assessment, Evidence, RecordedComparison, Verdict};
use bylaw_model::resource::Resource;
use bylaw_model::suppression::Suppression;
use bylaw_model::value::Value;
use bylaw_policy::{Effect, Placement, Test};
use bylaw_syntax::Files;
use bylaw_syntax::secrets::redacted;

use crate::render::values::ReasonWords;
use crate::trace::TraceWriter;
use crate::{Finding, Problem, Reason, Report, Summary, Waiver};

/// A result that may still hold secrets. It implements neither `Debug` nor `Serialize`, and gives out none of its parts.
pub struct UnmaskedFinding {
    /// The finding, whose reasons have no text yet.
    finding: Finding,
    /// The values of the documents that expressions read on the way to this result.
    inputs: Vec<Value>,
    trace: Option<Box<Node>>,
}

impl Report {
    /// Masks the findings, puts them into words, and sorts them by their place.
    pub fn new(
        findings: Vec<UnmaskedFinding>,
        problems: Vec<Problem>,
        summary: Summary,
        files: Files,
        policy_files: &Files,
    ) -> Self {
        // `collect` reuses the vector's memory here, so a large run does not hold its results twice.
        let mut results: Vec<Finding> = findings.into_iter().map(|it| it.mask(&files, policy_files)).collect();
        // This sorts indexes, where a plain sort would copy half of the results aside.
        results.sort_by_cached_key(|finding| finding.location.span);
        Self { results, problems, summary, files }
    }
}

impl UnmaskedFinding {
    /// `edit_inputs` are the values that `append` and `modify` read to change the resource.
    pub fn new(assessment: Assessment<'_>, resource: &Resource, edit_inputs: &[Value], files: &Files) -> Self {
        let message = message_of(&assessment);
        let Assessment { rule, effect, judgement, changes, exemption, suppression, .. } = assessment;
        let Placement { assignment, initiative, reference_id, .. } = &rule.placement;
        let mut unknowns: Vec<Rc<str>> = Vec::new();
        let mut settled_by: Vec<Rc<str>> = Vec::new();
        for unknown in judgement.unknowns {
            if let Some(name) = unknown.settled_by()
                && !settled_by.contains(&name)
            {
                settled_by.push(name);
            }
            if !unknowns.contains(&unknown.cause) {
                unknowns.push(unknown.cause.clone());
            }
        }
        let waiver = match exemption {
            Some(it) => Some(Waiver { name: it.name.clone(), reason: it.category.clone(), location: None }),
            None => suppression.map(|suppression| waiver_of(suppression, files)),
        };
        let finding = Finding {
            policy: rule.definition.header.name.clone(),
            verdict: judgement.verdict,
            effect: effect.map_or("unknown", Effect::name),
            blocking: false,
            baselined: false,
            resource: resource.into(),
            location: files.locate(resource.span),
            message,
            reasons: judgement.notes.iter().map(|note| reason_of(note, files)).collect(),
            unknowns,
            settled_by,
            fails_when: judgement.fails_when.map(Value::object),
            assignment: assignment.as_ref().map(|assignment| assignment.name.clone()),
            enforced: assignment.as_ref().map(|assignment| assignment.enforced),
            initiative: initiative.as_ref().map(|initiative| initiative.header.name.clone()),
            reference_id: reference_id.clone(),
            changes,
            fixable: judgement.verdict == Verdict::Fail && !rule.definition.fix_operations.is_empty(),
            exemption: waiver,
            trace: None,
            definition: rule.definition.clone(),
            evidence: Vec::new(),
            evidence_items: Vec::new(),
            is_planned: false,
        };
        let mut inputs = judgement.inputs;
        if judgement.verdict != Verdict::Pass {
            inputs.extend_from_slice(edit_inputs);
        }
        Self { finding, inputs, trace: None }
    }

    pub fn add_evidence(&mut self, evidence: Evidence) {
        self.finding.evidence = evidence.notes.iter().map(|note| (note.field.clone(), actual_of(note))).collect();
        self.finding.evidence_items = evidence.items;
        self.finding.is_planned = evidence.is_planned;
        self.inputs.extend(evidence.inputs);
    }

    pub fn add_trace(&mut self, root: Node) {
        self.trace = Some(Box::new(root));
    }

    fn mask(self, files: &Files, policy_files: &Files) -> Finding {
        let Self { mut finding, inputs, trace } = self;
        if inputs.iter().any(|input| holds_learned_secret(input, files)) {
            mask_expression_results(&mut finding, files);
        }
        for reason in &mut finding.reasons {
            mask_hidden(&mut reason.actual, files);
            reason.text = ReasonWords::of(reason).into_text();
        }
        for (_, actual) in &mut finding.evidence {
            mask_hidden(actual, files);
        }
        if let Some(root) = trace {
            let policy_files = if finding.definition.header.packed { None } else { Some(policy_files) };
            finding.trace = Some(Box::new(TraceWriter { files, policy_files }.write(*root)));
        }
        finding
    }
}

fn message_of(Assessment { rule, judgement, remark, .. }: &Assessment<'_>) -> Rc<str> {
    let Placement { assignment, reference_id, .. } = &rule.placement;
    let mut title = rule.definition.header.title();
    if !matches!(judgement.verdict, Verdict::Pass | Verdict::NotApplicable)
        && let Some(assignment) = assignment
        && let Some(own_message) = assignment.message_for(reference_id.as_deref())
    {
        title = own_message;
    }
    let mut remarks: Vec<&str> = remark.as_deref().into_iter().collect();
    if judgement.verdict == Verdict::Fail {
        remarks.extend(judgement.presumed_absent.iter().map(|block| &*block.cause));
    }
    if remarks.is_empty() { title.clone() } else { format!("{title}: {}", remarks.join("; ")).into() }
}

fn reason_of(note: &RecordedComparison, files: &Files) -> Reason {
    Reason {
        field: note.field.clone(),
        operator: note.operator,
        expected: note.operand.clone(),
        is_expected_computed: note.is_operand_computed,
        actual: actual_of(note),
        text: String::new(),
        location: files.locate(note.span),
    }
}

/// The value that a comparison saw. One that the `written` operator tests for being hard-coded is marked secret, even
/// if it has no location by which to hide it.
fn actual_of(note: &RecordedComparison) -> Value {
    note.actual.clone().secret_if(note.operator.test == Test::Hardcoded && note.actual.scalar_text().is_some())
}

fn waiver_of(Suppression { tool, id, reason, span, .. }: Suppression, files: &Files) -> Waiver {
    let name = match tool {
        Some(tool) => format!("{tool} {id}").into(),
        None => "bylaw suppression".into(),
    };
    let location = files.get(span.file).map(|_| files.locate(span));
    Waiver { name, reason: reason.map(|reason| redacted(&reason).into()), location }
}

fn mask_hidden(value: &mut Value, files: &Files) {
    if let Some(masked) = files.mask_hidden(value) {
        *value = masked;
    }
}

/// Whether a value holds a secret that was found too late to pass its mark on to what is computed from it.
fn holds_learned_secret(value: &Value, files: &Files) -> bool {
    if value.is_secret() {
        return false;
    }
    if value.scalar_text().is_some() {
        return files.mask_hidden(value).is_some();
    }
    let mut children = value.items().iter().chain(value.members().iter().map(|member| &member.value));
    children.any(|child| holds_learned_secret(child, files))
}

/// Masks each value of a finding that an expression may have copied or computed from a secret.
fn mask_expression_results(finding: &mut Finding, files: &Files) {
    let mask = |value: &mut Value| {
        *value = with_computed_masked(value, files);
        mask_hidden(value, files);
    };
    for reason in &mut finding.reasons {
        mask(&mut reason.actual);
        if reason.is_expected_computed {
            mask(&mut reason.expected);
        }
    }
    for change in &mut finding.changes {
        mask(&mut change.value);
    }
    for (_, actual) in &mut finding.evidence {
        mask(actual);
    }
}

/// Takes each string or number that is not written in a document for one that was computed.
fn with_computed_masked(value: &Value, files: &Files) -> Value {
    if value.as_array().is_some() || value.as_object().is_some() {
        value.map_children(|child| with_computed_masked(child, files))
    } else if files.get(value.span.file).is_none() {
        value.clone().suspected()
    } else {
        value.clone()
    }
}
