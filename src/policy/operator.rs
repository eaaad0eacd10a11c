//! The operators of a condition.

use crate::value::text::same_ignoring_case;
use crate::value::{Kind, Value};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Test {
    Equals,
    In,
    Like,
    Match,
    MatchInsensitively,
    Contains,
    ContainsKey,
    Regex,
    Less,
    LessOrEquals,
    Greater,
    GreaterOrEquals,
    Exists,
    Written,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Operator {
    pub test: Test,
    pub negated: bool,
}

/// Each test with its operator, and the operator that negates it if there is one.
const NAMES: [(Test, &str, Option<&str>); 14] = [
    (Test::Equals, "equals", Some("notEquals")),
    (Test::In, "in", Some("notIn")),
    (Test::Like, "like", Some("notLike")),
    (Test::Match, "match", Some("notMatch")),
    (Test::MatchInsensitively, "matchInsensitively", Some("notMatchInsensitively")),
    (Test::Contains, "contains", Some("notContains")),
    (Test::ContainsKey, "containsKey", Some("notContainsKey")),
    (Test::Regex, "regex", Some("notRegex")),
    (Test::Less, "less", None),
    (Test::LessOrEquals, "lessOrEquals", None),
    (Test::Greater, "greater", None),
    (Test::GreaterOrEquals, "greaterOrEquals", None),
    (Test::Exists, "exists", None),
    (Test::Written, "written", None),
];

impl Operator {
    pub fn all() -> impl Iterator<Item = (&'static str, Operator)> {
        NAMES.into_iter().flat_map(|(test, name, negation)| {
            let negation = negation.map(|name| (name, Operator { test, negated: true }));
            [(name, Operator { test, negated: false })].into_iter().chain(negation)
        })
    }

    pub fn named(name: &str) -> Option<Operator> {
        NAMES.iter().find_map(|&(test, plain, negation)| {
            let negated = negation.is_some_and(|negation| same_ignoring_case(negation, name));
            (negated || same_ignoring_case(plain, name)).then_some(Operator { test, negated })
        })
    }

    pub fn name(self) -> &'static str {
        let names = NAMES.iter().find(|(test, ..)| *test == self.test);
        names.and_then(|&(_, plain, negation)| if self.negated { negation } else { Some(plain) }).unwrap_or_default()
    }

    /// The operator that describes a value which failed this one. One that takes a flag turns that round instead.
    pub fn opposite(self) -> Operator {
        let test = match self.test {
            Test::Less => Test::GreaterOrEquals,
            Test::LessOrEquals => Test::Greater,
            Test::Greater => Test::LessOrEquals,
            Test::GreaterOrEquals => Test::Less,
            test if test.takes_flag() => test,
            test => return Operator { test, negated: !self.negated },
        };
        Operator { test, negated: false }
    }
}

impl Test {
    pub fn takes_flag(self) -> bool {
        matches!(self, Test::Exists | Test::Written)
    }

    pub fn is_ordering(self) -> bool {
        matches!(self, Test::Less | Test::LessOrEquals | Test::Greater | Test::GreaterOrEquals)
    }
}

impl Operator {
    /// Whether a resolved operand suits the operator. The message holds none of its text, which may be secret.
    pub fn check(self, operand: &Value) -> Result<(), String> {
        let text = operand.text();
        let wanted = match (self.test, &operand.kind) {
            (_, Kind::Unknown(_)) | (Test::In, Kind::Array(_)) => return Ok(()),
            (_, Kind::Null | Kind::Absent) => "a value; to test for a missing field use `exists`",
            (Test::In, _) => "an array",
            (Test::Equals, _) | (_, Kind::Partial(_)) => return Ok(()),
            (test, _) if test.takes_flag() && as_flag(operand).is_none() => "true or false",
            (Test::Like, Kind::Str(pattern)) if pattern.matches('*').count() > 1 => {
                return Err(format!("`{}` takes one `*` at most; use `contains` or `regex`", self.name()));
            }
            (test, Kind::Bool(_)) if test.is_ordering() => "a number or a string",
            _ if text.is_none() => "a string or a number",
            _ => return Ok(()),
        };
        Err(format!("`{}` has {} but needs {wanted}", self.name(), operand.kind_name()))
    }
}

/// A boolean, or a string that spells one.
pub fn as_flag(value: &Value) -> Option<bool> {
    value.as_bool().or_else(|| value.as_str()?.to_ascii_lowercase().parse().ok())
}
