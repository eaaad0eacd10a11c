//! Writing to a terminal: colour where it is wanted, and users' text kept as text.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};
use bylaw_model::diagnostic::Severity;

use crate::{Problem, ResourceName};

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const RED: Style = AnsiColor::Red.on_default().bold();
pub const YELLOW: Style = AnsiColor::Yellow.on_default().bold();
pub const GREEN: Style = AnsiColor::Green.on_default().bold();
pub const CYAN: Style = AnsiColor::Cyan.on_default();

pub struct Terminal {
    colour: bool,
    pub text: String,
}

impl Terminal {
    pub fn new(colour: bool) -> Self {
        Self { colour, text: String::new() }
    }

    pub fn put(&mut self, style: Style, text: &str) -> &mut Self {
        let style = if self.colour { style } else { PLAIN };
        let _ = write!(self.text, "{style}{}{style:#}", printable(text));
        self
    }

    pub fn end_line(&mut self) -> &mut Self {
        self.text.push('\n');
        self
    }

    pub fn resource(&mut self, resource: &ResourceName) -> &mut Self {
        self.put(BOLD, &resource.name).put(DIM, &format!(" ({})", resource.type_name));
        if let Some(parent) = &resource.parent {
            self.put(PLAIN, &format!(" in {parent}"));
        }
        if let Some(path) = &resource.path {
            self.put(PLAIN, &format!(" at {path}"));
        }
        self
    }

    /// A problem shows no source line: a file that could not be read has not told which of its lines are secret.
    pub fn problems(&mut self, problems: &[Problem]) {
        for problem in problems {
            match problem.severity {
                Severity::Error => self.put(RED, "error: "),
                Severity::Gap => self.put(if problem.blocking { RED } else { CYAN.bold() }, "gap: "),
                Severity::Warning => self.put(YELLOW, "warning: "),
            };
            self.put(PLAIN, &problem.to_string()).end_line();
        }
        if !problems.is_empty() {
            self.end_line();
        }
    }
}

/// Escapes control characters and the marks that reorder text.
pub fn printable(text: &str) -> std::borrow::Cow<'_, str> {
    let acts = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(acts) {
        return text.into();
    }
    text.chars().flat_map(|c| if acts(c) { c.escape_default().collect() } else { vec![c] }).collect::<String>().into()
}
