//! CEL's syntax tree and values, and how to print both as CEL.

use std::fmt::{self, Display, Formatter, Write};
use std::rc::Rc;

use bylaw_model::value::Value;
use chrono::{DateTime, Utc};

use super::time::{duration_text, timestamp_text};

#[derive(Clone, PartialEq)]
pub enum Datum {
    Null,
    Bool(bool),
    Int(i64),
    Text(Rc<str>),
    List(Rc<[Datum]>),
    Timestamp(DateTime<Utc>),
    /// In nanoseconds.
    Duration(i64),
}

#[derive(Clone)]
pub enum Expr {
    Literal(Datum),
    /// An attribute, with its dots, or a macro's variable.
    Name(Rc<str>),
    /// A method's receiver is its first operand.
    Apply(Form, Rc<[Expr]>),
}

#[derive(Clone)]
pub enum Form {
    List,
    Index,
    Conditional,
    Prefix(&'static str),
    /// `&&` and `||` take any number of operands.
    Infix(&'static str),
    /// A function, whose name may have a dot, as `resource.matchTag` does.
    Function(Rc<str>),
    Method(Rc<str>),
}

/// The infix operators, from the lowest precedence to the highest.
pub const INFIX_LEVELS: &[&[&str]] =
    &[&["||"], &["&&"], &["==", "!=", "<", "<=", ">", ">=", "in"], &["+", "-"], &["*", "/", "%"]];

impl Datum {
    pub fn to_value(&self) -> Value {
        match self {
            Datum::Null => Value::null(),
            Datum::Bool(value) => (*value).into(),
            Datum::Int(value) => (*value).into(),
            Datum::Text(text) => text.clone().into(),
            Datum::List(items) => items.iter().map(Datum::to_value).collect(),
            Datum::Timestamp(time) => timestamp_text(time).into(),
            Datum::Duration(nanos) => duration_text(*nanos).into(),
        }
    }

    pub fn kind_name(&self) -> &'static str {
        match self {
            Datum::Null => "null",
            Datum::Bool(_) => "a boolean",
            Datum::Int(_) => "an integer",
            Datum::Text(_) => "a string",
            Datum::List(_) => "a list",
            Datum::Timestamp(_) => "a timestamp",
            Datum::Duration(_) => "a duration",
        }
    }

    /// Roughly the work of reading all of it.
    pub fn weight(&self) -> usize {
        match self {
            Datum::Text(text) => 1 + text.len() / 8,
            Datum::List(items) => 1 + items.iter().map(Datum::weight).sum::<usize>(),
            _ => 1,
        }
    }
}

impl Expr {
    pub fn visit(&self, visitor: &mut dyn FnMut(&Expr)) {
        visitor(self);
        if let Expr::Apply(_, operands) = self {
            for operand in operands.iter() {
                operand.visit(visitor);
            }
        }
    }

    fn precedence(&self) -> usize {
        match self {
            Expr::Apply(Form::Conditional, _) => 0,
            Expr::Apply(Form::Infix(sign), _) => {
                1 + INFIX_LEVELS.iter().take_while(|level| !level.contains(sign)).count()
            }
            Expr::Apply(Form::Prefix(_), _) | Expr::Literal(Datum::Int(..0)) => INFIX_LEVELS.len() + 1,
            _ => INFIX_LEVELS.len() + 2,
        }
    }

    fn parenthesized_below(&self, precedence: usize) -> String {
        if self.precedence() < precedence { format!("({self})") } else { self.to_string() }
    }
}

fn listed(items: &[impl Display]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
}

impl Display for Datum {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Datum::Null => f.write_str("null"),
            Datum::Bool(value) => value.fmt(f),
            Datum::Int(value) => value.fmt(f),
            Datum::Text(text) => {
                f.write_char('"')?;
                for c in text.chars() {
                    match c {
                        '"' | '\\' => write!(f, "\\{c}")?,
                        _ if c.is_control() => write!(f, "\\u{:04x}", u32::from(c))?,
                        _ => f.write_char(c)?,
                    }
                }
                f.write_char('"')
            }
            Datum::List(items) => write!(f, "[{}]", listed(items)),
            Datum::Timestamp(time) => write!(f, "timestamp(\"{}\")", timestamp_text(time)),
            Datum::Duration(nanos) => write!(f, "duration(\"{}\")", duration_text(*nanos)),
        }
    }
}

impl Display for Expr {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (form, operands) = match self {
            Expr::Literal(datum) => return datum.fmt(f),
            Expr::Name(name) => return f.write_str(name),
            Expr::Apply(form, operands) => (form, &**operands),
        };
        let own = self.precedence();
        match (form, operands) {
            (Form::Function(name), _) => write!(f, "{name}({})", listed(operands)),
            (Form::Method(name), [receiver, rest @ ..]) => {
                write!(f, "{}.{name}({})", receiver.parenthesized_below(own), listed(rest))
            }
            (Form::Index, [list, index]) => write!(f, "{}[{index}]", list.parenthesized_below(own)),
            (Form::Conditional, [test, yes, no]) => {
                write!(f, "{} ? {} : {no}", test.parenthesized_below(1), yes.parenthesized_below(1))
            }
            (Form::Prefix(sign), [operand]) => write!(f, "{sign}{}", operand.parenthesized_below(own)),
            (Form::Infix(sign), [first, rest @ ..]) => {
                f.write_str(&first.parenthesized_below(own))?;
                for operand in rest {
                    write!(f, " {sign} {}", operand.parenthesized_below(own + 1))?;
                }
                Ok(())
            }
            _ => write!(f, "[{}]", listed(operands)),
        }
    }
}
