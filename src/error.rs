//! A mistake in the user's input, and the nearest valid name to offer for it.

use std::cell::RefCell;
use std::ops::Deref;

use crate::maps::HashSet;
use crate::value::{Span, identity};

/// Boxed, so that a `Result` is small and `?` takes little code.
#[derive(Clone, Debug)]
pub struct Error(Box<Mistake>);

#[derive(Clone, Debug)]
pub struct Mistake {
    pub message: String,
    pub span: Span,
}

impl Deref for Error {
    type Target = Mistake;

    fn deref(&self) -> &Mistake {
        &self.0
    }
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    pub fn new(span: Span, message: impl Into<String>) -> Self {
        Self(Box::new(Mistake { message: message.into(), span }))
    }
}

/// "; did you mean `x`?" for the candidate nearest to a misspelt name, or nothing if none is near.
pub fn did_you_mean<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    const LONGEST_NAME: usize = 200;
    let name = name.to_lowercase();
    candidates
        .into_iter()
        .filter(|candidate| name.len() <= LONGEST_NAME && candidate.len() <= LONGEST_NAME)
        .map(|candidate| (strsim::osa_distance(&name, &candidate.to_lowercase()), candidate))
        .filter(|(distance, candidate)| *distance <= (candidate.len().max(name.len()) / 3).max(1))
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, candidate)| format!("; did you mean `{candidate}`?"))
        .unwrap_or_default()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
    /// Something that deploys was not read, so that it may be missing from any answer.
    Gap,
}

/// What went wrong in a run that goes on regardless. Each problem is kept once, however often a loop meets it.
#[derive(Default)]
pub struct Problems {
    found: RefCell<Vec<(Severity, Error)>>,
    seen: RefCell<HashSet<u64>>,
}

impl Problems {
    pub fn error(&self, error: Error) {
        self.add(Severity::Error, error);
    }

    pub fn warn(&self, span: Span, message: impl Into<String>) {
        self.add(Severity::Warning, Error::new(span, message));
    }

    pub fn gap(&self, span: Span, message: impl Into<String>) {
        self.add(Severity::Gap, Error::new(span, message));
    }

    pub fn add(&self, severity: Severity, error: Error) {
        if self.seen.borrow_mut().insert(identity((severity, error.span, &error.message))) {
            self.found.borrow_mut().push((severity, error));
        }
    }

    pub fn has_gap(&self) -> bool {
        self.found.borrow().iter().any(|(severity, _)| *severity == Severity::Gap)
    }

    pub fn extend(&self, others: &Problems) {
        for (severity, error) in others.take() {
            self.add(severity, error);
        }
    }

    pub fn take(&self) -> Vec<(Severity, Error)> {
        self.found.take()
    }
}
