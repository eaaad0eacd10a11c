//! Deserialises problems that are passed back into the WebAssembly module as JSON, either from a worker thread or from
//! JavaScript code that wants them formatted.

use bylaw_model::diagnostic::{Code, Severity};
use bylaw_report::Problem;
use bylaw_syntax::Location;
use serde::{Deserialize, Deserializer};

/// A [`Problem`] as it is serialised.
#[derive(Deserialize)]
pub struct ProblemRecord {
    severity: Severity,
    /// In JSON a gap is a warning with `kind: "gap"`, so this is either that severity or nothing.
    kind: Option<Severity>,
    #[serde(default)]
    blocking: bool,
    code: String,
    message: String,
    location: Location,
}

impl ProblemRecord {
    pub fn into_problem(self, known_codes: impl Iterator<Item = Code>) -> Problem {
        let Self { severity, kind, blocking, code, message, location } = self;
        let code = Self::code_named(&code, known_codes);
        Problem { severity: kind.unwrap_or(severity), code, message, location, blocking }
    }

    pub(crate) fn code_named(name: &str, mut known_codes: impl Iterator<Item = Code>) -> Code {
        known_codes.find(|code| code.name == name).unwrap_or(bylaw_report::codes::RUN_FAILED)
    }
}

pub(crate) fn deserialize_problems<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Problem>, D::Error> {
    let records = Vec::<ProblemRecord>::deserialize(deserializer)?;
    Ok(records.into_iter().map(|record| record.into_problem(crate::codes::all())).collect())
}
