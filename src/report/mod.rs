//! The result types and their renderers.

mod access;
mod access_outline;
mod finding;
mod listing;
mod markdown;
mod terminal;
mod text;
mod wording;

use std::rc::Rc;

use serde::Serialize;

pub use access::{AccessChange, AccessDiff, AccessReport, Citation, Explained, Holder};
pub use finding::{Finding, Reason, ResourceName};

use crate::error::{Problems, Severity};
use crate::eval::Verdict;
use crate::syntax::{Files, Location};
use crate::value::Value;

#[derive(Clone, Debug, Serialize)]
pub struct Problem {
    pub severity: Severity,
    pub message: String,
    pub location: Location,
}

impl Problem {
    /// In the order of the files and their lines.
    pub(crate) fn locate_all(problems: &Problems, files: &Files) -> Vec<Problem> {
        let mut found = problems.take();
        found.sort_by_key(|(_, error)| error.span);
        let locate = |(severity, error): (Severity, crate::error::Error)| Problem {
            severity,
            message: error.message.clone(),
            location: files.locate(error.span),
        };
        found.into_iter().map(locate).collect()
    }
}

impl std::fmt::Display for Problem {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.location.file.is_empty() {
            true => f.write_str(&self.message),
            false => write!(f, "{}: {}", self.location, self.message),
        }
    }
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Summary {
    /// Files that were read, or should have been.
    pub files: usize,
    /// Files in a folder that are of no known format.
    pub ignored: usize,
    pub resources: usize,
    pub policies: usize,
    /// Policies that cannot be judged offline at all.
    #[serde(rename = "notEvaluated")]
    pub not_evaluated: usize,
    pub fail: usize,
    pub unknown: usize,
    pub pass: usize,
    pub exempt: usize,
    pub blocking: usize,
    pub errors: usize,
    pub warnings: usize,
}

impl Summary {
    pub(crate) fn count(&mut self, verdict: Verdict) {
        *match verdict {
            Verdict::Fail => &mut self.fail,
            Verdict::Unknown => &mut self.unknown,
            Verdict::Pass => &mut self.pass,
            Verdict::Exempt => &mut self.exempt,
        } += 1;
    }

    pub(crate) fn count_problems(&mut self, problems: &[Problem]) {
        self.errors = problems.iter().filter(|problem| problem.severity == Severity::Error).count();
        self.warnings = problems.len() - self.errors;
    }
}

/// The answer of `check`.
#[derive(Serialize)]
pub struct Report {
    pub results: Vec<Finding>,
    pub problems: Vec<Problem>,
    pub summary: Summary,
    #[serde(skip)]
    pub(crate) files: Files,
}

/// The answer of `read`.
#[derive(Serialize)]
pub struct Listing {
    pub resources: Vec<ListedResource>,
    pub problems: Vec<Problem>,
    #[serde(skip)]
    pub summary: Summary,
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
