//! Parses Azure's role assignment conditions, in version 2.0 of their syntax.

use bylaw_model::value::Value;
use bylaw_model::value::text::fold;

use super::operator::Operator;
use super::{Connective, Expr, Operand, Test};

const MAX_BYTES: usize = 1 << 16;
const MAX_DEPTH: usize = 64;

struct Parser<'a> {
    rest: &'a str,
}

pub fn parse(text: &str) -> Result<Expr, String> {
    if text.len() > MAX_BYTES {
        return Err("the condition is longer than the limit of 64 kB".into());
    }
    let mut parser = Parser { rest: text.trim() };
    let condition = parser.junction(0)?;
    if parser.rest.is_empty() { Ok(condition) } else { Err(parser.expected("`AND` or `OR`")) }
}

impl<'a> Parser<'a> {
    fn expected(&self, what: &str) -> String {
        match self.rest.split_whitespace().next() {
            Some(next) => format!("expected {what} before `{next:.40}` in the condition"),
            None => format!("expected {what} at the end of the condition"),
        }
    }

    fn eat_sign(&mut self, sign: &str) -> bool {
        let Some(rest) = self.rest.strip_prefix(sign) else { return false };
        self.rest = rest.trim_start();
        true
    }

    fn require(&mut self, sign: &str) -> Result<(), String> {
        if self.eat_sign(sign) { Ok(()) } else { Err(self.expected(&format!("`{sign}`"))) }
    }

    /// Takes the next word, if `read` makes something of it.
    fn word<T>(&mut self, read: impl FnOnce(&'a str) -> Option<T>) -> Option<T> {
        let end = self.rest.find(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, ':' | '-'));
        let (word, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        let found = read(word)?;
        self.rest = rest.trim_start();
        Some(found)
    }

    fn eat_keyword(&mut self, keyword: &str) -> bool {
        self.word(|word| if word.eq_ignore_ascii_case(keyword) { Some(word) } else { None }).is_some()
    }

    fn junction(&mut self, depth: usize) -> Result<Expr, String> {
        let first = self.term(depth)?;
        let Some(connective) = self.connective() else { return Ok(first) };
        let mut terms = vec![first, self.term(depth)?];
        while let Some(next) = self.connective() {
            if next != connective {
                return Err("a condition that mixes `AND` and `OR` needs parentheses".into());
            }
            terms.push(self.term(depth)?);
        }
        Ok(Expr::Junction { connective, terms })
    }

    /// Takes the next connective, if there is one.
    fn connective(&mut self) -> Option<Connective> {
        if self.eat_sign("||") || self.eat_keyword("or") {
            Some(Connective::Or)
        } else if self.eat_sign("&&") || self.eat_keyword("and") {
            Some(Connective::And)
        } else {
            None
        }
    }

    fn term(&mut self, depth: usize) -> Result<Expr, String> {
        if depth > MAX_DEPTH {
            return Err("the condition is nested more than 64 deep, which is the limit".into());
        }
        if self.eat_sign("!") || self.eat_keyword("not") {
            return Ok(Expr::Not(self.term(depth + 1)?.into()));
        }
        if self.eat_sign("(") {
            let inner = self.junction(depth + 1)?;
            self.require(")")?;
            return Ok(inner);
        }
        let start = self.rest;
        let test = if self.eat_keyword("ActionMatches") {
            Test::Action(self.patterns()?)
        } else if self.eat_keyword("SubOperationMatches") {
            Test::SubOperation(self.patterns()?)
        } else if self.eat_keyword("Exists") {
            Test::Exists(self.attribute()?)
        } else {
            let left = self.operand()?;
            let operator = self.word(Operator::named).ok_or_else(|| self.expected("an operator"))?;
            Test::Compare(left, operator, self.operand()?)
        };
        let written = start.get(..start.len() - self.rest.len()).unwrap_or(start);
        Ok(Expr::Test(test, written.split_whitespace().collect::<Vec<_>>().join(" ")))
    }

    fn patterns(&mut self) -> Result<Vec<String>, String> {
        Ok(self.set()?.iter().filter_map(Value::as_str).map(|text| fold(text).into_owned()).collect())
    }

    fn set(&mut self) -> Result<Vec<Value>, String> {
        self.require("{")?;
        let mut values = vec![self.literal()?];
        while self.eat_sign(",") {
            values.push(self.literal()?);
        }
        self.require("}")?;
        Ok(values)
    }

    fn operand(&mut self) -> Result<Operand, String> {
        Ok(match self.rest.chars().next() {
            Some('@') => Operand::Attribute(self.attribute()?),
            Some('{') => Operand::Literal(self.set()?.into()),
            _ => Operand::Literal(self.literal()?),
        })
    }

    fn attribute(&mut self) -> Result<String, String> {
        let has_source = |(name, _): &(&str, &str)| {
            let source = name.split_once('[').map(|(source, _)| source.to_ascii_lowercase());
            matches!(source.as_deref(), Some("@resource" | "@request" | "@principal" | "@environment"))
        };
        let (name, rest) = self.rest.split_once(']').filter(has_source).ok_or_else(|| self.expected("an attribute"))?;
        self.rest = rest.trim_start();
        Ok(format!("{name}]"))
    }

    /// Reads a literal as text, since its type depends on the operator.
    fn literal(&mut self) -> Result<Value, String> {
        if let Some(quoted) = self.rest.strip_prefix('\'') {
            let (text, rest) = quoted.split_once('\'').ok_or("a string in the condition is not closed")?;
            self.rest = rest.trim_start();
            return Ok(text.into());
        }
        self.word(|word| if word.is_empty() { None } else { Some(word.into()) }).ok_or_else(|| self.expected("a value"))
    }
}
