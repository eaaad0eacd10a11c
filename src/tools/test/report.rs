//! The report of `bylaw test`, as `--format json` prints it.

use std::rc::Rc;

use bylaw_eval::Verdict;
use bylaw_model::diagnostic::{Code, Severity};
use bylaw_report::{Finding, Problem};
use bylaw_syntax::Location;
use serde::Serialize;

use super::coverage::Coverage;

#[derive(Serialize)]
pub struct TestReport {
    pub tests: Vec<TestResult>,
    pub untested: Vec<UntestedPolicy>,
    pub problems: Vec<Problem>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub coverage: Option<Coverage>,
    pub summary: TestSummary,
    /// The policies' files and the samples, whose change would make the report stale.
    #[serde(skip)]
    pub paths_used: Vec<String>,
}

#[derive(Serialize)]
pub struct TestResult {
    pub policy: Rc<str>,
    pub name: String,
    pub location: Location,
    pub status: Status,
    pub mismatches: Vec<Mismatch>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Passed,
    Failed,
    /// The report's `problems` say why the test could not be run.
    Error,
}

#[derive(Serialize)]
pub struct Mismatch {
    /// The resource's name. If it is `None`, the mismatch is about the worst verdict of all the resources.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub resource: Option<String>,
    pub expected: Verdict,
    pub actual: Verdict,
    /// The results with the actual verdict.
    pub explanations: Vec<Finding>,
}

#[derive(Serialize)]
pub struct UntestedPolicy {
    pub policy: Rc<str>,
    pub location: Location,
}

#[derive(Serialize)]
pub struct TestSummary {
    pub tests: usize,
    pub passed: usize,
    pub failed: usize,
    /// The errors among the report's `problems`.
    pub errors: usize,
}

pub fn error_at(code: Code, location: &Location, message: &str) -> Problem {
    Problem { severity: Severity::Error, code, message: message.into(), location: location.clone(), blocking: false }
}
