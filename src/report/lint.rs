//! The report of `bylaw lint`.

use std::rc::Rc;

use bylaw_model::diagnostic::Severity;
use bylaw_syntax::Location;
use serde::Serialize;

#[derive(Serialize)]
pub struct LintReport {
    /// In the order of their files' names, and then of their lines.
    pub findings: Vec<LintFinding>,
    pub summary: LintSummary,
}

#[derive(Serialize)]
pub struct LintFinding {
    pub code: &'static str,
    pub severity: Severity,
    /// Left out where the policy did not load.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub policy: Option<Rc<str>>,
    pub message: String,
    /// What to do about this finding.
    pub advice: String,
    /// What to do about any finding with this code.
    pub help: &'static str,
    pub location: Location,
}

#[derive(Serialize)]
pub struct LintSummary {
    pub policies: usize,
    pub errors: usize,
    pub warnings: usize,
}

impl LintReport {
    pub fn new(policies: usize, mut findings: Vec<LintFinding>) -> Self {
        findings.sort_by_key(|LintFinding { location, .. }| (location.file.clone(), location.line, location.column));
        let errors = findings.iter().filter(|finding| finding.severity == Severity::Error).count();
        Self { summary: LintSummary { policies, errors, warnings: findings.len() - errors }, findings }
    }
}
