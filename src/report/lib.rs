//! The result types and their renderers.

mod access;
mod baseline;
mod finding;
mod passages;
pub mod render;
mod trace;

use std::collections::BTreeMap;
use std::rc::Rc;

use bylaw_eval::Verdict;
use bylaw_formats::DeclaredParameter;
use bylaw_model::diagnostic::Severity;
use bylaw_model::value::Value;
use bylaw_syntax::{Files, Location};
use serde::Serialize;

pub use access::{AccessChange, AccessDiff, AccessReport, Citation, Explained, Holder};
pub use finding::{Finding, Reason, ResourceName};
pub use trace::Trace;

pub use bylaw_syntax::Problem;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Summary {
    /// Files that were read, or should have been.
    pub files: usize,
    /// Files in a folder that are no documents, or that `.gitignore` hides.
    pub ignored: usize,
    pub resources: usize,
    /// Resources that no policy applies to.
    pub uncovered: usize,
    /// How many of those there are of each type.
    #[serde(rename = "uncoveredTypes")]
    pub uncovered_types: BTreeMap<Rc<str>, usize>,
    pub policies: usize,
    /// Policies that cannot be judged offline at all.
    #[serde(rename = "notEvaluated")]
    pub not_evaluated: usize,
    pub fail: usize,
    pub unknown: usize,
    pub pass: usize,
    pub exempt: usize,
    /// Given where a baseline is in use.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub baselined: Option<usize>,
    /// Results and gaps.
    pub blocking: usize,
    pub errors: usize,
    /// Gaps are among them.
    pub warnings: usize,
    pub gaps: usize,
}

impl Summary {
    pub fn count(&mut self, verdict: Verdict) {
        *match verdict {
            Verdict::Fail => &mut self.fail,
            Verdict::Unknown => &mut self.unknown,
            Verdict::Pass => &mut self.pass,
            Verdict::Exempt => &mut self.exempt,
            Verdict::NotApplicable => return,
        } += 1;
    }

    pub fn count_uncovered(&mut self, type_name: &Rc<str>, resources: usize) {
        self.uncovered += resources;
        *self.uncovered_types.entry(type_name.clone()).or_default() += resources;
    }

    /// How many verdicts there are.
    pub fn judged(&self) -> usize {
        self.fail + self.unknown + self.pass + self.exempt
    }

    pub fn count_problems(&mut self, problems: &[Problem]) {
        self.gaps = problems.iter().filter(|problem| problem.severity == Severity::Gap).count();
        self.errors = problems.iter().filter(|problem| problem.severity == Severity::Error).count();
        self.warnings = problems.len() - self.errors;
    }
}

/// The answer of `check` and of `explain`.
#[derive(Serialize)]
pub struct Report {
    pub results: Vec<Finding>,
    pub problems: Vec<Problem>,
    pub summary: Summary,
    #[serde(skip)]
    pub files: Files,
}

/// The answer of `read`.
#[derive(Serialize)]
pub struct Listing {
    pub resources: Vec<ListedResource>,
    pub parameters: Vec<ListedParameter>,
    pub problems: Vec<Problem>,
    #[serde(skip)]
    pub summary: Summary,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ListedParameter {
    pub name: Rc<str>,
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    pub type_name: Option<Rc<str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub default: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub allowed_values: Option<Value>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub secret: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<Rc<str>>,
    pub location: Location,
}

impl ListedParameter {
    pub fn new(declared: DeclaredParameter, files: &Files) -> Self {
        let DeclaredParameter { name, span, type_name, default, allowed, secret, description } = declared;
        let masked = |value: Value| files.mask_hidden(&value).unwrap_or(value).secret_if(secret);
        let allowed_values = (!secret && !allowed.is_empty()).then(|| masked(allowed.into()));
        let (default, location) = (default.map(masked), files.locate(span));
        Self { name, type_name, default, allowed_values, secret, description, location }
    }
}

#[derive(Serialize)]
pub struct ListedResource {
    #[serde(flatten)]
    pub resource: ResourceName,
    pub format: &'static str,
    pub location: Location,
    pub value: Value,
    /// What decides whether the resource is deployed, where that is not known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub conditional: Option<Rc<str>>,
}
