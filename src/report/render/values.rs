//! Values and reasons in words.

use bylaw_eval::RELATED;
use bylaw_model::json::to_json;
use bylaw_model::value::{Kind, Value, text};
use bylaw_policy::{Meaning, Test, as_flag};

use crate::Reason;

/// A value in full, on one line.
pub fn spell(value: &Value) -> String {
    let mut text = String::new();
    spell_into(&mut text, value, usize::MAX);
    text
}

/// It may leave out what comes after `enough` bytes.
fn spell_into(out: &mut String, value: &Value, enough: usize) {
    let separator = |index| if index > 0 { ", " } else { "" };
    match &value.kind {
        _ if value.is_secret() => out.push_str("<secret>"),
        Kind::Unknown(unknown) if &*unknown.label == "?" => out.push_str("not known"),
        Kind::Unknown(unknown) => out.extend(["${", &unknown.label, "}"]),
        Kind::Partial(parts) => spell_into(out, &text::pattern(parts).into(), enough),
        Kind::Array(items) => {
            out.push('[');
            for (index, item) in items.iter().enumerate() {
                if out.len() > enough {
                    break;
                }
                out.push_str(separator(index));
                spell_into(out, item, enough);
            }
            out.push(']');
        }
        Kind::Object(members) => {
            out.push('{');
            for (index, member) in members.iter().enumerate() {
                if out.len() > enough {
                    break;
                }
                out.extend([separator(index), &member.key, ": "]);
                spell_into(out, &member.value, enough);
            }
            out.push('}');
        }
        _ => out.push_str(&to_json(value)),
    }
}

pub fn brief(value: &Value) -> String {
    const LONGEST: usize = 120;
    const MOST_BYTES_A_CHARACTER: usize = 4;
    let mut text = String::new();
    spell_into(&mut text, value, LONGEST * MOST_BYTES_A_CHARACTER);
    if text.len() > LONGEST
        && let Some((end, _)) = text.char_indices().nth(LONGEST)
    {
        text.truncate(end);
        text.push('…');
    }
    text
}

/// A reason in words, in the pieces that a terminal gives different styles.
pub struct ReasonWords {
    pub subject: String,
    pub found: String,
    pub link: &'static str,
    pub wanted: String,
}

impl ReasonWords {
    pub fn of(reason: &Reason) -> Self {
        if let Some(missing) = reason.field.strip_prefix(RELATED) {
            let subject = "there is no related ".to_owned();
            return Self { subject, found: missing.to_owned(), link: "", wanted: String::new() };
        }
        let subject = match reason.field.strip_prefix("count(linked ").and_then(|rest| rest.strip_suffix(')')) {
            // "Matching", because a resource that is linked but fails the count's `where` is not counted.
            Some(types) => format!("the number of matching linked {types} is "),
            None => format!("{} is ", reason.field),
        };
        Self { subject, found: found(&reason.actual), link: "; wanted ", wanted: wanted(reason) }
    }

    pub fn into_text(self) -> String {
        [&self.subject, &self.found, self.link, &self.wanted].concat()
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
        Test::Meaning(Meaning::Internet) if as_flag(&reason.expected) == Some(true) => {
            return "addresses that are not open to the internet".into();
        }
        Test::Meaning(Meaning::Internet) => return "a range that covers the internet".into(),
        Test::Meaning(Meaning::WildcardPrincipal) if as_flag(&reason.expected) == Some(true) => {
            return "a principal with no wildcard".into();
        }
        Test::Meaning(Meaning::WildcardPrincipal) => return "a principal with a wildcard".into(),
        Test::Meaning(Meaning::ManagedKey) if as_flag(&reason.expected) == Some(true) => {
            return "a key that AWS does not manage".into();
        }
        Test::Meaning(Meaning::ManagedKey) => return "a key that AWS manages".into(),
        Test::Meaning(Meaning::Bucket) if operator.negated => {
            return "resources that do not cover every object of the bucket".into();
        }
        Test::Meaning(Meaning::Bucket) => return "resources that cover every object of the bucket".into(),
        Test::Meaning(Meaning::AddressRange) => ("addresses within ", "addresses not within "),
        Test::Meaning(Meaning::Port) => ("ports that include ", "ports that leave out "),
        Test::Meaning(Meaning::Protocol) => ("the protocol ", "a protocol other than "),
        Test::Meaning(Meaning::Action) => ("actions that cover ", "actions that do not cover "),
        Test::Meaning(Meaning::Resource) => ("resources that cover ", "resources that do not cover "),
        Test::Meaning(Meaning::Principal) => ("principals that cover ", "principals that do not cover "),
        Test::Meaning(Meaning::Request) => ("a condition that holds for ", "a condition that does not hold for "),
        Test::Meaning(Meaning::Everyone) if operator.negated => {
            return "no such grant to everyone, or a condition that limits it to known callers".into();
        }
        Test::Meaning(Meaning::Everyone) => ("a grant to everyone of ", ""),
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
    [if operator.negated { negative } else { positive }, &brief(&reason.expected)].concat()
}
