//! The report of `fix`: the edited files, and which failures were and were not fixed.

use std::rc::Rc;

use bylaw_eval::Change;
use bylaw_report::{Problem, ResourceName, Summary};
use bylaw_syntax::secrets::redacted;
use bylaw_syntax::{File, Location};
use serde::Serialize;

use super::Splice;

/// The answer of `fix`.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct FixReport {
    /// Only those that change.
    pub files: Vec<FixedFile>,
    pub fixed: Vec<FixOutcome>,
    pub left: Vec<FixOutcome>,
    pub problems: Vec<Problem>,
    /// Of the documents as they were.
    #[cfg_attr(feature = "schema", schemars(skip))]
    pub summary: Summary,
}

/// What became of one policy's fix on one resource: it has changes or a reason.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct FixOutcome {
    pub policy: Rc<str>,
    pub resource: ResourceName,
    pub location: Location,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub changes: Vec<Change>,
    /// Why, in words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

/// Replaces the old text from `start` up to `end`. Offsets count UTF-16 units, as a string's do.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TextEdit {
    pub start: usize,
    pub end: usize,
    pub text: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct FixedFile {
    pub name: Rc<str>,
    /// The whole new text. A byte order mark is its first character, and counts in the offsets.
    pub text: String,
    /// In order, and without overlaps.
    pub edits: Vec<TextEdit>,
    /// The lines that a diff must not show as they are, in the old text and in the new.
    #[cfg_attr(feature = "schema", schemars(skip))]
    pub secret_lines: [Vec<SecretLine>; 2],
}

#[derive(Serialize)]
pub struct SecretLine {
    /// The line number, starting at 1.
    pub line: usize,
    pub shown: String,
}

impl FixedFile {
    /// `splices` are in order. `mark` is the byte order mark that was taken off the file's text, if any.
    pub fn new(file: &File, mark: &str, splices: &[Splice]) -> Self {
        let units = |start, end| file.text.get(start..end).map_or(0, |text: &str| text.encode_utf16().count());
        let mut edits: Vec<TextEdit> = Vec::new();
        let mut previous_end = 0;
        let mut end = mark.encode_utf16().count();
        for splice in splices {
            let start = end + units(previous_end, splice.start);
            end = start + units(splice.start, splice.end);
            previous_end = splice.end;
            // Edits that touch become one, so that the order in which a caller makes them does not matter.
            match edits.last_mut() {
                Some(last) if last.end == start => {
                    last.end = end;
                    last.text.push_str(&splice.text);
                }
                _ => edits.push(TextEdit { start, end, text: splice.text.clone() }),
            }
        }
        let text = mark.to_owned() + &Splice::apply(&file.text, splices);
        Self {
            name: file.name.clone(),
            text,
            edits,
            secret_lines: [secret_lines(file, &[]), secret_lines(file, splices)],
        }
    }
}

/// The lines that hold a secret, once the splices are made.
fn secret_lines(file: &File, splices: &[Splice]) -> Vec<SecretLine> {
    let mut lines = SecretLines::default();
    let mut at = 0;
    let last = Splice { start: file.text.len(), end: file.text.len(), text: String::new() };
    for splice in splices.iter().chain([&last]) {
        for piece in file.text.get(at..splice.start).unwrap_or_default().split_inclusive('\n') {
            let content = piece.trim();
            let (indentation, rest) = piece.split_at(piece.len() - piece.trim_start().len());
            let start = at + indentation.len();
            match file.masked(start..start + content.len()) {
                Some(masked) if !content.is_empty() => {
                    lines.add(piece, &[indentation, &masked, rest.get(content.len()..).unwrap_or_default()].concat());
                }
                _ => lines.add(piece, piece),
            }
            at += piece.len();
        }
        // An edit may write again what the file had.
        for piece in splice.text.split_inclusive('\n') {
            lines.add(piece, &redacted(piece));
        }
        at = splice.end;
    }
    lines.add("\n", "\n");
    lines.found
}

#[derive(Default)]
struct SecretLines {
    found: Vec<SecretLine>,
    finished: usize,
    current: String,
    is_masked: bool,
}

impl SecretLines {
    /// Adds a piece of a line, as it is written and as it may be shown.
    fn add(&mut self, written: &str, shown: &str) {
        self.current.push_str(shown.trim_end_matches('\n'));
        self.is_masked |= written != shown;
        if written.ends_with('\n') {
            self.finished += 1;
            let shown = std::mem::take(&mut self.current);
            if self.is_masked {
                self.is_masked = false;
                self.found.push(SecretLine { line: self.finished, shown });
            }
        }
    }
}
