//! Represents AWS names and ARNs as tokens, since they may have wildcards, policy variables and parts that are unknown
//! until deployment.

use std::hash::{Hash, Hasher};
use std::rc::Rc;

use bylaw_model::ids::UnknownId;
use bylaw_model::value::text::fold_char;
use bylaw_model::value::{Part, Shape, TextBuilder, Unknown, Value};

pub use super::wildcards::{covers, overlaps};

/// What an unknown part can hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Extent {
    Digits,
    /// No `/` or `:`.
    Segment,
    /// Any characters, but no wildcard and no generated name.
    Path,
    Anything,
}

/// A part of a name that only a deployment can tell.
#[derive(Clone, Debug)]
pub struct Hole {
    pub unknown: Rc<Unknown>,
    pub extent: Extent,
}

impl PartialEq for Hole {
    fn eq(&self, other: &Self) -> bool {
        self.unknown == other.unknown
    }
}

impl Eq for Hole {}

impl Hash for Hole {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.unknown.hash(state);
    }
}

/// A policy variable, such as `${aws:username}`.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Variable {
    pub key: String,
    pub default: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Token {
    Char(char),
    /// The wildcard `*`.
    Star,
    /// The wildcard `?`.
    One,
    Variable(Rc<Variable>),
    Hole(Hole),
    /// The random end of a name that AWS generates, which nobody can write down beforehand.
    Generated(UnknownId),
}

pub type Text = Vec<Token>;

/// Which characters have a special meaning in a text.
#[derive(Clone, Copy)]
pub struct Syntax {
    pub wildcards: bool,
    pub variables: bool,
}

impl Syntax {
    pub const PLAIN: Syntax = Syntax { wildcards: false, variables: false };
    pub const GLOB: Syntax = Syntax { wildcards: true, variables: false };

    pub fn read(self, text: &str) -> Text {
        let mut tokens = Vec::with_capacity(text.len());
        let mut rest = text;
        let has_variables = self.variables && text.as_bytes().contains(&b'$');
        while has_variables
            && let Some((before, after)) = rest.split_once("${")
            && let Some((inside, after)) = after.split_once('}')
        {
            tokens.extend(before.chars().map(|c| self.token(c)));
            tokens.push(variable(inside));
            rest = after;
        }
        if rest.is_ascii() {
            // An iterator over bytes knows its length, which makes this much faster than decoding characters.
            tokens.extend(rest.as_bytes().iter().map(|byte| self.token(char::from(*byte))));
        } else {
            tokens.extend(rest.chars().map(|c| self.token(c)));
        }
        tokens
    }

    fn token(self, c: char) -> Token {
        match c {
            '*' if self.wildcards => Token::Star,
            '?' if self.wildcards => Token::One,
            _ => Token::Char(c),
        }
    }
}

/// The token for what stands between `${` and `}`.
fn variable(inside: &str) -> Token {
    if let Ok(escaped @ ('*' | '?' | '$')) = inside.parse() {
        return Token::Char(escaped);
    }
    let (key, default) = match inside.split_once(',') {
        Some((key, default)) => (key, Some(default.trim().trim_matches('\'').to_owned())),
        None => (inside, None),
    };
    Token::Variable(Rc::new(Variable { key: key.trim().to_owned(), default }))
}

pub fn plain(text: &str) -> Text {
    Syntax::PLAIN.read(text)
}

/// The text in lower case.
pub fn folded(mut text: Text) -> Text {
    for token in &mut text {
        if let Token::Char(c) = token {
            *c = if c.is_ascii() { c.to_ascii_lowercase() } else { fold_char(*c) };
        }
    }
    text
}

/// The string, if there is nothing but characters.
pub fn as_literal(text: &[Token]) -> Option<String> {
    text.iter().map(|token| if let Token::Char(c) = token { Some(*c) } else { None }).collect()
}

