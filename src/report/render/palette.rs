//! Adds terminal colours to strings, or leaves them plain if colour is off.

use bylaw_model::diagnostic::Severity;
use serde::{Deserialize, Serialize};

/// Each style ends with the code that undoes it alone, so one style can stand inside another.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Palette {
    Plain,
    Coloured,
}

const NORMAL_INTENSITY: u8 = 22;
const DEFAULT_COLOUR: u8 = 39;

impl Palette {
    pub fn new(colour: bool) -> Self {
        if colour { Self::Coloured } else { Self::Plain }
    }

    pub fn bold(self, text: &str) -> String {
        self.paint(1, text, NORMAL_INTENSITY)
    }

    pub fn dim(self, text: &str) -> String {
        self.paint(2, text, NORMAL_INTENSITY)
    }

    pub fn red(self, text: &str) -> String {
        self.paint(31, text, DEFAULT_COLOUR)
    }

    pub fn green(self, text: &str) -> String {
        self.paint(32, text, DEFAULT_COLOUR)
    }

    pub fn yellow(self, text: &str) -> String {
        self.paint(33, text, DEFAULT_COLOUR)
    }

    pub fn cyan(self, text: &str) -> String {
        self.paint(36, text, DEFAULT_COLOUR)
    }

    /// Red for an error, and yellow for a warning or a gap.
    pub fn by_severity(self, severity: Severity, text: &str) -> String {
        if severity == Severity::Error { self.red(text) } else { self.yellow(text) }
    }

    fn paint(self, start: u8, text: &str, end: u8) -> String {
        match self {
            Self::Plain => text.to_owned(),
            Self::Coloured => format!("\x1b[{start}m{text}\x1b[{end}m"),
        }
    }
}
