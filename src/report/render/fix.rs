//! What `bylaw fix` says on standard error: the problems, what it fixed, and what it left and why.

use std::rc::Rc;

use bylaw_model::maps::HashSet;
use bylaw_syntax::Location;
use serde::Deserialize;

use super::Palette;
use super::escape::printable;
use super::wording::{self, counted};
use crate::{Problem, ResourceName, Summary};

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum FixMode {
    /// The changes are printed as a diff.
    Diff,
    Write,
}

/// Why the caller did not use the new text of a file.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum SkipReason {
    TestSample,
    NotWritten,
}

/// The fix of one policy on one resource.
pub struct FixSubject {
    file: Rc<str>,
    text: String,
}

impl FixSubject {
    pub fn new(policy: &str, resource: &ResourceName, location: &Location) -> Self {
        Self { file: location.file.clone(), text: format!("{location} {} ({policy})", resource.name) }
    }
}

pub struct LeftFix {
    pub subject: FixSubject,
    pub reason: String,
}

pub struct FixNotes {
    pub changed_files: Vec<Rc<str>>,
    pub fixed: Vec<FixSubject>,
    pub left: Vec<LeftFix>,
    pub problems: Vec<Problem>,
    pub summary: Summary,
}

impl FixNotes {
    /// Counts the fixes in these files as not made.
    pub fn skip_files(&mut self, files: &[String], reason: SkipReason) {
        let files: HashSet<&str> = files.iter().map(String::as_str).collect();
        let reason = match reason {
            SkipReason::TestSample => "the file is a test's sample; name it to have it fixed",
            SkipReason::NotWritten => "the file was not written",
        };
        self.changed_files.retain(|file| !files.contains(&**file));
        for subject in self.fixed.extract_if(.., |subject| files.contains(&*subject.file)) {
            self.left.push(LeftFix { subject, reason: reason.to_owned() });
        }
    }

    pub fn lines(&self, mode: FixMode) -> Vec<String> {
        let mut lines: Vec<String> = self.problems.iter().map(|it| wording::problem_line(it, Palette::Plain)).collect();
        if mode == FixMode::Write {
            lines.extend(self.fixed.iter().map(|subject| format!("fixed {}", printable(&subject.text))));
        }
        for LeftFix { subject, reason } in &self.left {
            lines.push(format!("left {}: {}", printable(&subject.text), printable(reason)));
        }
        if self.summary.resources > 0 {
            lines.push(self.closing_line(mode));
        }
        lines.extend(wording::nothing_to("fix", &self.summary).map(|message| format!("error: {message}")));
        lines
    }

    fn closing_line(&self, mode: FixMode) -> String {
        let (fixes, left) = (self.fixed.len(), self.left.len());
        let files = counted(self.changed_files.len(), "file", "files");
        let counts = format!("{} in {files}; {left} left", counted(fixes, "fix", "fixes"));
        match mode {
            FixMode::Write => format!("Made {counts}."),
            FixMode::Diff if fixes > 0 => format!("Would make {counts}. Run with --write to make them."),
            FixMode::Diff if left > 0 => format!("Would make {counts}."),
            FixMode::Diff => "No failing policy has a fix to make.".to_owned(),
        }
    }
}