/// The text as a policy would have it.
pub fn written(text: &[Token]) -> Value {
    let mut out = TextBuilder::default();
    for token in text {
        match token {
            Token::Char(c) => out.push_str(c.encode_utf8(&mut [0; 4])),
            Token::Star => out.push_str("*"),
            Token::One => out.push_str("?"),
            Token::Variable(variable) => out.push_str(&format!("${{{}}}", variable.key)),
            Token::Hole(hole) => out.push_part(&Part::Hole(hole.unknown.clone())),
            Token::Generated(_) => {}
        }
    }
    out.finish().unwrap_or_else(|interrupt| Unknown::because(interrupt.to_string()).into())
}

pub fn strip_prefix<'a>(mut text: &'a [Token], prefix: &str) -> Option<&'a [Token]> {
    for wanted in prefix.chars() {
        match text {
            [Token::Char(found), rest @ ..] if *found == wanted => text = rest,
            _ => return None,
        }
    }
    Some(text)
}

/// The fields of `arn:partition:service:region:account:resource`.
#[derive(Clone, Copy)]
pub struct Arn<'a> {
    /// The word `arn`, or a pattern in its place.
    pub scheme: &'a [Token],
    pub partition: &'a [Token],
    pub service: &'a [Token],
    pub region: &'a [Token],
    pub account: &'a [Token],
    pub resource: &'a [Token],
}

impl<'a> Arn<'a> {
    pub fn parse(text: &'a [Token]) -> Option<Self> {
        let mut fields = text.splitn(6, |token| matches!(token, Token::Char(':')));
        Some(Self {
            scheme: fields.next()?,
            partition: fields.next()?,
            service: fields.next()?,
            region: fields.next()?,
            account: fields.next()?,
            resource: fields.next()?,
        })
    }

    pub fn fields(self) -> [&'a [Token]; 6] {
        [self.scheme, self.partition, self.service, self.region, self.account, self.resource]
    }
}

/// Whether the text is an ARN whose last field starts so, as that of a role starts with `role/`.
pub fn has_resource_prefix(text: &[Token], prefix: &str) -> bool {
    Arn::parse(text).is_some_and(|arn| strip_prefix(arn.resource, prefix).is_some())
}

pub fn account(arn: &[Token]) -> Option<&[Token]> {
    Arn::parse(arn).map(|arn| arn.account).filter(|account| !account.is_empty())
}

/// The part of an ARN that says whose it is: its account, or a bucket's name, which is unique across accounts.
pub fn owner(arn: &[Token]) -> Option<&[Token]> {
    let Arn { service, resource, .. } = Arn::parse(arn)?;
    let is_bucket = service == plain("s3") && strip_prefix(resource, "accesspoint").is_none();
    if is_bucket { resource.split(|token| *token == Token::Char('/')).next() } else { account(arn) }
}

/// Why each unknown part is unknown.
pub fn causes(text: &[Token]) -> impl Iterator<Item = String> {
    text.iter().filter_map(|token| match token {
        Token::Hole(hole) => Some(hole.unknown.cause.to_string()),
        Token::Variable(variable) => Some(format!("the request's `{}`", variable.key)),
        _ => None,
    })
}

pub fn has_wildcard(text: &[Token]) -> bool {
    text.iter().any(|token| matches!(token, Token::Star | Token::One))
}

/// A name that AWS chooses at deployment. Two with the same `source` are one name.
pub fn generated_name(source: impl Hash, label: &str, extent: Extent) -> Text {
    let id = UnknownId::of(source);
    let unknown =
        Unknown::new(id, Shape::Identifier, label, format!("the name of {label} is known only at deployment"));
    vec![Token::Hole(Hole { unknown: unknown.into(), extent }), Token::Generated(id)]
}

/// The text, given that its unknown parts hold no more than `extent` allows.
pub fn narrowed(mut text: Text, extent: Extent) -> Text {
    for token in &mut text {
        if let Token::Hole(hole) = token
            && matches!(hole.extent, Extent::Anything | Extent::Path)
        {
            hole.extent = extent;
        }
    }
    text
}
