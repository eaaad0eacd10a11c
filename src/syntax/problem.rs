//! An error or a warning, with its line and column.

use serde::Serialize;

use super::{Files, Location};
use crate::error::{Error, Problems, Severity};
use crate::order::Order;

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
        found.order_by_key(|(_, error)| error.span);
        let locate = |(severity, error): (Severity, Error)| Problem {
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
