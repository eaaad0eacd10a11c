//! Strings with unknown parts, and comparison without case.

use std::borrow::Cow;
use std::rc::Rc;

use super::{Interrupt, Kind, Resolved, Shape, Unknown, Value};
use crate::limits;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    /// Never empty, and never next to another text.
    Text(Rc<str>),
    Hole(Rc<Unknown>),
}

impl Part {
    pub fn text(&self) -> Option<&str> {
        if let Part::Text(text) = self { Some(text) } else { None }
    }

    pub fn hole(&self) -> Option<&Rc<Unknown>> {
        if let Part::Hole(unknown) = self { Some(unknown) } else { None }
    }

    pub(super) fn size(&self) -> usize {
        size_of::<Part>() + self.text().map_or(0, str::len)
    }
}

/// Joins known and unknown pieces into one string.
#[derive(Default)]
pub struct TextBuilder {
    parts: Vec<Part>,
    pending: String,
    size: usize,
}

impl TextBuilder {
    fn has_room(&mut self, bytes: usize) -> bool {
        self.size = self.size.saturating_add(bytes);
        self.size <= limits::COMPUTED_SIZE as usize
    }

    pub fn push_str(&mut self, text: &str) {
        if self.has_room(text.len()) {
            self.pending.push_str(text);
        }
    }

    pub fn push_part(&mut self, part: &Part) {
        match part {
            Part::Text(text) => self.push_str(text),
            Part::Hole(_) if self.has_room(part.size()) => {
                self.flush();
                self.parts.push(part.clone());
            }
            Part::Hole(_) => {}
        }
    }

    /// Appends a resolved scalar, known or not. Returns false for any other value.
    #[must_use]
    pub fn push(&mut self, value: &Value) -> bool {
        match (&value.kind, value.text()) {
            (_, Some(text)) => self.push_str(&text),
            (Kind::Unknown(unknown), _) => self.push_part(&Part::Hole(unknown.clone())),
            (Kind::Partial(parts), _) => parts.iter().for_each(|part| self.push_part(part)),
            _ => return false,
        }
        true
    }

    fn flush(&mut self) {
        if !self.pending.is_empty() {
            self.parts.push(Part::Text(std::mem::take(&mut self.pending).into()));
        }
    }

    pub fn finish(mut self) -> Resolved {
        if !self.has_room(0) {
            let limit = limits::COMPUTED_SIZE >> 20;
            return Err(Interrupt::failed(format!("the string is longer than the limit of {limit} MB")));
        }
        if self.parts.is_empty() {
            return Ok(self.pending.into());
        }
        self.flush();
        Ok(match self.parts.as_slice() {
            [Part::Hole(unknown)] if unknown.shape >= Shape::Scalar => unknown.clone().into(),
            _ => Value::new(Kind::Partial(self.parts.into())),
        })
    }
}

/// Simple case folding: one character for one, as in Azure's comparisons.
pub fn fold(text: &str) -> Cow<'_, str> {
    if !text.is_ascii() {
        return Cow::Owned(text.chars().map(fold_char).collect());
    }
    let mut rest = text.as_bytes();
    while let [byte, after @ ..] = rest {
        if byte.is_ascii_uppercase() {
            return Cow::Owned(text.to_ascii_lowercase());
        }
        rest = after;
    }
    Cow::Borrowed(text)
}

/// `==` for the hottest loops, where most strings differ in length and a call would cost more than the comparison.
#[inline(always)]
pub fn same(a: &str, b: &str) -> bool {
    a.len() == b.len() && same_bytes(a.as_bytes(), b.as_bytes())
}

fn same_bytes(mut left: &[u8], mut right: &[u8]) -> bool {
    while let ([a, b, c, d, left_rest @ ..], [w, x, y, z, right_rest @ ..]) = (left, right) {
        if u32::from_le_bytes([*a, *b, *c, *d]) != u32::from_le_bytes([*w, *x, *y, *z]) {
            return false;
        }
        (left, right) = (left_rest, right_rest);
    }
    while let ([x, left_rest @ ..], [y, right_rest @ ..]) = (left, right)
        && x == y
    {
        (left, right) = (left_rest, right_rest);
    }
    left.is_empty()
}

