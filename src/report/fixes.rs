//! The answer of `fix`.

use std::rc::Rc;

use serde::Serialize;

use super::{Problem, ResourceName, Summary};
use crate::eval::Change;
use crate::fix::Splice;
use crate::syntax::{File, Location};

#[derive(Serialize)]
pub struct FixReport {
    pub files: Vec<FixedFile>,
    pub fixed: Vec<FixOutcome>,
    pub left: Vec<FixOutcome>,
    pub problems: Vec<Problem>,
    /// Of the documents as they were.
    pub summary: Summary,
}

/// What became of one policy's fix on one resource: it has changes or a reason.
#[derive(Serialize)]
pub struct FixOutcome {
    pub policy: Rc<str>,
    pub resource: ResourceName,
    pub location: Location,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub changes: Vec<Change>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

/// Offsets count UTF-16 units.
#[derive(Serialize)]
pub struct TextEdit {
    pub start: usize,
    pub end: usize,
    pub text: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct FixedFile {
    pub name: Rc<str>,
    pub text: String,
    pub edits: Vec<TextEdit>,
    /// The lines that a diff must not show, in the old text and in the new. They count from 1.
    pub secret_lines: [Vec<usize>; 2],
}

impl FixedFile {
    /// `splices` are in order. `mark` is the byte order mark that was taken off the file's text, if any.
    pub(crate) fn new(file: &File, mark: &str, splices: &[Splice]) -> Self {
        let units = |start, end| file.text.get(start..end).map_or(0, |text: &str| text.encode_utf16().count());
        let mut edits: Vec<TextEdit> = Vec::new();
        let (mut bytes, mut offset) = (0, mark.encode_utf16().count());
        for splice in splices {
            let start = offset + units(bytes, splice.start);
            (bytes, offset) = (splice.end, start + units(splice.start, splice.end));
            // Edits that touch become one, so that the order in which a caller makes them does not matter.
            match edits.last_mut().filter(|last| last.end == start) {
                Some(last) => (last.end, last.text) = (offset, std::mem::take(&mut last.text) + &splice.text),
                None => edits.push(TextEdit { start, end: offset, text: splice.text.clone() }),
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

fn secret_lines(file: &File, splices: &[Splice]) -> Vec<usize> {
    let (mut lines, mut line, mut at) = (Vec::new(), 1, 0);
    let last = Splice { start: file.text.len(), end: file.text.len(), text: String::new() };
    for splice in splices.iter().chain([&last]) {
        for piece in file.text.get(at..splice.start).unwrap_or_default().split_inclusive('\n') {
            let shown = at + piece.len() - piece.trim_start().len()..at + piece.trim_end().len();
            if !shown.is_empty() && file.excerpt(shown).is_none() {
                lines.push(line);
            }
            (at, line) = (at + piece.len(), line + usize::from(piece.ends_with('\n')));
        }
        (at, line) = (splice.end, line + splice.text.matches('\n').count());
    }
    lines
}
