//! An error, a gap or a warning, with its line and column.

use bylaw_model::diagnostic::{Code, Diagnostic, Problems, Severity};
use serde::Serialize;

use crate::{Files, Location};

#[derive(Clone, Debug)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "ProblemJson"))]
pub struct Problem {
    pub severity: Severity,
    pub code: Code,
    pub message: String,
    pub location: Location,
    /// It is a gap, in a run that fails on what is unknown.
    pub blocking: bool,
}

/// In JSON a gap is a warning with a `kind`, so that a program which looks for warnings finds it.
#[derive(Serialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "Problem", description = "An error, a warning or a gap in the input.")
)]
struct ProblemJson<'a> {
    severity: Severity,
    /// A gap is a warning that something which deploys was not read.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(with = "String", extend("const" = "gap")))]
    kind: Option<Severity>,
    /// Given for a gap: whether `failOn` has `unknown`, which makes it stop a deployment.
    #[serde(skip_serializing_if = "Option::is_none")]
    blocking: Option<bool>,
    /// The kind of problem, such as `unknown-key`. Unlike a message's words, a code never changes.
    code: &'static str,
    message: &'a str,
    /// What to do about a problem of this kind.
    help: &'static str,
    location: &'a Location,
}

impl Serialize for Problem {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let is_gap = self.severity == Severity::Gap;
        let json = ProblemJson {
            severity: if is_gap { Severity::Warning } else { self.severity },
            kind: is_gap.then_some(Severity::Gap),
            blocking: is_gap.then_some(self.blocking),
            code: self.code.name,
            message: &self.message,
            help: self.code.help,
            location: &self.location,
        };
        json.serialize(serializer)
    }
}

impl Problem {
    /// In the order of the files and their lines.
    pub fn locate_all(problems: &Problems, files: &Files) -> Vec<Problem> {
        let mut found = problems.take();
        found.sort_by_key(|(_, error)| error.span);
        let locate = |(severity, error): (Severity, Diagnostic)| Problem {
            severity,
            code: error.code,
            message: error.message.clone(),
            location: files.locate(error.span),
            blocking: false,
        };
        found.into_iter().map(locate).collect()
    }
}

impl std::fmt::Display for Problem {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        if !self.location.file.is_empty() {
            write!(f, "{}: ", self.location)?;
        }
        f.write_str(&self.message)
    }
}
