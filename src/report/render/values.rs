//! Formats values, and the reasons for a verdict, as text for people.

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

/// Appends a value as text, and may stop once it has written `enough` bytes.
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

/// A value on one line, cut if it is long.
pub fn brief(value: &Value) -> String {
    const LONGEST: usize = 120;
    const MAX_BYTES_A_CHARACTER: usize = 4;
    let mut text = String::new();
    spell_into(&mut text, value, LONGEST * MAX_BYTES_A_CHARACTER);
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

/// A value that a rule has read.
pub fn found(value: &Value) -> String {
    if value.is_nothing() { "not set".into() } else { brief(value) }
}

/// What would not have met the condition.
fn wanted(reason: &Reason) -> String {
    let operator = reason.operator.opposite();
    let flag = as_flag(&reason.expected);
    let by_negation = |plain: &str, negated: &str| if operator.negated { negated } else { plain }.to_owned();
    let with_operand = |plain: &str, negated: &str| by_negation(plain, negated) + &brief(&reason.expected);
    // For the tests whose operand is true or false.
    let by_operand = |if_true: &str, if_false: &str| if flag == Some(true) { if_true } else { if_false }.to_owned();
    match operator.test {
        Test::Exists if flag == Some(false) => "a value".to_owned(),
        Test::Exists => "no value".to_owned(),
        Test::Equals if reason.expected.as_str() == Some("") => by_negation("no value", "a value"),
        Test::Equals => match flag {
            Some(flag) if operator.negated && !reason.expected.is_secret() => (!flag).to_string(),
            _ => with_operand("", "anything but "),
        },
        Test::Hardcoded => {
            by_operand("a value that the document does not spell out", "a value that the document spells out")
        }
        Test::Meaning(Meaning::Internet) => {
            by_operand("addresses that are not open to the internet", "a range that covers the internet")
        }
        Test::Meaning(Meaning::WildcardPrincipal) => {
            by_operand("a principal with no wildcard", "a principal with a wildcard")
        }
        Test::Meaning(Meaning::ManagedKey) => by_operand("a key that AWS does not manage", "a key that AWS manages"),
        Test::Meaning(Meaning::Bucket) => by_negation(
            "resources that cover every object of the bucket",
            "resources that do not cover every object of the bucket",
        ),
        Test::Meaning(Meaning::AddressRange) => with_operand("addresses within ", "addresses not within "),
        Test::Meaning(Meaning::Port) => with_operand("ports that include ", "ports that leave out "),
        Test::Meaning(Meaning::Protocol) => with_operand("the protocol ", "a protocol other than "),
        Test::Meaning(Meaning::Action) => with_operand("actions that cover ", "actions that do not cover "),
        Test::Meaning(Meaning::Resource) => with_operand("resources that cover ", "resources that do not cover "),
        Test::Meaning(Meaning::Principal) => with_operand("principals that cover ", "principals that do not cover "),
        Test::Meaning(Meaning::Request) => {
            with_operand("a condition that holds for ", "a condition that does not hold for ")
        }
        Test::Meaning(Meaning::Everyone) if operator.negated => {
            "no such grant to everyone, or a condition that limits it to known callers".to_owned()
        }
        Test::Meaning(Meaning::Everyone) => with_operand("a grant to everyone of ", ""),
        Test::In => with_operand("one of ", "none of "),
        Test::Like => with_operand("a value like ", "a value not like "),
        Test::Match | Test::MatchInsensitively | Test::Regex => with_operand("a match for ", "no match for "),
        Test::Contains => with_operand("it to contain ", "it not to contain "),
        Test::ContainsKey => with_operand("the key ", "no key "),
        Test::Less => with_operand("less than ", ""),
        Test::LessOrEquals => with_operand("at most ", ""),
        Test::Greater => with_operand("more than ", ""),
        Test::GreaterOrEquals => with_operand("at least ", ""),
    }
}
