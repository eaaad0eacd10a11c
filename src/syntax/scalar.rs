//! What an unquoted YAML scalar means.

use bylaw_model::value::Value;

#[derive(Clone, Copy, PartialEq)]
pub enum Yaml {
    /// What CloudFormation and Salt read: `yes` and `off` are booleans, and `0644` is octal.
    V1_1,
    /// What kubectl reads: like YAML 1.1, but `y` is a boolean too, and the last of two equal keys wins.
    Kubectl,
    /// For Bylaw's own files, where `equals: off` means the word.
    V1_2,
}

/// The value of an unquoted scalar, unless it is a string. Dates and times stay strings.
pub fn resolve(text: &str, version: Yaml) -> Option<Value> {
    match (text, version) {
        (_, Yaml::Kubectl) => super::kubectl::resolve(text),
        ("" | "~" | "null" | "Null" | "NULL", _) => Some(Value::null()),
        ("true" | "True" | "TRUE", _) | ("yes" | "Yes" | "YES" | "on" | "On" | "ON", Yaml::V1_1) => Some(true.into()),
        ("false" | "False" | "FALSE", _) | ("no" | "No" | "NO" | "off" | "Off" | "OFF", Yaml::V1_1) => {
            Some(false.into())
        }
        _ => number(text, version),
    }
}

pub fn has_leading_zero(text: &str) -> bool {
    text.len() > 1 && text.starts_with('0') && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn number(text: &str, version: Yaml) -> Option<Value> {
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    if !unsigned.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
        return None;
    }
    let digits = if version == Yaml::V1_1 { unsigned.replace('_', "") } else { unsigned.to_owned() };
    let integer = |digits: &str, radix| {
        let magnitude = i64::try_from(u64::from_str_radix(digits, radix).ok()?).ok()?;
        Some(Value::from(if text.starts_with('-') { -magnitude } else { magnitude }))
    };
    match (digits.split_at_checked(2), version) {
        (Some(("0x", hexadecimal)), _) => integer(hexadecimal, 16),
        (Some(("0o", octal)), _) => integer(octal, 8),
        (Some(("0b", binary)), Yaml::V1_1) => integer(binary, 2),
        (_, Yaml::V1_1) if has_leading_zero(&digits) => integer(&digits, 8),
        // An account id in a policy keeps its zero.
        (_, Yaml::V1_2) if has_leading_zero(&digits) => None,
        _ if digits.bytes().all(|byte| byte.is_ascii_digit()) => integer(&digits, 10),
        // In YAML 1.1 a float has a point, which keeps a hash such as 1234e56 a string.
        (_, Yaml::V1_1) if !digits.contains('.') => None,
        _ => {
            let magnitude = Value::parse_number(&digits)?.as_number()?;
            Some((if text.starts_with('-') { -magnitude } else { magnitude }).into())
        }
    }
}
