//! CEL's grammar, without maps, messages, bytes and numbers other than integers.

use std::iter::Peekable;
use std::vec::IntoIter;

use super::tokens::{Token, tokens};
use super::tree::{Datum, Expr, Form, INFIXES};

/// Bounds both the parser's recursion and the height of the tree.
const MOST_DEPTH: usize = 100;
const TOO_DEEP: &str = "the condition is nested more than 100 levels deep, which is the limit";

/// What stands before the dot in Google's own functions.
const NAMESPACES: &[&str] = &["resource", "api", "compute"];

/// An expression and its height.
type Node = (Expr, usize);
type Parsed = Result<Node, String>;

struct Parser<'a> {
    tokens: Peekable<IntoIter<Token<'a>>>,
    depth: usize,
}

pub fn parse(text: &str) -> Result<Expr, String> {
    let mut parser = Parser { tokens: tokens(text)?.into_iter().peekable(), depth: 0 };
    let (root, _) = parser.expression()?;
    parser.tokens.next().map_or(Ok(root), |extra| Err(unexpected(Some(extra))))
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
    let height = 1 + operands.iter().map(|(_, height)| *height).max().unwrap_or(0);
    if height > MOST_DEPTH {
        return Err(TOO_DEEP.into());
    }
    Ok((Expr::Apply(form, operands.into_iter().map(|(operand, _)| operand).collect()), height))
}

fn integer(value: i128) -> Parsed {
    let value = i64::try_from(value).map_err(|_| format!("`{value}` is not a 64-bit integer"))?;
    Ok((Expr::Literal(Datum::Int(value)), 0))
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
        if self.depth > MOST_DEPTH {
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
            && let Some(level) = INFIXES.iter().position(|level| level.contains(&sign)).filter(|it| *it >= loosest)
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
        while let Some(sign) = ["!", "-"].into_iter().find(|sign| self.eat(sign)) {
            signs.push(sign);
        }
        let node = match self.tokens.next() {
            Some(Token::Number(value)) if signs.pop_if(|sign| *sign == "-").is_some() => integer(-i128::from(value)),
            token => self.primary(token),
        };
        let node = self.suffixed(node?)?;
        signs.into_iter().try_rfold(node, |node, sign| apply(Form::Prefix(sign), vec![node]))
    }

    fn primary(&mut self, token: Option<Token<'_>>) -> Parsed {
        let datum = match token {
            Some(Token::Number(value)) => return integer(value.into()),
            Some(Token::Text(text)) => Datum::Text(text.into()),
            Some(Token::Word("null")) => Datum::Null,
            Some(Token::Word(word @ ("true" | "false"))) => Datum::Bool(word == "true"),
            Some(Token::Word(name)) if self.eat("(") => return apply(Form::Function(name.into()), self.items(")")?),
            Some(Token::Word(name)) => return Ok((Expr::Name(name.into()), 0)),
            Some(Token::Sign("[")) => return apply(Form::List, self.items("]")?),
            Some(Token::Sign("(")) => return self.expression().and_then(|node| self.require(")").map(|()| node)),
            other => return Err(unexpected(other)),
        };
        Ok((Expr::Literal(datum), 0))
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
            node = match (self.eat("("), &node.0) {
                (true, Expr::Name(space)) if NAMESPACES.contains(&&**space) => {
                    apply(Form::Function(format!("{space}.{name}").into()), self.items(")")?)?
                }
                (true, _) => apply(Form::Method(name.into()), [vec![node], self.items(")")?].concat())?,
                (false, Expr::Name(path)) if node.1 < MOST_DEPTH => {
                    (Expr::Name(format!("{path}.{name}").into()), node.1 + 1)
                }
                (false, _) => apply(Form::Index, vec![node, (Expr::Literal(Datum::Text(name.into())), 0)])?,
            };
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
