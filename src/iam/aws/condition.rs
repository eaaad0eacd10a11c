//! Parses and evaluates the `Condition` block of an AWS policy statement.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use bylaw_expression::{parse_time, range_contains};
use bylaw_model::truth::Truth;
use bylaw_model::value::{Member, Value};
use chrono::{DateTime, Utc};

use super::pattern::{Arn, Syntax, Text, Token, as_literal, causes, covers, folded};
use super::request::{Context, holds_arn, listed};
use super::statement::{Expected, ValueReader};

#[derive(Clone, Copy, PartialEq)]
pub enum Comparison {
    Equals,
    EqualsIgnoreCase,
    Like,
    Arn,
    /// Holds the orderings of the request's value against the policy's for which the comparison is true, as `Date`
    /// does.
    Number(&'static [Ordering]),
    Date(&'static [Ordering]),
    Bool,
    Binary,
    Address,
    Null,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Quantifier {
    All,
    Any,
}

#[derive(Clone, Copy)]
pub struct Operator {
    pub comparison: Comparison,
    pub negated: bool,
    pub if_exists: bool,
    pub quantifier: Option<Quantifier>,
}

/// One operator on one key.
pub struct Test {
    pub operator: Operator,
    pub values: Vec<Text>,
    /// The operator as it is written.
    name: std::rc::Rc<str>,
    pub entry: Member,
}

impl Operator {
    pub fn parse(name: &str) -> Option<Self> {
        let (quantifier, name) = match name.split_once(':') {
            Some(("ForAllValues", name)) => (Some(Quantifier::All), name),
            Some(("ForAnyValue", name)) => (Some(Quantifier::Any), name),
            _ => (None, name),
        };
        let if_exists = name.ends_with("IfExists");
        let name = name.strip_suffix("IfExists").unwrap_or(name);
        let order = |relation| -> Option<&'static [Ordering]> {
            Some(match relation {
                "Equals" | "NotEquals" => &[Equal],
                "LessThan" => &[Less],
                "LessThanEquals" => &[Less, Equal],
                "GreaterThan" => &[Greater],
                "GreaterThanEquals" => &[Greater, Equal],
                _ => return None,
            })
        };
        let comparison = match name {
            "StringEquals" | "StringNotEquals" => Comparison::Equals,
            "StringEqualsIgnoreCase" | "StringNotEqualsIgnoreCase" => Comparison::EqualsIgnoreCase,
            "StringLike" | "StringNotLike" => Comparison::Like,
            "ArnEquals" | "ArnNotEquals" | "ArnLike" | "ArnNotLike" => Comparison::Arn,
            "Bool" => Comparison::Bool,
            "BinaryEquals" => Comparison::Binary,
            "IpAddress" | "NotIpAddress" => Comparison::Address,
            "Null" if !if_exists => Comparison::Null,
            _ => match name.strip_prefix("Numeric") {
                Some(relation) => Comparison::Number(order(relation)?),
                None => Comparison::Date(order(name.strip_prefix("Date")?)?),
            },
        };
        Some(Self { comparison, negated: name.contains("Not"), if_exists, quantifier })
    }
}

/// Seconds since 1970, or ISO 8601 down to a month.
pub fn date(text: &str) -> Option<DateTime<Utc>> {
    match text.parse() {
        Ok(seconds) => DateTime::from_timestamp(seconds, 0),
        Err(_) => parse_time(text).or_else(|| parse_time(&format!("{text}-01"))),
    }
}

impl Comparison {
    fn holds(self, wanted: &[Token], found: &[Token]) -> Truth {
        match self {
            Comparison::Equals | Comparison::Like => covers(wanted, found),
            Comparison::EqualsIgnoreCase | Comparison::Bool | Comparison::Null => {
                covers(&folded(wanted.to_vec()), &folded(found.to_vec()))
            }
            Comparison::Arn => match (Arn::parse(wanted), Arn::parse(found)) {
                (Some(wanted), Some(found)) => {
                    Truth::all(wanted.fields().into_iter().zip(found.fields()).map(|(a, b)| covers(a, b)))
                }
                _ => covers(wanted, found),
            },
            _ => match as_literal(wanted).zip(as_literal(found)) {
                Some((wanted, found)) => self.holds_parsed(&wanted, &found).unwrap_or(false).into(),
                None => Truth::Unknown,
            },
        }
    }

    /// Whether a text is of the operator's type.
    fn can_compare(self, text: &str) -> bool {
        self.holds_parsed(text, text).is_some()
    }

    /// Compares two values of the operator's type. Returns `None` if either does not parse as that type.
    fn holds_parsed(self, wanted: &str, found: &str) -> Option<bool> {
        let number = |text| Value::parse_number(text)?.as_number();
        Some(match self {
            Comparison::Number(orders) => orders.contains(&number(found)?.partial_cmp(&number(wanted)?)?),
            Comparison::Date(orders) => orders.contains(&date(found)?.cmp(&date(wanted)?)),
            Comparison::Address => range_contains(wanted, found)?,
            Comparison::Binary => STANDARD.decode(wanted).ok()? == STANDARD.decode(found).ok()?,
            Comparison::Bool | Comparison::Null => {
                let boolean = |text: &str| text.to_ascii_lowercase().parse::<bool>().ok();
                boolean(wanted)? == boolean(found)?
            }
            _ => wanted == found,
        })
    }
}

/// The members of what should be an object whose keys are all known.
fn members<'a>(value: &'a Value, key: &str) -> Result<&'a [Member], String> {
    if let Some(unknown) = value.as_unknown().or_else(|| value.as_object()?.rest.as_ref()) {
        return Err(unknown.cause.to_string());
    }
    if value.as_object().is_none() {
        return Err(format!("`{key}` must be an object, not {}", value.kind_name()));
    }
    Ok(value.members())
}

