//! Reading the objects of a policy or a suppression, whose keys ignore case.

use std::rc::Rc;

use bylaw_model::codes::UNCODED;
use bylaw_model::diagnostic::{Diagnostic, Result, did_you_mean};
use bylaw_model::value::text::same_ignoring_case;
use bylaw_model::value::{Member, Value};

pub fn members<'a>(value: &'a Value, what: &str) -> Result<&'a [Member]> {
    match value.as_object() {
        Some(object) => Ok(object),
        None => {
            Err(Diagnostic::new(UNCODED, value.span, format!("{what} must be an object, not {}", value.kind_name())))
        }
    }
}

pub fn items<'a>(value: &'a Value, what: &str) -> Result<&'a [Value]> {
    value.as_array().ok_or_else(|| {
        Diagnostic::new(UNCODED, value.span, format!("{what} must be an array, not {}", value.kind_name()))
    })
}

pub fn string<'a>(value: &'a Value, what: &str) -> Result<&'a str> {
    value.as_str().ok_or_else(|| {
        Diagnostic::new(UNCODED, value.span, format!("{what} must be a string, not {}", value.kind_name()))
    })
}

pub fn optional_text(object: &Value, key: &str) -> Option<Rc<str>> {
    object.find(key).and_then(Value::text).filter(|text| !text.is_empty()).map(Rc::from)
}

/// A member that must be there. A key that is nearly right is pointed out.
pub fn required<'a>(object: &'a Value, key: &str, what: &str) -> Result<&'a Value> {
    let members = members(object, what)?;
    object.find(key).ok_or_else(|| {
        let misspelt = |member: &&Member| !member.value.is_nothing() && !did_you_mean(&member.key, [key]).is_empty();
        match members.iter().find(misspelt) {
            Some(member) => unknown_key(member, what, [key]),
            None => Diagnostic::new(UNCODED, object.span, format!("{what} has no `{key}`")),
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
            return Err(Diagnostic::new(UNCODED, member.key_span, format!("duplicate key `{}`", member.key)));
        }
    }
    Ok(())
}

pub fn unknown_key<'a>(member: &Member, what: &str, allowed: impl IntoIterator<Item = &'a str>) -> Diagnostic {
    Diagnostic::new(
        UNCODED,
        member.key_span,
        format!("unknown key `{}` in {what}{}", member.key, did_you_mean(&member.key, allowed)),
    )
}

/// One of a fixed set of words, in any case.
pub fn word<T: Copy>(value: &Value, words: &[(&str, T)], what: &str) -> Result<T> {
    let text = string(value, &format!("the {what}"))?;
    let names = || words.iter().map(|(name, _)| *name);
    words.iter().find(|(name, _)| name.eq_ignore_ascii_case(text)).map(|(_, word)| *word).ok_or_else(|| {
        let hint = Some(did_you_mean(text, names())).filter(|hint| !hint.is_empty());
        let hint = hint.unwrap_or_else(|| format!("; use one of {}", names().collect::<Vec<_>>().join(", ")));
        Diagnostic::new(UNCODED, value.span, format!("unknown {what} `{text}`{hint}"))
    })
}

/// The array under a key, which may be left out.
pub fn list<'a>(object: &'a Value, key: &str) -> Result<&'a [Value]> {
    object.find(key).map_or(Ok(&[]), |list| items(list, &format!("`{key}`")))
}

pub fn texts(list: &Value) -> Result<Vec<Rc<str>>> {
    items(list, "this")?.iter().map(|item| string(item, "each item").map(Rc::from)).collect()
}

/// For objects to which Azure keeps adding keys: refuses only what looks like a slip for one of these.
pub fn no_near_miss(object: &Value, known: &[&str], what: &str) -> Result<()> {
    let slip = |member: &&Member| {
        let is_near = |key: &&str| {
            key.len().abs_diff(member.key.len()) <= 2
                && (letters(key) ^ letters(&member.key)).count_ones() <= 4
                && strsim::osa_distance(&key.to_ascii_lowercase(), &member.key.to_ascii_lowercase()) <= 2
        };
        !known.iter().any(|key| same_ignoring_case(key, &member.key)) && known.iter().any(is_near)
    };
    object.members().iter().find(slip).map_or(Ok(()), |member| Err(unknown_key(member, what, known.iter().copied())))
}

/// A set of the ASCII letters in a key. One edit changes at most two of its members.
fn letters(key: &str) -> u32 {
    key.bytes().filter(u8::is_ascii_alphabetic).fold(0, |set, letter| set | 1 << (letter & 31))
}

/// Text that reports print, which a secret is not.
pub fn printed_text(object: &Value, key: &str) -> Option<Rc<str>> {
    optional_text(object, key).filter(|_| !object.find(key).is_some_and(Value::is_secret))
}
