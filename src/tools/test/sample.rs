//! Loads a test's sample: the documents that its policy is run on.

use std::rc::Rc;

use bylaw_engine::Source;
use bylaw_model::value::{Span, Value};
use bylaw_report::{Problem, Report, Trace};
use bylaw_syntax::{Files, Location};

use super::cases::TestCase;
use super::report::error_at;
use super::{Host, Inputs};
use crate::codes;

pub enum Sample {
    /// Paths from the folder of the test's file.
    Files(Vec<String>),
    Inline(InlineDocument),
}

impl TestCase {
    pub fn sample_paths(&self, host: &dyn Host) -> Vec<String> {
        match &self.sample {
            Sample::Files(paths) => paths.iter().map(|path| host.path_from(&self.location.file, path)).collect(),
            Sample::Inline(_) => Vec::new(),
        }
    }

    pub fn read_sample(&self, host: &dyn Host) -> Result<Inputs, Box<Problem>> {
        if let Sample::Inline(document) = &self.sample {
            let sources = vec![Source::new(&document.name, &document.text)];
            return Ok(Inputs { sources, ..host.read_beside(&document.test_file) });
        }
        let mut inputs = Inputs::default();
        for path in self.sample_paths(host) {
            inputs.append(host.read_sample(&path).map_err(|name| {
                let message =
                    format!("the sample `{name}` is outside the current folder and the folders that were given");
                error_at(codes::SAMPLE_OUTSIDE_FOLDERS, &self.location, &message)
            })?);
        }
        Ok(inputs)
    }
}

/// A test's `document`, as a file of its own.
pub struct InlineDocument {
    /// A file name in the test's folder, so that relative references work. It has no extension that would choose a
    /// syntax.
    name: String,
    text: String,
    test_file: Rc<str>,
    /// The line of the test's file on which it starts.
    first_line: usize,
    /// The document is a string on one line of the test's file, although it may contain escaped line breaks.
    is_one_line_string: bool,
}

impl InlineDocument {
    pub fn new(document: &Value, files: &Files) -> Self {
        let location = files.locate(document.span);
        let first_line = location.line.unwrap_or(1);
        let text = match document.as_str() {
            Some(text) => text.into(),
            None => {
                let mut writer = JsonOnSameLines { files, line: first_line, text: String::new() };
                writer.write(document);
                writer.text
            }
        };
        let is_multiline = files.written(document.span).is_some_and(|written| written.contains('\n'));
        Self {
            name: format!("{}#document", location.file),
            text,
            test_file: location.file,
            first_line,
            is_one_line_string: document.as_str().is_some() && !is_multiline,
        }
    }

    /// Turns each location in the document into a line of the test's file.
    pub fn relocate(&self, report: &mut Report) {
        for problem in &mut report.problems {
            self.relocate_one(&mut problem.location);
        }
        for finding in &mut report.results {
            self.relocate_one(&mut finding.location);
            for reason in &mut finding.reasons {
                self.relocate_one(&mut reason.location);
            }
            if let Some(location) = finding.exemption.as_mut().and_then(|exemption| exemption.location.as_mut()) {
                self.relocate_one(location);
            }
            if let Some(trace) = &mut finding.trace {
                self.relocate_trace(trace);
            }
        }
    }

    fn relocate_trace(&self, trace: &mut Trace) {
        if let Some(location) = &mut trace.location {
            self.relocate_one(location);
        }
        for child in &mut trace.children {
            self.relocate_trace(child);
        }
    }

    fn relocate_one(&self, location: &mut Location) {
        if *location.file != self.name {
            return;
        }
        let lines_down = if self.is_one_line_string { 0 } else { location.line.unwrap_or(1).saturating_sub(1) };
        let line = Some(self.first_line + lines_down);
        *location = Location { file: self.test_file.clone(), line, ..Location::default() };
    }
}

/// Writes JSON that breaks its lines where the file does, so that a line of it leads back to a line of the file.
struct JsonOnSameLines<'a> {
    files: &'a Files,
    /// The line of the file that `text` has reached.
    line: usize,
    text: String,
}

impl JsonOnSameLines<'_> {
    fn move_down_to(&mut self, span: Span) {
        let line = self.files.locate(span).line.unwrap_or(self.line);
        while self.line < line {
            self.text.push('\n');
            self.line += 1;
        }
    }

    fn write(&mut self, value: &Value) {
        self.move_down_to(value.span);
        if let Some(items) = value.as_array() {
            self.text.push('[');
            for (index, item) in items.iter().enumerate() {
                if index > 0 {
                    self.text.push(',');
                }
                self.write(item);
            }
            self.text.push(']');
        } else if value.as_object().is_some() {
            self.text.push('{');
            for (index, member) in value.members().iter().enumerate() {
                if index > 0 {
                    self.text.push(',');
                }
                self.move_down_to(member.key_span);
                self.text += &format!("{}:", Value::from(member.key.clone()));
                self.write(&member.value);
            }
            self.text.push('}');
        } else {
            self.text += &value.to_string();
        }
    }
}
