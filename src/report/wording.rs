//! Values, reasons and totals in words.

use super::{Reason, Summary};
use crate::eval::RELATED;
use crate::policy::{Test, as_flag};
use crate::value::{Kind, Value, text};

pub fn counted(number: usize, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

/// A value in full, on one line.
pub fn spell(value: &Value) -> String {
    match &value.kind {
        _ if value.is_secret() => "<secret>".into(),
        Kind::Unknown(unknown) if &*unknown.label == "?" => "not known".into(),
        Kind::Unknown(unknown) => format!("${{{}}}", unknown.label),
        Kind::Partial(parts) => Value::from(text::pattern(parts)).to_string(),
        Kind::Array(items) => format!("[{}]", items.iter().map(spell).collect::<Vec<_>>().join(", ")),
        Kind::Object(members) => {
            let members = members.iter().map(|member| format!("{}: {}", member.key, spell(&member.value)));
            format!("{{{}}}", members.collect::<Vec<_>>().join(", "))
        }
        _ => value.to_string(),
    }
}

pub fn brief(value: &Value) -> String {
    const LONGEST: usize = 120;
    let text = spell(value);
    if text.chars().nth(LONGEST).is_none() { text } else { text.chars().take(LONGEST).chain(['…']).collect() }
}

/// A reason in parts that are plain, found, plain and wanted.
pub fn parts(reason: &Reason) -> [String; 4] {
    match reason.field.strip_prefix(RELATED) {
        Some(missing) => ["there is no related ".into(), missing.into(), String::new(), String::new()],
        None => [format!("{} is ", reason.field), found(&reason.actual), "; wanted ".into(), wanted(reason)],
    }
}

pub fn found(value: &Value) -> String {
    if value.is_nothing() { "not set".into() } else { brief(value) }
}

/// What would not have met the condition.
fn wanted(reason: &Reason) -> String {
    let operator = reason.operator.opposite();
    let (positive, negative) = match operator.test {
        Test::Exists => {
            return if as_flag(&reason.expected) == Some(false) { "a value" } else { "no value" }.into();
        }
        Test::Equals if reason.expected.as_str() == Some("") => {
            return if operator.negated { "a value" } else { "no value" }.into();
        }
        Test::Equals => match as_flag(&reason.expected).filter(|_| operator.negated && !reason.expected.is_secret()) {
            Some(flag) => return (!flag).to_string(),
            None => ("", "anything but "),
        },
        Test::Written if as_flag(&reason.expected) == Some(true) => {
            return "a value that the document does not spell out".into();
        }
        Test::Written => return "a value that the document spells out".into(),
        Test::In => ("one of ", "none of "),
        Test::Like => ("a value like ", "a value not like "),
        Test::Match | Test::MatchInsensitively | Test::Regex => ("a match for ", "no match for "),
        Test::Contains => ("it to contain ", "it not to contain "),
        Test::ContainsKey => ("the key ", "no key "),
        Test::Less => ("less than ", ""),
        Test::LessOrEquals => ("at most ", ""),
        Test::Greater => ("more than ", ""),
        Test::GreaterOrEquals => ("at least ", ""),
    };
    format!("{}{}", if operator.negated { negative } else { positive }, brief(&reason.expected))
}

/// How much was read, and what could not be.
pub fn extent(summary: &Summary) -> String {
    let (resources, files) =
        (counted(summary.resources, "resource", "resources"), counted(summary.files, "file", "files"));
    let remarks = [
        (summary.ignored, "other file ignored", "other files ignored"),
        (summary.errors, "error", "errors"),
        (summary.warnings, "warning", "warnings"),
    ];
    let remarks = remarks.into_iter().filter(|(number, ..)| *number > 0);
    remarks.fold(format!("{resources} in {files}"), |text, (number, one, many)| {
        format!("{text}, {}", counted(number, one, many))
    })
}
