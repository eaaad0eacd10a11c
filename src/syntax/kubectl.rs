//! The rules by which kubectl reads YAML differently from other tools. It uses go-yaml 2, and converts the result to
//! JSON.

use base64::Engine;
use bylaw_model::maps::HashSet;
use bylaw_model::value::{Kind, Member, Value};
use granit_parser::Tag;

/// Characters that end a line, and so a comment, for kubectl and not in YAML 1.2.
pub const OTHER_LINE_BREAKS: [char; 3] = ['\u{85}', '\u{2028}', '\u{2029}'];

/// Replaces [`OTHER_LINE_BREAKS`] with ordinary ones of the same length in bytes, which leaves every span in place.
pub fn with_plain_line_breaks(text: &str) -> String {
    text.replace('\u{85}', "\r\n").replace(['\u{2028}', '\u{2029}'], " \r\n")
}

/// The value of an unquoted scalar, unless it is a string.
pub fn resolve(text: &str) -> Option<Value> {
    match text {
        "" | "~" | "null" | "Null" | "NULL" => Some(Value::null()),
        "y" | "Y" | "yes" | "Yes" | "YES" | "on" | "On" | "ON" | "true" | "True" | "TRUE" => Some(true.into()),
        "n" | "N" | "no" | "No" | "NO" | "off" | "Off" | "OFF" | "false" | "False" | "FALSE" => Some(false.into()),
        _ if text.starts_with('.') => {
            let is_between_digits =
                |piece: &str| piece.starts_with(|c: char| c.is_ascii_digit()) && piece.ends_with(char::is_numeric);
            let is_well_grouped = !text.contains('_') || text.get(1..)?.split('_').all(is_between_digits);
            if is_well_grouped { float(&text.replace('_', "")) } else { None }
        }
        _ if text.starts_with(|c: char| c.is_ascii_digit() || c == '-' || c == '+') => {
            let plain = text.replace('_', "");
            integer(&plain).or_else(|| float(&plain))
        }
        _ => None,
    }
}

fn integer(text: &str) -> Option<Value> {
    if let Some(binary) = text.strip_prefix("0b") {
        // A sign may follow the `0b` prefix, but no other prefix.
        return i64::from_str_radix(binary, 2).ok().map(Value::from);
    }
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    let (digits, radix) = match unsigned.split_at_checked(2) {
        Some(("0x" | "0X", digits)) => (digits, 16),
        Some(("0o" | "0O", digits)) => (digits, 8),
        Some(("0b" | "0B", digits)) => (digits, 2),
        _ if unsigned.starts_with('0') => (unsigned, 8),
        _ => (unsigned, 10),
    };
    if digits.starts_with('+') {
        return None;
    }
    let magnitude = u64::from_str_radix(digits, radix).ok()?;
    let signed = if text.starts_with('-') { -i128::from(magnitude) } else { i128::from(magnitude) };
    match i64::try_from(signed) {
        Ok(integer) => Some(integer.into()),
        Err(_) if text == unsigned => Some(Value::from(magnitude as f64)),
        Err(_) => None,
    }
}

/// A whole number comes back from JSON as an integer.
fn float(text: &str) -> Option<Value> {
    let number = text.parse::<f64>().ok().filter(|number| number.is_finite())?;
    let is_integer = number.fract() == 0.0 && number.abs() < i64::MAX as f64;
    Some(if is_integer { (number as i64).into() } else { number.into() })
}

/// The value of a scalar with a tag, unless it is its own text. Tags that YAML does not define mean nothing.
pub fn resolve_tagged(text: &str, tag: &Tag) -> Option<Value> {
    match standard_name(tag)?.as_str() {
        "bool" | "int" | "float" | "null" => resolve(text),
        "binary" => {
            let bytes = base64::engine::general_purpose::STANDARD.decode(text.replace(['\r', '\n'], "")).ok()?;
            Some(String::from_utf8_lossy(&bytes).into())
        }
        _ => None,
    }
}

fn standard_name(tag: &Tag) -> Option<String> {
    [tag.handle(), tag.suffix()].concat().strip_prefix("tag:yaml.org,2002:").map(str::to_owned)
}

/// Whether a `<<` with this tag merges, in quotes or not.
pub fn is_merge_tag(tag: &Tag) -> bool {
    [tag.handle(), tag.suffix()].concat() == "!" || standard_name(tag).is_some_and(|name| name == "merge")
}

/// A key is read as any scalar is, and then written as text: `on` becomes `true`, and `010` becomes `8`.
pub fn key_text(key: &Value) -> Option<String> {
    let Kind::Float(number) = key.kind else { return key.scalar_text().map(String::from) };
    let short = number as f32;
    let scientific = format!("{short:e}");
    match scientific.split_once('e').and_then(|(digits, exponent)| Some((digits, exponent.parse::<i32>().ok()?))) {
        Some((digits, exponent)) if !(-4..6).contains(&exponent) => Some(format!("{digits}e{exponent:+03}")),
        _ => Some(short.to_string()),
    }
}

/// A member of a mapping, or one that a `<<` brings into it.
pub struct Entry {
    pub member: Member,
    pub is_merged: bool,
}

/// The last entry with a key wins, even a merged one over a written one. Written entries that lose go to `replaced`.
pub fn members(entries: Vec<Entry>, replaced: &mut Vec<Member>) -> Vec<Member> {
    let mut seen = HashSet::default();
    let (mut merged, mut written) = (Vec::new(), Vec::new());
    for Entry { member, is_merged } in entries.into_iter().rev() {
        match (seen.insert(member.key.clone()), is_merged) {
            (true, true) => merged.push(member),
            (true, false) => written.push(member),
            (false, true) => {}
            (false, false) => replaced.push(member),
        }
    }
    written.into_iter().rev().chain(merged.into_iter().rev()).collect()
}
