//! Random rules over the fields that a format's documents have.

use serde_json::{Value, json};

use crate::generator::{Generator, WORDS};

/// What a rule may read. No list may be empty.
pub struct Fields {
    /// The subjects of `field` conditions.
    pub fields: &'static [&'static str],
    /// The subjects of `value` conditions.
    pub expressions: &'static [&'static str],
    /// The subjects of `count` conditions.
    pub arrays: &'static [&'static str],
    /// Expressions that a subject is compared with, in place of a constant.
    pub operands: &'static [&'static str],
}

/// A policy that denies what `condition` matches.
pub fn deny(condition: &Value) -> Value {
    json!({"if": condition, "then": {"effect": "deny"}})
}

impl Generator {
    /// A condition, nested at most `depth` levels.
    pub fn rule(&mut self, fields: &Fields, depth: u8) -> Value {
        match self.0.u8(..if depth == 0 { 4 } else { 9 }) {
            0..3 => {
                let field = self.pick(fields.fields);
                self.comparison(fields, "field", field)
            }
            3 => {
                let expression = self.pick(fields.expressions);
                self.comparison(fields, "value", expression)
            }
            4 => json!({"not": self.rule(fields, depth - 1)}),
            5 | 6 => {
                json!({self.pick(&["allOf", "anyOf"]): [self.rule(fields, depth - 1), self.rule(fields, depth - 1)]})
            }
            _ => {
                let field = self.pick(fields.arrays);
                let operator = self.pick(&["equals", "notEquals", "greater", "lessOrEquals"]);
                json!({"count": {"field": field, "where": self.rule(fields, depth - 1)}, operator: self.0.u8(..3)})
            }
        }
    }

    fn comparison(&mut self, fields: &Fields, kind: &str, subject: &str) -> Value {
        let (operator, operand) = match self.0.u8(..10) {
            0 | 1 => (self.pick(&["equals", "notEquals"]), json!(self.pick(&WORDS))),
            2 => (self.pick(&["in", "notIn"]), self.several(3, |it| json!(it.pick(&WORDS)))),
            3 => (self.pick(&["like", "notLike"]), json!(self.pick(&["a*", "*b", "*", "a*b", "a-*", "ab"]))),
            4 => (self.pick(&["contains", "notContains"]), json!(self.pick(&WORDS))),
            5 => (self.pick(&["match", "notMatchInsensitively"]), json!(self.pick(&["?", "a.", "#", "?-?"]))),
            6 => ("exists", json!(self.0.bool())),
            7 => (self.pick(&["regex", "notRegex"]), json!(self.pick(&["^a", "b$"]))),
            9 => match self.0.u8(..5) {
                0 => ("coversInternet", json!(self.0.bool())),
                1 => (self.pick(&["coversPort", "notCoversPort"]), json!(7)),
                2 => (self.pick(&["protocol", "notProtocol"]), json!(["icmp", "all"])),
                3 => (self.pick(&["coversAction", "notCoversAction"]), json!(self.pick(&["a:b", "a:*", "*"]))),
                _ => (self.pick(&["coversResource", "coversPrincipal"]), json!("*")),
            },
            _ => (self.pick(&["equals", "notEquals", "contains"]), json!(self.pick(fields.operands))),
        };
        json!({kind: subject, operator: operand})
    }
}
