//! Keeps selected lines of a JSON Lines file at their original line numbers, so that a large run can read them again
//! without the whole file.

use std::rc::Rc;

use bylaw_syntax::File;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Excerpt {
    name: Rc<str>,
    /// The kept lines, with an empty line in place of each omitted one.
    text: String,
    /// The number of the first line, or `None` for a file that is not JSON Lines and so is kept whole.
    #[serde(skip_serializing_if = "Option::is_none")]
    first_line: Option<usize>,
}

impl Excerpt {
    /// Keeps the lines that hold one of the offsets, which are in order.
    pub fn of(file: &File, offsets: &[usize]) -> Self {
        let name = file.name.clone();
        if file.first_line.is_none() && !bylaw_syntax::is_lines(&file.text) {
            return Self { name, text: file.text.clone(), first_line: None };
        }
        let mut text = String::new();
        let mut offsets = offsets.iter().peekable();
        let mut line_end = 0;
        for line in file.text.split_inclusive('\n') {
            line_end += line.len();
            let mut is_kept = false;
            while offsets.next_if(|offset| **offset < line_end).is_some() {
                is_kept = true;
            }
            text.push_str(if is_kept { line } else { "\n" });
            if offsets.peek().is_none() {
                break;
            }
        }
        Self { name, text, first_line: Some(file.first_line.unwrap_or(1)) }
    }

    /// One excerpt from those of the pieces of a file, which are in order.
    pub fn join(name: Rc<str>, pieces: &[Excerpt]) -> Self {
        let mut text = String::new();
        let mut next_line = 1;
        for piece in pieces {
            let mut first_line = piece.first_line.unwrap_or(1);
            let mut lines = piece.text.as_str();
            // The line that a later piece starts in belongs to the piece before it.
            if let Some(rest) = lines.strip_prefix('\n') {
                lines = rest;
                first_line += 1;
            }
            text.push_str(&"\n".repeat(first_line.saturating_sub(next_line)));
            text.push_str(lines);
            next_line = first_line + lines.matches('\n').count();
        }
        Self { name, text, first_line: Some(1) }
    }
}
