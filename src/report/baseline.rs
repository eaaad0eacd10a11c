//! What a baseline needs of a report. The caller keeps the file and does the matching.

use std::rc::Rc;

use serde::Serialize;

use super::{Problem, Report};
use crate::error::Severity;
use crate::syntax::Location;
use crate::value::Value;

#[derive(Serialize)]
pub struct Evidence<'a> {
    /// The files that were read, with those that others refer to.
    files: Vec<Rc<str>>,
    /// The offending fields and values of each result.
    results: Vec<&'a [(Rc<str>, Value)]>,
}

impl Report {
    pub fn evidence(&self) -> Evidence<'_> {
        Evidence {
            files: (1..).map_while(|number| Some(self.files.get(number)?.name.clone())).collect(),
            results: self.results.iter().map(|finding| finding.evidence.as_slice()).collect(),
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
            self.problems.push(Problem { severity: Severity::Warning, message, location });
        }
        self.summary.count_problems(&self.problems);
    }
}
