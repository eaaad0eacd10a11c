//! A document inside a string of another, parsed so that its spans point into the user's file.

use std::rc::Rc;

use bylaw_model::diagnostic::{Diagnostic, Result};
use bylaw_model::ids::FileId;
use bylaw_model::value::{Kind, Member, Object, Part, Span, TextBuilder, Unknown, Value};

use crate::codes::EMBEDDED_DOCUMENT;
use crate::{Files, Parsed, Yaml, parse, secrets};

/// Unicode private-use characters that stand in for the unknown parts while the text is parsed.
const HOLE_START: char = '\u{e000}';
const HOLE_END: char = '\u{e001}';

/// Parses a string, known in whole or in part. An unknown part is taken to stay inside the scalar that it is in.
pub fn parse_embedded(string: &Value, files: &Files) -> Result<Parsed> {
    let (parsed, embedding) = parse_unplaced(string, files)?;
    let mut parsed = Parsed {
        documents: embedding.adopt_all(&parsed.documents)?,
        first_alias: parsed.first_alias.map(|span| embedding.place(span)),
        is_json: parsed.is_json,
        leading_zeros: embedding.adopt_all(&parsed.leading_zeros)?,
        ..Parsed::default()
    };
    secrets::mask_documents(&mut parsed, files);
    // The string looks secret but no single part does, so treat every part as suspected.
    if string.is_suspected() && !parsed.documents.iter().any(Value::holds_secret) {
        parsed.documents = parsed.documents.into_iter().map(Value::suspected).collect();
    }
    Ok(parsed)
}

/// The documents in a string that may be any text, with nothing masked.
pub(super) fn parse_for_search(string: &Value, files: &Files) -> Option<Vec<Value>> {
    let (parsed, embedding) = parse_unplaced(string, files).ok()?;
    // Aliases could make each small string as costly as a large file.
    if parsed.first_alias.is_some() {
        return None;
    }
    embedding.adopt_all(&parsed.documents).ok()
}

/// The spans of the result are offsets in the string. The embedding moves them to the file.
fn parse_unplaced(string: &Value, files: &Files) -> Result<(Parsed, Embedding)> {
    let mut holes = Vec::new();
    let text = match &string.kind {
        Kind::Str(text) => text.to_string(),
        Kind::Partial(parts) => {
            let piece = |part: &Part| match part {
                Part::Text(text) => text.to_string(),
                Part::Hole(unknown) => {
                    holes.push(unknown.clone());
                    format!("{HOLE_START}{}{HOLE_END}", holes.len() - 1)
                }
            };
            parts.iter().map(piece).collect()
        }
        Kind::Unknown(unknown) => return Err(Diagnostic::new(EMBEDDED_DOCUMENT, string.span, &*unknown.cause)),
        _ => {
            return Err(Diagnostic::new(
                EMBEDDED_DOCUMENT,
                string.span,
                format!("it is {}, not a string", string.kind_name()),
            ));
        }
    };
    let lines = place_lines(&text, files.written(string.span).unwrap_or_default(), string.span.start as usize);
    let secret = string.is_secret() && !string.is_suspected();
    let embedding = Embedding { file: string.span.file, lines, holes, secret };
    let parsed = parse(FileId::NONE, "", &text, Yaml::V1_1).map_err(|error| embedding.place_error(error))?;
    Ok((parsed, embedding))
}

/// Where one line of the embedded text, without its indentation, stands in the file.
struct PlacedLine {
    /// The line's offset in the embedded text.
    inner: usize,
    start: usize,
    end: usize,
    /// The line is in the file letter for letter. Otherwise it is somewhere between `start` and `end`.
    exact: bool,
}