pub fn parse(block: &Value, reader: ValueReader<'_>) -> Result<Vec<Test>, String> {
    let mut tests = Vec::new();
    for Member { key: name, value: entries, .. } in members(block, "Condition")? {
        let operator = Operator::parse(name).ok_or_else(|| format!("`{name}` is not a condition operator"))?;
        let comparison = operator.comparison;
        let wildcards = matches!(comparison, Comparison::Like | Comparison::Arn);
        let is_text = wildcards || matches!(comparison, Comparison::Equals | Comparison::EqualsIgnoreCase);
        let syntax = Syntax { wildcards, variables: reader.variables && (is_text || comparison == Comparison::Bool) };
        for entry in members(entries, name)? {
            let is_arn = comparison == Comparison::Arn || holds_arn(&entry.key);
            let expected = if is_arn { Expected::Arn } else { Expected::Other };
            let read = |value| {
                let text = (reader.text)(value, syntax, expected);
                let fits = |text: &Text| is_text || as_literal(text).is_none_or(|text| comparison.can_compare(&text));
                text.filter(fits).ok_or_else(|| format!("`{}` has a value that `{name}` cannot compare", entry.key))
            };
            let values = listed(&entry.value).iter().map(read).collect::<Result<_, _>>()?;
            tests.push(Test { operator, values, name: name.clone(), entry: entry.clone() });
        }
    }
    Ok(tests)
}

impl Test {
    pub fn evaluate(&self, context: &Context<'_>, needs: &mut Vec<String>) -> Truth {
        let found = context.values(&self.entry.key);
        if let Some(mistake) = found.as_deref().and_then(|found| self.type_mistake(found)) {
            needs.push(mistake);
            return Truth::Unknown;
        }
        let truth = found.as_ref().map_or(Truth::Conditional, |found| self.holds(found, context));
        match truth {
            Truth::Conditional => {
                let entry = Value::object([(self.entry.key.clone(), self.entry.value.clone())]);
                needs.push(Value::object([(self.name.clone(), entry)]).to_string());
            }
            Truth::Unknown => needs.extend(self.values.iter().chain(found.iter().flatten()).flat_map(|v| causes(v))),
            _ => {}
        }
        truth
    }

    /// A value that no request has would compare as false, and so drop a grant or a denial unnoticed.
    fn type_mistake(&self, found: &[Text]) -> Option<String> {
        let comparison = self.operator.comparison;
        let wanted = match comparison {
            Comparison::Number(_) => "a number",
            Comparison::Date(_) => "a time such as 2026-01-31T12:00:00Z",
            Comparison::Bool => "true or false",
            Comparison::Binary => "in base64",
            Comparison::Address => "an IP address",
            _ => return None,
        };
        // A tag, as in `aws:PrincipalTag/level`, holds any text whichever operator reads it.
        if self.entry.key.contains('/') {
            return None;
        }
        let mut texts = found.iter().filter_map(|text| as_literal(text));
        if texts.all(|text| comparison.can_compare(&text)) {
            return None;
        }
        Some(format!("`{}` in the context must be {wanted}, for `{}`", self.entry.key, self.name))
    }

    fn holds(&self, found: &[Text], context: &Context<'_>) -> Truth {
        let Operator { comparison, negated, if_exists, quantifier } = self.operator;
        let wanted: Vec<_> = self.values.iter().filter_map(|value| context.fill(value)).collect();
        let matches = |found: &Text| Truth::any(wanted.iter().map(|wanted| comparison.holds(wanted, found)));
        if comparison == Comparison::Null {
            return matches(&Syntax::PLAIN.read(if found.is_empty() { "true" } else { "false" }));
        }
        if found.is_empty() && if_exists {
            return Truth::Yes;
        }
        let each = found.iter().map(|found| matches(found).negated_if(negated));
        match quantifier.unwrap_or(if negated { Quantifier::All } else { Quantifier::Any }) {
            Quantifier::All => Truth::all(each),
            Quantifier::Any => Truth::any(each),
        }
    }
}
