//! Parses CEL, except for maps, messages, bytes and numbers other than integers.

use std::iter::Peekable;
use std::vec::IntoIter;

use super::tokens::{Token, tokens};
use super::tree::{Datum, Expr, Form, INFIX_LEVELS};

/// Bounds both the parser's recursion and the height of the tree.
const MAX_DEPTH: usize = 100;
const TOO_DEEP: &str = "the condition is nested more than 100 levels deep, which is the limit";

/// What stands before the dot in Google's own functions.
const NAMESPACES: &[&str] = &["resource", "api", "compute"];

#[derive(Clone)]
struct Node {
    expr: Expr,
    /// The height of the expression's tree.
    height: usize,
}

impl Node {
    fn leaf(expr: Expr) -> Self {
        Self { expr, height: 0 }
    }
}

type Parsed = Result<Node, String>;

struct Parser<'a> {
    tokens: Peekable<IntoIter<Token<'a>>>,
    depth: usize,
}

pub fn parse(text: &str) -> Result<Expr, String> {
    let mut parser = Parser { tokens: tokens(text)?.into_iter().peekable(), depth: 0 };
    let root = parser.expression()?.expr;
    match parser.tokens.next() {
        None => Ok(root),
        extra => Err(unexpected(extra)),
    }
}

fn unexpected(token: Option<Token<'_>>) -> String {
    match token {
        None => "the condition ends too early".into(),
        Some(Token::Word(text) | Token::Sign(text)) => format!("unexpected `{text}` in the condition"),
        Some(Token::Number(_)) => "unexpected number in the condition".into(),
        Some(Token::Text(_)) => "unexpected string in the condition".into(),
    }
}

fn apply(form: Form, operands: Vec<Node>) -> Parsed {
    let height = 1 + operands.iter().map(|operand| operand.height).max().unwrap_or(0);
    if height > MAX_DEPTH {
        return Err(TOO_DEEP.into());
    }
    Ok(Node { expr: Expr::Apply(form, operands.into_iter().map(|operand| operand.expr).collect()), height })
}

fn integer(value: i128) -> Parsed {
    let value = i64::try_from(value).map_err(|_| format!("`{value}` is not a 64-bit integer"))?;
    Ok(Node::leaf(Expr::Literal(Datum::Int(value))))
}

/// `holder.name`, which after an attribute makes a longer attribute.
fn field(holder: Node, name: &str) -> Parsed {
    match &holder.expr {
        Expr::Name(path) if holder.height < MAX_DEPTH => {
            Ok(Node { expr: Expr::Name(format!("{path}.{name}").into()), height: holder.height + 1 })
        }
        _ => apply(Form::Index, vec![holder, Node::leaf(Expr::Literal(Datum::Text(name.into())))]),
    }
}

impl Parser<'_> {
    fn eat(&mut self, sign: &'static str) -> bool {
        self.tokens.next_if_eq(&Token::Sign(sign)).is_some()
    }

    fn require(&mut self, sign: &'static str) -> Result<(), String> {
        if self.eat(sign) { Ok(()) } else { Err(format!("{}; expected `{sign}`", unexpected(self.tokens.next()))) }
    }

    fn expression(&mut self) -> Parsed {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(TOO_DEEP.into());
        }
        let mut node = self.infix(0)?;
        if self.eat("?") {
            let yes = self.infix(0)?;
            self.require(":")?;
            node = apply(Form::Conditional, vec![node, yes, self.expression()?])?;
        }
        self.depth -= 1;
        Ok(node)
    }

    fn infix(&mut self, loosest: usize) -> Parsed {
        let mut node = self.prefixed()?;
        while let Some(&Token::Sign(sign)) = self.tokens.peek()
            && let Some(level) = INFIX_LEVELS.iter().position(|level| level.contains(&sign)).filter(|it| *it >= loosest)
        {
            let mut operands = vec![node];
            while (operands.len() < 2 || matches!(sign, "&&" | "||")) && self.eat(sign) {
                operands.push(self.infix(level + 1)?);
            }
            node = apply(Form::Infix(sign), operands)?;
        }
        Ok(node)
    }

    fn prefixed(&mut self) -> Parsed {
        let mut signs = Vec::new();
        while let Some(&Token::Sign(sign @ ("!" | "-"))) = self.tokens.peek() {
            self.tokens.next();
            signs.push(sign);
        }
        let primary = match self.tokens.next() {
            // The least integer has no positive counterpart, so the sign is read with the number.
            Some(Token::Number(value)) if signs.last() == Some(&"-") => {
                signs.pop();
                integer(-i128::from(value))?
            }
            token => self.primary(token)?,
        };
        let mut node = self.suffixed(primary)?;
        for sign in signs.into_iter().rev() {
            node = apply(Form::Prefix(sign), vec![node])?;
        }
        Ok(node)
    }

    fn primary(&mut self, token: Option<Token<'_>>) -> Parsed {
        let datum = match token {
            Some(Token::Number(value)) => return integer(value.into()),
            Some(Token::Text(text)) => Datum::Text(text.into()),
            Some(Token::Word("null")) => Datum::Null,
            Some(Token::Word(word @ ("true" | "false"))) => Datum::Bool(word == "true"),
            Some(Token::Word(name)) if self.eat("(") => return apply(Form::Function(name.into()), self.items(")")?),
            Some(Token::Word(name)) => return Ok(Node::leaf(Expr::Name(name.into()))),
            Some(Token::Sign("[")) => return apply(Form::List, self.items("]")?),
            Some(Token::Sign("(")) => {
                let inner = self.expression()?;
                self.require(")")?;
                return Ok(inner);
            }
            other => return Err(unexpected(other)),
        };
        Ok(Node::leaf(Expr::Literal(datum)))
    }

    fn suffixed(&mut self, mut node: Node) -> Parsed {
        loop {
            if self.eat("[") {
                node = apply(Form::Index, vec![node, self.expression()?])?;
                self.require("]")?;
                continue;
            }
            if !self.eat(".") {
                return Ok(node);
            }
            let name = match self.tokens.next() {
                Some(Token::Word(name)) => name,
                other => return Err(unexpected(other)),
            };
            node = if self.eat("(") { self.call(node, name)? } else { field(node, name)? };
        }
    }

    /// Parses the arguments of `receiver.name(`.
    fn call(&mut self, receiver: Node, name: &str) -> Parsed {
        let arguments = self.items(")")?;
        match &receiver.expr {
            Expr::Name(space) if NAMESPACES.contains(&&**space) => {
                apply(Form::Function(format!("{space}.{name}").into()), arguments)
            }
            _ => apply(Form::Method(name.into()), [vec![receiver], arguments].concat()),
        }
    }

    fn items(&mut self, end: &'static str) -> Result<Vec<Node>, String> {
        let mut items = Vec::new();
        while !self.eat(end) {
            items.push(self.expression()?);
            if !self.eat(",") {
                self.require(end)?;
                break;
            }
        }
        Ok(items)
    }
}
