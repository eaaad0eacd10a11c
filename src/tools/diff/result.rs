//! What `bylaw diff` finds, in the form of its JSON.

use std::rc::Rc;

use bylaw_eval::{Change, Verdict};
use bylaw_model::diagnostic::Severity;
use bylaw_model::value::Value;
use bylaw_report::{Problem, Reason, ResourceName, Waiver};
use bylaw_syntax::Location;
use serde::Serialize;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PolicyDiff {
    pub version: u32,
    pub objects: Vec<ObjectChange>,
    /// The names of the old side's built-ins that the new side lacks, and that Azure keeps.
    pub kept_built_ins: Vec<Rc<str>>,
    pub flips: Vec<Flip>,
    pub problems: Vec<DiffProblem>,
    pub summary: DiffSummary,
}

impl PolicyDiff {
    pub fn has_errors(&self) -> bool {
        self.problems.iter().any(|found| found.problem.severity == Severity::Error)
    }
}

/// In the order in which a report lists them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ObjectKind {
    Definition,
    Initiative,
    Assignment,
    Exemption,
}

impl ObjectKind {
    pub const ALL: [Self; 4] = [Self::Definition, Self::Initiative, Self::Assignment, Self::Exemption];

    pub fn name(self) -> &'static str {
        match self {
            Self::Definition => "definition",
            Self::Initiative => "initiative",
            Self::Assignment => "assignment",
            Self::Exemption => "exemption",
        }
    }
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ChangeKind {
    Created,
    Changed,
    Removed,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ObjectChange {
    pub change: ChangeKind,
    pub kind: ObjectKind,
    pub name: Rc<str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub display_name: Option<String>,
    /// The object's scope, with `${…}` for each part that is not known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scope: Option<String>,
    /// On the old side for a removed object, and otherwise on the new side.
    pub location: Location,
    /// The fields that differ. Only a changed object has any.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub fields: Vec<FieldChange>,
}

/// A field that was added has no `old`, and one that was removed has no `new`.
#[derive(Serialize)]
pub struct FieldChange {
    pub path: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub old: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub new: Option<Value>,
}

/// A result of one policy on one resource that the change alters.
#[derive(Serialize)]
pub struct Flip {
    pub old: Outcome,
    pub new: Outcome,
    pub policy: Rc<str>,
    pub resource: ResourceName,
    pub location: Location,
    #[serde(flatten)]
    pub details: FlipDetails,
}

impl Flip {
    pub fn is_newly_blocking(&self) -> bool {
        self.new.blocking && !self.old.blocking
    }

    pub fn is_no_longer_blocking(&self) -> bool {
        self.old.blocking && !self.new.blocking
    }
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum FlipDetails {
    NewResult(Box<ResultDetails>),
    /// The new side has no result, so this names the old one.
    NoNewResult {
        #[serde(flatten)]
        applied_by: AppliedBy,
        /// Always empty, so that every flip has the key.
        reasons: Vec<Reason>,
    },
}

/// The rest of the new side's result, as in the report of a check.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ResultDetails {
    pub message: Rc<str>,
    pub reasons: Vec<Reason>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unknowns: Vec<Rc<str>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub settled_by: Vec<Rc<str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fails_when: Option<Value>,
    #[serde(flatten)]
    pub applied_by: AppliedBy,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub changes: Vec<Change>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub fixable: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub exemption: Option<Waiver>,
}

/// What made a policy apply.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct AppliedBy {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub assignment: Option<Rc<str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub initiative: Option<Rc<str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reference_id: Option<Rc<str>>,
}

/// One side of a flip.
#[derive(Serialize)]
pub struct Outcome {
    pub verdict: FlipVerdict,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effect: Option<&'static str>,
    pub blocking: bool,
    /// Whether the assignment is enforced. Set only if there is an assignment.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub enforced: Option<bool>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum FlipVerdict {
    Fail,
    Unknown,
    Pass,
    Exempt,
    NotApplicable,
    /// The side assigns a policy that it does not hold.
    NotJudged,
}

impl From<Verdict> for FlipVerdict {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Fail => Self::Fail,
            Verdict::Unknown => Self::Unknown,
            Verdict::Pass => Self::Pass,
            Verdict::Exempt => Self::Exempt,
            Verdict::NotApplicable => Self::NotApplicable,
        }
    }
}

#[derive(Serialize)]
pub struct DiffProblem {
    #[serde(flatten)]
    pub problem: Problem,
    /// The side that has the problem. Set only if the other side does not have it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub side: Option<SideName>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum SideName {
    Old,
    New,
}

#[derive(Serialize)]
pub struct DiffSummary {
    pub created: usize,
    pub changed: usize,
    pub removed: usize,
    pub unchanged: usize,
    /// The counts of verdicts. Set only if documents were judged.
    #[serde(flatten)]
    pub verdicts: Option<VerdictSummary>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct VerdictSummary {
    pub resources: usize,
    pub flips: usize,
    pub newly_blocking: usize,
    pub no_longer_blocking: usize,
}
