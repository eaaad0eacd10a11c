//! Serialises values to JSON text, either compact or indented and safe for a terminal.

use serde::Serialize;

/// Serialising fails only for a map whose keys are not text, and Bylaw has none.
pub fn to_json(value: &(impl Serialize + ?Sized)) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// Indented, and safe to print: the control characters that JSON allows as they are, and a terminal obeys, are escaped.
pub fn to_pretty_json(value: &(impl Serialize + ?Sized)) -> String {
    escape_controls(serde_json::to_string_pretty(value).unwrap_or_default())
}

fn escape_controls(json: String) -> String {
    // In UTF-8, each of those characters starts with one of these two bytes.
    if !json.as_bytes().contains(&0x7f) && !json.as_bytes().contains(&0xc2) {
        return json;
    }
    let mut escaped = String::with_capacity(json.len());
    for character in json.chars() {
        if matches!(character, '\u{7f}'..='\u{9f}') {
            escaped.push_str(&format!("\\u{:04x}", u32::from(character)));
        } else {
            escaped.push(character);
        }
    }
    escaped
}