fn place_lines(text: &str, written: &str, base: usize) -> Vec<PlacedLine> {
    /// How far ahead to look for a line, so that a line that was never written as such costs little.
    const REACH: usize = 2048;
    let mut lines: Vec<PlacedLine> = Vec::new();
    let (mut inner, mut cursor, mut unplaced) = (0, 0, 0);
    for line in text.split_inclusive('\n') {
        let (content, indent) = (line.trim(), line.len() - line.trim_start().len());
        let ahead = written.get(cursor..).unwrap_or_default();
        let reach = (REACH + content.len()).min(ahead.len());
        let ahead = (0..=reach).rev().find_map(|end| ahead.get(..end)).unwrap_or_default();
        if content.is_empty() {
            // A blank line holds nothing to point at.
        } else if let Some(at) = ahead.find(content).map(|at| cursor + at) {
            for line in lines.iter_mut().skip(unplaced) {
                line.end = base + at;
            }
            cursor = at + content.len();
            lines.push(PlacedLine { inner: inner + indent, start: base + at, end: base + cursor, exact: true });
            unplaced = lines.len();
        } else {
            let start = base + cursor + (ahead.len() - ahead.trim_start().len());
            lines.push(PlacedLine { inner: inner + indent, start, end: base + written.len(), exact: false });
        }
        inner += line.len();
    }
    lines
}

struct Embedding {
    file: FileId,
    lines: Vec<PlacedLine>,
    holes: Vec<Rc<Unknown>>,
    secret: bool,
}

impl Embedding {
    fn place(&self, span: Span) -> Span {
        let offset = |inner: u32, inexact: fn(&PlacedLine) -> usize| {
            let inner = inner as usize;
            match self.lines.get(self.lines.partition_point(|line| line.inner <= inner).saturating_sub(1)) {
                Some(line) if line.exact => (line.start + inner.saturating_sub(line.inner)).min(line.end),
                line => line.map_or(0, inexact),
            }
        };
        Span::new(self.file, offset(span.start, |line| line.start), offset(span.end, |line| line.end))
    }

    fn place_error(&self, error: Diagnostic) -> Diagnostic {
        Diagnostic::new(error.code, self.place(error.span), &error.message)
    }

    fn adopt_all(&self, values: &[Value]) -> Result<Vec<Value>> {
        values.iter().map(|value| self.adopt(value)).collect()
    }

    /// Moves a value to its place in the file, and puts the unknown parts back.
    fn adopt(&self, value: &Value) -> Result<Value> {
        let span = self.place(value.span);
        let adopted = match &value.kind {
            Kind::Str(text) if !self.holes.is_empty() => {
                self.fill(text).map_err(|why| Diagnostic::new(EMBEDDED_DOCUMENT, span, why))?
            }
            Kind::Object(object) => {
                let member = |member: &Member| {
                    let key_span = self.place(member.key_span);
                    if !self.holes.is_empty() && member.key.contains(HOLE_START) {
                        return Err(Diagnostic::new(
                            EMBEDDED_DOCUMENT,
                            key_span,
                            "one of its keys is known only at deployment",
                        ));
                    }
                    Ok(Member { key: member.key.clone(), key_span, value: self.adopt(&member.value)? })
                };
                Object::new(object.iter().map(member).collect::<Result<_>>()?).into()
            }
            _ => value.try_map_children(|item| self.adopt(item))?,
        };
        // Only scalars become secret. Otherwise one secret in a body would stop reports from naming anything in it.
        let scalar = !matches!(adopted.kind, Kind::Array(_) | Kind::Object(_));
        Ok(adopted.at(span).secret_if(self.secret && scalar))
    }

    fn fill(&self, text: &str) -> Result<Value, String> {
        let mut builder = TextBuilder::default();
        let mut pieces = text.split(HOLE_START);
        builder.push_str(pieces.next().unwrap_or_default());
        for piece in pieces {
            let (index, after) = piece.split_once(HOLE_END).unwrap_or(("", piece));
            if let Some(unknown) = index.parse().ok().and_then(|index: usize| self.holes.get(index)) {
                builder.push_part(&Part::Hole(unknown.clone()));
            }
            builder.push_str(after);
        }
        builder.finish().map_err(|interrupt| interrupt.to_string())
    }
}
