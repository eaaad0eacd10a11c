//! An error, a gap or a warning, with its line and column.

use serde::Serialize;

use super::{Files, Location};
use crate::error::{Error, Problems, Severity};
use crate::order::Order;

#[derive(Clone, Debug)]
pub struct Problem {
    pub severity: Severity,
    pub message: String,
    pub location: Location,
    /// It is a gap, in a run that fails on what is unknown.
    pub blocking: bool,
}

/// In JSON a gap is a warning with a `kind`, so that a program which looks for warnings finds it.
#[derive(Serialize)]
struct ProblemJson<'a> {
    severity: Severity,
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<Severity>,
    #[serde(skip_serializing_if = "Option::is_none")]
    blocking: Option<bool>,
    message: &'a str,
    location: &'a Location,
}

impl Serialize for Problem {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (message, location) = (&self.message, &self.location);
        let json = match self.severity {
            Severity::Gap => ProblemJson {
                severity: Severity::Warning,
                kind: Some(Severity::Gap),
                blocking: Some(self.blocking),
                message,
                location,
            },
            severity => ProblemJson { severity, kind: None, blocking: None, message, location },
        };
        json.serialize(serializer)
    }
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
            blocking: false,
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
