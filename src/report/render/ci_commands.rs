//! Escapes text that a CI runner would obey as a command in a job's output, such as `::error::`.
//!
//! Each function writes one character of every command as an escape, and changes nothing else.

use std::borrow::Cow;

/// Uses `\u` escapes, which leave JSON valid and equal.
pub fn escape_all(text: &str) -> Cow<'_, str> {
    replace(text, all_commands(text), json_escape)
}

/// Uses character references, which leave XML valid and equal.
pub fn escape_all_in_xml(text: &str) -> Cow<'_, str> {
    replace(text, all_commands(text), |character| format!("&#{};", u32::from(character)))
}

/// Lets lines that start with `::` through. It is for text in which each of those is Bylaw's own annotation.
pub fn escape_within_lines(text: &str) -> Cow<'_, str> {
    replace(text, bracket_commands(text), json_escape)
}

fn json_escape(character: char) -> String {
    format!("\\u{:04x}", u32::from(character))
}

/// The offsets are in order, and each is that of a character of one byte.
fn replace(text: &str, offsets: Vec<usize>, escape: fn(char) -> String) -> Cow<'_, str> {
    if offsets.is_empty() {
        return text.into();
    }
    let mut escaped = String::with_capacity(text.len());
    let mut copied = 0;
    for offset in offsets {
        escaped.push_str(text.get(copied..offset).unwrap_or_default());
        escaped.extend(from(text, offset).chars().next().map(escape));
        copied = offset + 1;
    }
    escaped.push_str(from(text, copied));
    escaped.into()
}

fn all_commands(text: &str) -> Vec<usize> {
    let mut offsets = bracket_commands(text);
    offsets.extend(colon_commands(text));
    offsets.sort();
    offsets
}

/// GitHub's `##[error]`, Azure Pipelines' `##vso[…]` and TeamCity's `##teamcity[…]` count anywhere in a line.
/// Returns the offset of the second `#` of each.
fn bracket_commands(text: &str) -> Vec<usize> {
    let mut offsets = Vec::new();
    for first in memchr::memchr_iter(b'#', text.as_bytes()) {
        let second = from(text, first + 1).trim_start_matches(is_invisible);
        let Some(name) = second.strip_prefix('#') else { continue };
        let after_name = name.trim_start_matches(|it: char| it.is_ascii_alphabetic() || is_invisible(it));
        if after_name.starts_with('[') {
            offsets.push(text.len() - second.len());
        }
    }
    offsets
}

/// GitHub's `::error::` counts after any white space at the start of a line. A carriage return starts a line too.
/// Returns the offset of the first `:` of each.
fn colon_commands(text: &str) -> Vec<usize> {
    let is_indentation = |it: char| !matches!(it, '\r' | '\n') && (it.is_whitespace() || is_invisible(it));
    let later_lines = memchr::memchr2_iter(b'\r', b'\n', text.as_bytes()).map(|line_end| line_end + 1);
    let mut offsets = Vec::new();
    for line_start in std::iter::once(0).chain(later_lines) {
        let first = from(text, line_start).trim_start_matches(is_indentation);
        if let Some(second) = first.strip_prefix(':')
            && let Some(name) = second.trim_start_matches(is_invisible).strip_prefix(':')
            && name.trim_start_matches(is_invisible).starts_with(|it: char| it.is_ascii_alphabetic())
        {
            offsets.push(text.len() - first.len());
        }
    }
    offsets
}

fn from(text: &str, offset: usize) -> &str {
    text.get(offset..).unwrap_or_default()
}

/// Runners written in .NET compare text in a way that passes over these characters: most control characters, and those
/// with Unicode's property Default_Ignorable_Code_Point.
fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\0'..='\u{8}'
            | '\u{e}'..='\u{1f}'
            | '\u{7f}'..='\u{9f}'
            | '\u{ad}'
            | '\u{34f}'
            | '\u{61c}'
            | '\u{115f}'..='\u{1160}'
            | '\u{17b4}'..='\u{17b5}'
            | '\u{180b}'..='\u{180f}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}'
            | '\u{3164}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}'
            | '\u{ffa0}'
            | '\u{fff0}'..='\u{fff8}'
            | '\u{1bca0}'..='\u{1bca3}'
            | '\u{1d173}'..='\u{1d17a}'
            | '\u{e0000}'..='\u{e0fff}'
    )
}
