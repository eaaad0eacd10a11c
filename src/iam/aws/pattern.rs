//! Names with wildcards, policy variables and parts that only a deployment can tell.

use std::hash::{Hash, Hasher};
use std::rc::Rc;

use bylaw_model::ids::UnknownId;
use bylaw_model::truth::Truth;
use bylaw_model::value::text::fold_char;
use bylaw_model::value::{Part, TextBuilder, Unknown, Value};

/// Past this many steps a match is unknown.
pub const MOST_STEPS: usize = 1 << 22;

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

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Variable {
    pub key: String,
    pub default: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Token {
    Char(char),
    Star,
    One,
    Variable(Rc<Variable>),
    Hole(Hole),
    /// The random end of a name that AWS generates, which nobody can write down beforehand.
    Generated(UnknownId),
}

pub type Text = Vec<Token>;

/// Which characters are more than themselves.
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
        while let Some((before, after)) = has_variables.then(|| rest.split_once("${")).flatten()
            && let Some((inside, after)) = after.split_once('}')
        {
            tokens.extend(before.chars().map(|c| self.token(c)));
            tokens.push(variable(inside));
            rest = after;
        }
        match rest.is_ascii() {
            true => tokens.extend(rest.as_bytes().iter().map(|byte| self.token(char::from(*byte)))),
            false => tokens.extend(rest.chars().map(|c| self.token(c))),
        }
        tokens
    }

    #[inline(always)]
    fn token(self, c: char) -> Token {
        match c {
            '*' if self.wildcards => Token::Star,
            '?' if self.wildcards => Token::One,
            _ => Token::Char(c),
        }
    }
}

fn variable(inside: &str) -> Token {
    if let Some(c) = inside.chars().next().filter(|_| matches!(inside, "*" | "?" | "$")) {
        return Token::Char(c);
    }
    let (key, default) = inside.split_once(',').map_or((inside, None), |(key, default)| (key, Some(default)));
    let default = default.map(|default| default.trim().trim_matches('\'').to_owned());
    Token::Variable(Rc::new(Variable { key: key.trim().to_owned(), default }))
}

pub fn plain(text: &str) -> Text {
    Syntax::PLAIN.read(text)
}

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

pub fn strip_prefix<'a>(text: &'a [Token], prefix: &str) -> Option<&'a [Token]> {
    prefix.chars().try_fold(text, |text, wanted| match text {
        [Token::Char(c), rest @ ..] if *c == wanted => Some(rest),
        _ => None,
    })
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

/// Whether the pattern matches all that the subject stands for.
pub fn covers(pattern: &[Token], subject: &[Token]) -> Truth {
    let is_open = |token: &Token| matches!(token, Token::Hole(_) | Token::Variable(_));
    match surely_covers(pattern, subject) {
        Some(true) => Truth::Yes,
        Some(false) if !pattern.iter().chain(subject).any(is_open) || !could_meet(pattern, subject, false) => Truth::No,
        _ if pattern.iter().any(|token| matches!(token, Token::Variable(_))) => Truth::Conditional,
        _ => Truth::Unknown,
    }
}

/// Whether the pattern matches any of what the subject stands for.
pub fn overlaps(pattern: &[Token], subject: &[Token]) -> Truth {
    match covers(pattern, subject) {
        Truth::No if has_wildcard(subject) && could_meet(pattern, subject, true) => {
            if causes(pattern).next().is_some() { Truth::Unknown } else { Truth::Yes }
        }
        truth => truth,
    }
}

fn surely_covers(mut pattern: &[Token], mut subject: &[Token]) -> Option<bool> {
    let mut retry: Option<(&[Token], &[Token])> = None;
    for _ in 0..MOST_STEPS {
        match (pattern.split_first(), subject.split_first()) {
            (Some((Token::Star, [])), _) | (None, None) => return Some(true),
            (Some((Token::Star, rest)), _) => (pattern, retry) = (rest, Some((rest, subject))),
            (Some((wanted, rest)), Some((found, left)))
                if wanted == found || matches!((wanted, found), (Token::One, Token::Char(_))) =>
            {
                (pattern, subject) = (rest, left);
            }
            _ => {
                let Some((rest, [_, left @ ..])) = retry else { return Some(false) };
                (pattern, subject, retry) = (rest, left, Some((rest, left)));
            }
        }
    }
    None
}

impl Token {
    /// None for a token that stands for one character.
    fn extent(&self, wildcards: bool) -> Option<Extent> {
        match self {
            Token::Star if wildcards => Some(Extent::Anything),
            Token::Variable(_) => Some(Extent::Path),
            Token::Hole(hole) => Some(hole.extent),
            _ => None,
        }
    }
}

impl Extent {
    fn holds(self, token: &Token) -> bool {
        match (self, token) {
            (Extent::Anything, _) | (_, Token::One | Token::Hole(_) | Token::Variable(_)) => true,
            (Extent::Digits, Token::Char(c)) => c.is_ascii_digit(),
            (Extent::Segment, Token::Char(c)) => !matches!(c, '/' | ':'),
            (_, token) => matches!(token, Token::Char(_)),
        }
    }
}

/// Whether some values of the unknown parts make the two match. With `widen`, the subject's wildcards are such parts.
fn could_meet(pattern: &[Token], subject: &[Token], widen: bool) -> bool {
    // An unknown that both begin with has one value in both.
    let shared = pattern.iter().zip(subject).take_while(|(a, b)| a == b && **a != Token::Star).count();
    let (pattern, subject) = (pattern.get(shared..).unwrap_or_default(), subject.get(shared..).unwrap_or_default());
    if pattern.len().saturating_mul(subject.len()) > MOST_STEPS {
        return true;
    }
    let takes = |extent: Option<Extent>, token: Option<&Token>| extent.zip(token).is_some_and(|(e, t)| e.holds(t));
    // For each position in the subject, whether the pattern so far can end there.
    let mut row = vec![false; subject.len() + 1];
    let mut previous: Option<&Token> = None;
    for wanted in pattern.iter().map(Some).chain([None]) {
        let (extent, previous_extent) = (wanted.and_then(|t| t.extent(true)), previous.and_then(|t| t.extent(true)));
        let (mut left, mut diagonal, mut passed) = (false, false, None::<&Token>);
        for (cell, found) in row.iter_mut().zip(subject.iter().map(Some).chain([None])) {
            let pair = match (previous, passed) {
                (Some(Token::One), Some(other)) => *other != Token::Star,
                (Some(Token::Char(_)), Some(Token::One)) => widen,
                (a, b) => a.is_some() && a == b,
            };
            left = (previous.is_none() && passed.is_none())
                || (diagonal && pair)
                || (*cell && (previous_extent.is_some() || takes(found.and_then(|t| t.extent(widen)), previous)))
                || (left && (passed.is_some_and(|t| t.extent(widen).is_some()) || takes(extent, passed)));
            (diagonal, passed) = (std::mem::replace(cell, left), found);
        }
        if !row.contains(&true) {
            return false;
        }
        previous = wanted;
    }
    row.last() == Some(&true)
}