/// False only for strings that differ in every letter case.
#[inline(always)]
pub fn start_alike(a: &str, b: &str) -> bool {
    match (a.as_bytes(), b.as_bytes()) {
        ([x, ..], [y, ..]) => may_be_same(*x, *y),
        _ => true,
    }
}

/// No folding turns ASCII into anything else, or back.
#[inline(always)]
fn may_be_same(x: u8, y: u8) -> bool {
    (x ^ y) & !0x20 == 0 || x & y > 0x7f
}

pub fn fold_char(c: char) -> char {
    // Through upper case, so that both forms of sigma meet. The dotless i and the long s stay apart from ASCII.
    let only = |mapped: &mut dyn ExactSizeIterator<Item = char>| (mapped.len() == 1).then(|| mapped.next()).flatten();
    let upper = only(&mut c.to_uppercase()).unwrap_or(c);
    only(&mut upper.to_lowercase()).filter(|folded| folded.is_ascii() == c.is_ascii()).unwrap_or(c)
}

/// Most calls are with ASCII strings that differ at once, and end here with no other call.
pub fn same_ignoring_case(a: &str, b: &str) -> bool {
    let (mut left, mut right) = (a.as_bytes(), b.as_bytes());
    // Types and aliases start alike, and tell themselves apart at the end.
    if let ([.., x], [.., y]) = (left, right)
        && !may_be_same(*x, *y)
    {
        return false;
    }
    while let ([x, left_rest @ ..], [y, right_rest @ ..]) = (left, right) {
        if (x | y) > 0x7f {
            return a.chars().map(fold_char).eq(b.chars().map(fold_char));
        }
        if x != y && !(x ^ y == 0x20 && (x | 0x20).is_ascii_lowercase()) {
            return false;
        }
        (left, right) = (left_rest, right_rest);
    }
    left.is_empty() && right.is_empty()
}

/// The known text before the first unknown part.
pub fn leading(parts: &[Part]) -> &str {
    parts.first().and_then(Part::text).unwrap_or_default()
}

/// The known text after the last unknown part.
pub fn trailing(parts: &[Part]) -> &str {
    parts.last().and_then(Part::text).unwrap_or_default()
}

/// Whether some values of the unknown parts would make the string equal `text`.
pub fn could_spell(parts: &[Part], text: &str, ignore_case: bool) -> bool {
    let normal = |text| if ignore_case { fold(text) } else { Cow::Borrowed(text) };
    let stars = |text: &str| text.matches('*').count();
    let only_identifiers = parts.iter().filter_map(Part::hole).all(|hole| hole.shape >= Shape::Identifier);
    if only_identifiers && stars(text) != parts.iter().filter_map(Part::text).map(stars).sum::<usize>() {
        return false;
    }
    let text = normal(text);
    let Some(mut rest) = text.strip_prefix(&*normal(leading(parts))) else { return false };
    let Some(middle) = rest.strip_suffix(&*normal(trailing(parts))) else { return false };
    rest = middle;
    let inner = parts
        .iter()
        .enumerate()
        .filter(|(index, part)| part.hole().is_some() || (*index > 0 && index + 1 < parts.len()));
    for (_, part) in inner {
        let after = match part {
            Part::Text(known) => rest.split_once(&*normal(known)).map(|(_, after)| after),
            Part::Hole(hole) if hole.shape >= Shape::Identifier => {
                let mut characters = rest.chars();
                characters.next().map(|_| characters.as_str())
            }
            Part::Hole(_) => Some(rest),
        };
        let Some(after) = after else { return false };
        rest = after;
    }
    true
}

/// The string with `${label}` for each unknown part.
pub fn pattern(parts: &[Part]) -> String {
    let piece = |part: &Part| match part {
        Part::Text(text) => text.to_string(),
        Part::Hole(unknown) => format!("${{{}}}", unknown.label),
    };
    parts.iter().map(piece).collect()
}
