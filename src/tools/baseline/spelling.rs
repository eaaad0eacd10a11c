//! Converts values into the text that a baseline stores. A change here needs a new version of the file format.
//!
//! Numbers, lengths and the order of texts are JavaScript's, because the format was defined in it.

use std::sync::LazyLock;

use regex_lite::Regex;
use serde_json::{Map, Value as Json, json};
use sha2::{Digest, Sha256};

/// What stands for a secret.
pub const SECRET: &str = "<secret>";
/// What stands for a value of which nothing is known.
pub const UNKNOWN: &str = "<unknown>";

/// The longest value that is stored as it is, in UTF-16 units. A longer one is stored as a digest.
const LONGEST_VALUE: usize = 120;
const DIGEST_BYTES: usize = 16;

/// Keys of AWS conditions whose values often serve as a password that the caller must send.
const PASSWORD_KEYS: [&str; 3] = ["aws:referer", "aws:useragent", "sts:externalid"];

/// Such a key in JSON text, which is the first group, and its string or list of strings.
static PASSWORD_IN_JSON: LazyLock<Option<Regex>> = LazyLock::new(|| {
    let keys = PASSWORD_KEYS.join("|");
    let string = r#""(?:[^"\\]|\\.)*""#;
    let space = "[\\s\u{a0}\u{1680}\u{2000}-\u{200a}\u{2028}\u{2029}\u{202f}\u{205f}\u{3000}\u{feff}]*";
    let list = format!(r"\[(?:{space}{string}{space},?)*{space}\]");
    Regex::new(&format!(r#"(?i)("(?:{keys})"{space}:{space})(?:{string}|{list})"#)).ok()
});

/// Orders texts by their UTF-16 units.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct SortKey(Vec<u16>);

impl SortKey {
    pub fn of(text: &str) -> Self {
        Self(text.encode_utf16().collect())
    }
}

pub fn sorted(mut texts: Vec<String>) -> Vec<String> {
    texts.sort_by_cached_key(|text| SortKey::of(text));
    texts
}

pub fn sorted_distinct(texts: Vec<String>) -> Vec<String> {
    let mut texts = sorted(texts);
    texts.dedup();
    texts
}

/// A line of evidence, such as `properties.Port is 22`.
pub fn line(field: &str, value: &Json) -> String {
    format!("{field} is {}", stored_text(value))
}

/// Secrets are masked before this, so no digest is made of one.
pub fn stored_text(value: &Json) -> String {
    let text = spell(value);
    if text.encode_utf16().count() <= LONGEST_VALUE {
        return text;
    }
    let digest: String = Sha256::digest(text).iter().take(DIGEST_BYTES).map(|byte| format!("{byte:02x}")).collect();
    format!("sha256:{digest}")
}

/// Masks what only its key shows to be a secret. All other secrets were masked when the value became JSON.
pub fn without_passwords(key: &str, value: &Json) -> Json {
    match value {
        Json::Array(items) => items.iter().map(|item| without_passwords(key, item)).collect(),
        Json::Object(members) => {
            members.iter().map(|(name, member)| (name.clone(), without_passwords(name, member))).collect()
        }
        Json::Null => Json::Null,
        _ if value != "*" && mentions_password_key(key) => json!({ "$secret": true }),
        Json::String(text) if mentions_password_key(text) => match &*PASSWORD_IN_JSON {
            Some(pattern) => pattern.replace_all(text, format!("${{1}}{SECRET}")).into(),
            None => json!({ "$secret": true }),
        },
        _ => value.clone(),
    }
}

fn mentions_password_key(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    PASSWORD_KEYS.iter().any(|key| text.contains(key))
}

/// An object of the document, and not the mark of a secret or of an unknown.
pub fn as_plain_object(value: &Json) -> Option<&Map<String, Json>> {
    value.as_object().filter(|members| !members.contains_key("$secret") && !members.contains_key("$unknown"))
}

/// Writes a value so that neither its order nor quotes around its numbers and booleans affect the text.
fn spell(value: &Json) -> String {
    match value {
        Json::Null => "not set".into(),
        Json::Bool(flag) => flag.to_string(),
        Json::Number(number) => ryu_js::Buffer::new().format(number.as_f64().unwrap_or_default()).into(),
        Json::String(text) if text == "true" || text == "false" || is_decimal(text) => text.clone(),
        Json::String(text) => quoted(text),
        Json::Array(items) => format!("[{}]", sorted(items.iter().map(spell).collect()).join(", ")),
        Json::Object(members) => spell_object(members),
    }
}

fn spell_object(members: &Map<String, Json>) -> String {
    if members.len() == 1 {
        if members.get("$secret") == Some(&Json::Bool(true)) {
            return SECRET.into();
        }
        if let Some(Json::String(known_part)) = members.get("$unknown") {
            // A text with unknown parts keeps its known ones. The wording of a cause may change between releases.
            return if known_part.contains("${") { quoted(known_part) } else { UNKNOWN.into() };
        }
    }
    let mut texts = Vec::new();
    for (key, member) in members {
        let value = if key == "$unknown" { UNKNOWN.into() } else { spell(member) };
        texts.push(format!("{}: {value}", quoted(key)));
    }
    format!("{{{}}}", sorted(texts).join(", "))
}

/// Such as `22` or `-1.5`.
fn is_decimal(text: &str) -> bool {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    text.strip_prefix('-').unwrap_or(text).splitn(2, '.').all(is_digits)
}

/// Single quotes need no escape in the file.
fn quoted(text: &str) -> String {
    format!("'{}'", text.replace('\'', "''"))
}
