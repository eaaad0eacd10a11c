//! Reading the objects of a policy or a suppression, whose keys ignore case.

use std::rc::Rc;

use bylaw_model::codes::{MISSING_KEY, UNKNOWN_KEY, WRONG_TYPE};
use bylaw_model::diagnostic::{Diagnostic, Result, did_you_mean};
use bylaw_model::value::text::same_ignoring_case;
use bylaw_model::value::{Member, Value};

use crate::codes::{DUPLICATE_KEY, UNKNOWN_VALUE};

pub fn members<'a>(value: &'a Value, what: &str) -> Result<&'a [Member]> {
    match value.as_object() {
        Some(object) => Ok(object),
        None => {
            Err(Diagnostic::new(WRONG_TYPE, value.span, format!("{what} must be an object, not {}", value.kind_name())))
        }
    }
}

pub fn items<'a>(value: &'a Value, what: &str) -> Result<&'a [Value]> {
    value.as_array().ok_or_else(|| {
        Diagnostic::new(WRONG_TYPE, value.span, format!("{what} must be an array, not {}", value.kind_name()))
    })
}

pub fn string<'a>(value: &'a Value, what: &str) -> Result<&'a str> {
    value.as_str().ok_or_else(|| {
        Diagnostic::new(WRONG_TYPE, value.span, format!("{what} must be a string, not {}", value.kind_name()))
    })
}

pub fn optional_text(object: &Value, key: &str) -> Option<Rc<str>> {
    object.get_ignoring_case(key).and_then(Value::scalar_text).filter(|text| !text.is_empty()).map(Rc::from)
}

/// A member that must be there. A key that is nearly right is pointed out.
pub fn required<'a>(object: &'a Value, key: &str, what: &str) -> Result<&'a Value> {
    let members = members(object, what)?;
    object.get_ignoring_case(key).ok_or_else(|| {
        let misspelt = |member: &&Member| !member.value.is_nothing() && !did_you_mean(&member.key, [key]).is_empty();
        match members.iter().find(misspelt) {
            Some(member) => unknown_key(member, what, [key]),
            None => Diagnostic::new(MISSING_KEY, object.span, format!("{what} has no `{key}`")),
        }
    })
}

/// Refuses any key but these, and one of them given twice in different case.
pub fn only(object: &Value, allowed: &[&str], what: &str) -> Result<()> {
    let members = members(object, what)?;
    for (index, member) in members.iter().enumerate() {
        if !allowed.iter().any(|key| key.eq_ignore_ascii_case(&member.key)) {
            return Err(unknown_key(member, what, allowed.iter().copied()));
        }
        if members.iter().take(index).any(|earlier| same_ignoring_case(&earlier.key, &member.key)) {
            return Err(Diagnostic::new(DUPLICATE_KEY, member.key_span, format!("duplicate key `{}`", member.key)));
        }
    }
    Ok(())
}

pub fn unknown_key<'a>(member: &Member, what: &str, allowed: impl IntoIterator<Item = &'a str>) -> Diagnostic {
    Diagnostic::new(
        UNKNOWN_KEY,
        member.key_span,
        format!("unknown key `{}` in {what}{}", member.key, did_you_mean(&member.key, allowed)),
    )
}

/// Reads a value that must be one of a fixed set of words, in any letter case.
pub fn word<T: Copy>(value: &Value, words: &[(&str, T)], what: &str) -> Result<T> {
    let text = string(value, &format!("the {what}"))?;
    if let Some((_, word)) = words.iter().find(|(name, _)| name.eq_ignore_ascii_case(text)) {
        return Ok(*word);
    }
    let names: Vec<&str> = words.iter().map(|(name, _)| *name).collect();
    let mut hint = did_you_mean(text, names.iter().copied());
    if hint.is_empty() {
        hint = format!("; use one of {}", names.join(", "));
    }
    Err(Diagnostic::new(UNKNOWN_VALUE, value.span, format!("unknown {what} `{text}`{hint}")))
}

/// The array under a key, which may be left out.
pub fn list<'a>(object: &'a Value, key: &str) -> Result<&'a [Value]> {
    object.get_ignoring_case(key).map_or(Ok(&[]), |list| items(list, &format!("`{key}`")))
}

pub fn texts(list: &Value) -> Result<Vec<Rc<str>>> {
    items(list, "this")?.iter().map(|item| string(item, "each item").map(Rc::from)).collect()
}

/// For objects to which Azure keeps adding keys: refuses only what looks like a misspelling of one of these.
pub fn no_near_miss(object: &Value, known: &[&str], what: &str) -> Result<()> {
    let is_misspelt = |member: &&Member| {
        let is_near = |key: &&str| {
            key.len().abs_diff(member.key.len()) <= 2
                && (letters(key) ^ letters(&member.key)).count_ones() <= 4
                && strsim::osa_distance(&key.to_ascii_lowercase(), &member.key.to_ascii_lowercase()) <= 2
        };
        !known.iter().any(|key| same_ignoring_case(key, &member.key)) && known.iter().any(is_near)
    };
    match object.members().iter().find(is_misspelt) {
        Some(member) => Err(unknown_key(member, what, known.iter().copied())),
        None => Ok(()),
    }
}

/// A bit set of the ASCII letters in a key, to rule out misspellings cheaply: one edit changes at most two bits.
fn letters(key: &str) -> u32 {
    key.bytes().filter(u8::is_ascii_alphabetic).fold(0, |set, letter| set | 1 << (letter & 31))
}

/// Text for a report to print, unless it is a secret.
pub fn printed_text(object: &Value, key: &str) -> Option<Rc<str>> {
    if object.get_ignoring_case(key)?.is_secret() {
        return None;
    }
    optional_text(object, key)
}
