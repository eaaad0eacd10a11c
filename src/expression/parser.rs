//! Parses one `[…]` string into an expression tree.

use bylaw_model::codes::OVER_LIMIT;
use bylaw_model::diagnostic::{Diagnostic, Result};
use bylaw_model::value::{Span, Value};

use crate::table::{self, Body, Function};
use crate::{Dialect, Expression, Node, codes};

const LONGEST: usize = 81_920;
const DEEPEST: usize = 64;

/// None if the string is plain text and not an expression.
pub fn parse(text: &str, span: Span, dialect: Dialect) -> Result<Option<Expression>> {
    let Some(inner) = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) else { return Ok(None) };
    let mut parser = Parser { rest: inner, span, dialect };
    if inner.starts_with('[') {
        return Ok(Some(parser.constant(format!("{inner}]").into())));
    }
    if text.chars().count() > LONGEST {
        return Err(Diagnostic::new(
            OVER_LIMIT,
            span,
            format!("the expression is longer than the limit of {LONGEST} characters"),
        ));
    }
    let expression = parser.expression(0)?;
    if parser.peek().is_some() {
        return Err(parser.expected("the end"));
    }
    Ok(Some(expression))
}

struct Parser<'a> {
    rest: &'a str,
    span: Span,
    dialect: Dialect,
}

impl<'a> Parser<'a> {
    fn node(&self, node: Node) -> Expression {
        Expression::new(node, self.span, self.dialect)
    }

    fn constant(&self, value: Value) -> Expression {
        self.node(Node::Constant(value.at(self.span)))
    }

    fn error(&self, message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(codes::INVALID_EXPRESSION, self.span, message)
    }

    fn expected(&mut self, wanted: &str) -> Diagnostic {
        let found = self.peek().map_or("the end".into(), |found| format!("`{found}`"));
        self.error(format!("invalid expression: expected {wanted} but found {found}"))
    }

    fn peek(&mut self) -> Option<char> {
        self.rest = self.rest.trim_start();
        self.rest.chars().next()
    }

    /// Moves past the symbol if it comes next, and returns whether it did.
    fn eat(&mut self, symbol: char) -> bool {
        let Some(rest) = self.rest.trim_start().strip_prefix(symbol) else { return false };
        self.rest = rest;
        true
    }

    fn take_while(&mut self, wanted: fn(char) -> bool) -> &'a str {
        let rest = self.rest.trim_start();
        let (taken, rest) = rest.split_at(rest.find(|c| !wanted(c)).unwrap_or(rest.len()));
        self.rest = rest;
        taken
    }

    fn name(&mut self) -> Result<&'a str> {
        match self.take_while(|c| c.is_alphanumeric() || matches!(c, '_' | '$' | '#')) {
            "" => Err(self.expected("a name")),
            name => Ok(name),
        }
    }

    fn expression(&mut self, depth: usize) -> Result<Expression> {
        if depth > DEEPEST {
            let message = format!("calls are nested more than {DEEPEST} deep, which is the limit");
            return Err(Diagnostic::new(OVER_LIMIT, self.span, message));
        }
        let mut base = match self.peek() {
            Some('\'') => return self.string(),
            Some('-' | '+' | '0'..='9') => return self.integer(),
            Some(first) if first.is_alphabetic() || matches!(first, '_' | '$') => self.call(depth)?,
            _ => return Err(self.expected("a function, a string in single quotes or an integer")),
        };
        let mut path = Vec::new();
        loop {
            if self.eat('.') {
                let key = self.name()?;
                path.push(self.constant(key.into()));
            } else if self.eat('[') {
                let index = self.expression(depth + 1)?;
                if !self.eat(']') {
                    return Err(self.expected("`]`"));
                }
                if path.is_empty()
                    && let Some((function, arguments)) = split_arguments(&mut base)
                {
                    *function = &table::SPLIT_AT_INDEX;
                    arguments.push(index);
                } else {
                    path.push(index);
                }
            } else if path.is_empty() {
                return Ok(base);
            } else {
                path.insert(0, base);
                return Ok(self.node(Node::Path(path)));
            }
        }
    }

    fn string(&mut self) -> Result<Expression> {
        // A doubled quote is read as the end of one piece and the start of the next.
        let mut pieces = Vec::new();
        while let Some(opened) = self.rest.strip_prefix('\'') {
            let unclosed = || self.error("invalid expression: a string has no closing quote");
            let (piece, rest) = opened.split_once('\'').ok_or_else(unclosed)?;
            pieces.push(piece);
            self.rest = rest;
        }
        Ok(self.constant(pieces.join("'").into()))
    }

    fn integer(&mut self) -> Result<Expression> {
        let digits = self.take_while(|c| matches!(c, '-' | '+' | '.' | '0'..='9'));
        let Ok(integer) = digits.parse::<i64>() else {
            let message = "invalid expression: a number must be a 64-bit integer; write json('1.5') for a decimal";
            return Err(self.error(message));
        };
        Ok(self.constant(integer.into()))
    }

    fn call(&mut self, depth: usize) -> Result<Expression> {
        let mut name = self.name()?.to_owned();
        while self.eat('.') {
            name = name + "." + self.name()?;
        }
        if !self.eat('(') {
            return Err(self.error(format!("invalid expression: `{name}` is not a call; write {name}() or '{name}'")));
        }
        let mut arguments = Vec::new();
        while !self.eat(')') {
            if !arguments.is_empty() && !self.eat(',') {
                return Err(self.expected("`,` or `)`"));
            }
            arguments.push(self.expression(depth + 1)?);
        }
        let function = table::find(&name, self.dialect, arguments.len(), self.span)?;
        Ok(match function {
            None => self.node(Node::HostCall(name.into(), arguments)),
            Some(Function { name, body: Body::Host, .. }) => self.node(Node::HostCall((*name).into(), arguments)),
            Some(function) => self.builtin_call(function, arguments),
        })
    }

    /// A call that needs no host. `first` and `last` of a `split` become one call: see [`split_arguments`].
    fn builtin_call(&self, function: &'static Function, mut arguments: Vec<Expression>) -> Expression {
        let (piece, index) = match function.name {
            "first" => (&table::SPLIT_AT_INDEX, Some(self.constant(0i64.into()))),
            "last" => (&table::SPLIT_AT_END, None),
            _ => return self.node(Node::Call(function, arguments)),
        };
        match arguments.first_mut().and_then(split_arguments) {
            Some((_, inner)) => self.node(Node::Call(piece, inner.drain(..).chain(index).collect())),
            None => self.node(Node::Call(function, arguments)),
        }
    }
}

/// The parts of a call of `split`. One piece of a partly known string can be known when the number of pieces is not,
/// so the call is joined with what picks the piece.
fn split_arguments(expression: &mut Expression) -> Option<(&mut &'static Function, &mut Vec<Expression>)> {
    match &mut expression.node {
        Node::Call(function, arguments) if function.name == "split" && !function.picks_a_piece => {
            Some((function, arguments))
        }
        _ => None,
    }
}
