//! What a baseline needs of a report. The caller keeps the file and does the matching.

use std::rc::Rc;

use bylaw_model::diagnostic::Severity;
use bylaw_model::value::Value;
use bylaw_syntax::{Files, Location};
use serde::Serialize;

use crate::{Finding, Problem, Report};

type Fields = Vec<(Rc<str>, Value)>;

#[derive(Serialize)]
pub struct Evidence<'a> {
    /// The files that were read, with those that others refer to.
    files: Vec<Rc<str>>,
    results: Vec<ResultEvidence<'a>>,
}

#[derive(Serialize)]
struct ResultEvidence<'a> {
    /// Every offending field and its value, as version 1 of the baseline has them.
    values: &'a [(Rc<str>, Value)],
    items: Vec<ItemEvidence>,
}

#[derive(Serialize)]
struct ItemEvidence {
    parent: Option<usize>,
    values: Fields,
    scope: Fields,
    limits: Fields,
    /// The keys of `scope` whose values a plan does not know yet.
    pending: Vec<Rc<str>>,
}

impl<'a> ResultEvidence<'a> {
    fn of(finding: &'a Finding, files: &Files) -> Self {
        let stored = |(key, value): &(Rc<str>, Value)| {
            let masked = files.mask_hidden(value).unwrap_or_else(|| value.clone());
            (key.clone(), with_unknowns_named(&masked))
        };
        let is_pending = |value: &Value| finding.is_planned && !value.is_known();
        let mut items = Vec::new();
        for item in &finding.evidence_items {
            let (terms, limits) = (&item.scope.terms, &item.scope.limits);
            items.push(ItemEvidence {
                parent: item.parent,
                values: item.notes.iter().filter_map(|index| finding.evidence.get(*index)).map(stored).collect(),
                scope: terms.iter().map(stored).collect(),
                limits: limits.iter().filter(|(_, value)| !is_pending(value)).map(stored).collect(),
                pending: terms.iter().filter(|(_, value)| is_pending(value)).map(|(key, _)| key.clone()).collect(),
            });
        }
        Self { values: &finding.evidence, items }
    }
}

/// Writes each unknown as `${label}`, so that a reference to one resource differs from a reference to another.
fn with_unknowns_named(value: &Value) -> Value {
    match value.as_unknown() {
        _ if value.is_secret() => value.clone(),
        Some(unknown) => format!("${{{}}}", unknown.label).into(),
        None => value.map_children(with_unknowns_named),
    }
}

impl Report {
    pub fn evidence(&self) -> Evidence<'_> {
        let files = self.files.iter().map(|(_, file)| file);
        Evidence {
            files: files.filter(|file| !file.is_unparsed.get()).map(|file| file.name.clone()).collect(),
            results: self.results.iter().map(|finding| ResultEvidence::of(finding, &self.files)).collect(),
        }
    }

    /// Stops the results at some indexes from blocking, and adds warnings about the baseline's file.
    pub fn apply_baseline(&mut self, indexes: &[u32], file: &str, warnings: Vec<String>) {
        for index in indexes {
            if let Some(finding) = self.results.get_mut(*index as usize) {
                self.summary.blocking -= usize::from(finding.blocking);
                (finding.baselined, finding.blocking) = (true, false);
            }
        }
        self.summary.baselined = Some(indexes.len());
        for message in warnings {
            let location = Location { file: file.into(), ..Location::default() };
            self.problems.push(Problem {
                code: bylaw_model::codes::UNCODED,
                severity: Severity::Warning,
                message,
                location,
                blocking: false,
            });
        }
        self.summary.count_problems(&self.problems);
    }
}
