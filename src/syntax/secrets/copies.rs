//! Finds and masks other copies of a known secret's text, such as in the variable that it was read from.

use std::ops::Range;
use std::rc::Rc;

use bylaw_model::ids::FileId;
use bylaw_model::maps::{HashMap, HashSet};
use bylaw_model::value::{Kind, Span, Value, text};

use crate::Files;

/// Shorter text turns up too often by chance.
const SHORTEST: usize = 4;

pub struct Copies {
    secrets: HashSet<Rc<str>>,
    /// The lengths of the secrets that start with some bytes, so that a search reads a text once.
    lengths: HashMap<[u8; SHORTEST], Vec<usize>>,
}

impl Copies {
    pub fn of(secrets: &[Rc<str>]) -> Self {
        let mut lengths: HashMap<[u8; SHORTEST], Vec<usize>> = HashMap::default();
        for secret in secrets {
            if let Some(start) = secret.as_bytes().first_chunk() {
                let known = lengths.entry(*start).or_default();
                if !known.contains(&secret.len()) {
                    known.push(secret.len());
                }
            }
        }
        Self { secrets: secrets.iter().cloned().collect(), lengths }
    }

    /// Where a secret stands in a text, other than as a part of a longer word.
    fn places(&self, text: &str) -> Vec<Range<usize>> {
        let bytes = text.as_bytes();
        let is_in_word = |at: Option<usize>| at.and_then(|at| bytes.get(at)).is_some_and(u8::is_ascii_alphanumeric);
        let mut places = Vec::new();
        for (start, window) in bytes.windows(SHORTEST).enumerate() {
            if is_in_word(start.checked_sub(1)) {
                continue;
            }
            for length in self.lengths.get(window).into_iter().flatten() {
                let end = start + length;
                if !is_in_word(Some(end)) && text.get(start..end).is_some_and(|it| self.secrets.contains(it)) {
                    places.push(start..end);
                }
            }
        }
        places
    }

    pub fn hide_in(&self, file: FileId, files: &Files) {
        let Some(source) = files.get(file) else { return };
        for place in self.places(&source.text) {
            files.hide_span(Span::new(file, place.start, place.end));
        }
    }

    pub fn masked(&self, value: &Value) -> Value {
        let holds_copy = match &value.kind {
            Kind::Array(_) | Kind::Object(_) => return value.map_children(|child| self.masked(child)),
            Kind::Partial(parts) => !self.places(&text::pattern(parts)).is_empty(),
            _ => value.scalar_text().is_some_and(|text| !self.places(&text).is_empty()),
        };
        if holds_copy { value.clone().suspected() } else { value.clone() }
    }
}
