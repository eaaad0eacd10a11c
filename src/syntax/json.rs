//! JSON, with comments and trailing commas, and JSON Lines. Values are built straight from the library's tokens.

use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};

use super::words::shared;
use super::{refuse_duplicates, too_deep};
use crate::error::{Error, Result};
use crate::limits;
use crate::value::{Member, Object, Span, Value};

/// One document, or one a line.
pub fn parse(file: u32, text: &str) -> Result<Vec<Value>> {
    let read = |offset, text| Reader::new(file, offset, text, false).document();
    let first_line = text.trim_start().split_once('\n').filter(|(_, rest)| rest.trim_start().starts_with('{'));
    if !first_line.is_some_and(|(line, _)| matches!(read(0, line), Ok(Some(_)))) {
        return Ok(read(0, text)?.into_iter().collect());
    }
    let mut documents = Vec::new();
    let mut offset = 0;
    for line in text.split_inclusive('\n') {
        documents.extend(read(offset, line)?);
        offset += line.len();
    }
    Ok(documents)
}

/// JSON inside a value, as ARM's `json()` reads it: keys may be bare and strings single-quoted. It has no spans.
pub fn parse_loose_json(text: &str) -> Result<Value> {
    Reader::new(0, 0, text, true).document()?.ok_or_else(|| invalid(Span::NONE, "no value"))
}

struct Reader<'a> {
    scanner: Scanner<'a>,
    file: u32,
    offset: usize,
    is_loose: bool,
    /// Those of every container that is still open, so that each gets one allocation of the right size.
    members: Vec<Member>,
    items: Vec<Value>,
}

impl<'a> Reader<'a> {
    fn new(file: u32, offset: usize, text: &'a str, is_loose: bool) -> Self {
        let options = ScannerOptions {
            allow_single_quoted_strings: is_loose,
            allow_hexadecimal_numbers: false,
            allow_unary_plus_numbers: false,
            allow_bare_decimal_point_numbers: false,
            allow_non_finite_numbers: false,
            allow_extended_string_escapes: false,
        };
        Self { scanner: Scanner::new(text, &options), file, offset, is_loose, members: Vec::new(), items: Vec::new() }
    }

    fn document(&mut self) -> Result<Option<Value>> {
        let Some(first) = self.next()? else { return Ok(None) };
        let value = self.value(first, 0)?;
        match self.next()? {
            None => Ok(Some(value)),
            Some(_) => Err(invalid(self.here(), "text cannot contain more than one JSON value")),
        }
    }

    #[inline(always)]
    fn here(&self) -> Span {
        Span::new(self.file, self.offset + self.scanner.token_start(), self.offset + self.scanner.token_end())
    }

    fn next(&mut self) -> Result<Option<Token<'a>>> {
        loop {
            match self.scanner.scan() {
                Ok(Some(Token::CommentLine(_) | Token::CommentBlock(_))) => {}
                Ok(token) => return Ok(token),
                Err(error) => {
                    let span = Span::new(self.file, self.offset + error.range().start, self.offset + error.range().end);
                    return Err(invalid(span, &lower_first(&error.kind().to_string())));
                }
            }
        }
    }

    #[inline(always)]
    fn next_inside(&mut self, opening: Span, what: &str) -> Result<Token<'a>> {
        match self.next()? {
            Some(token) => Ok(token),
            None => Err(invalid(opening, &format!("unterminated {what}"))),
        }
    }

    fn value(&mut self, token: Token<'a>, depth: u16) -> Result<Value> {
        let start = self.here();
        if depth > limits::DEPTH {
            return Err(too_deep(start));
        }
        let value = match token {
            Token::String(text) => shared(&text).into(),
            Token::OpenBrace => self.object(start, depth)?,
            Token::OpenBracket => self.array(start, depth)?,
            Token::Boolean(value) => value.into(),
            Token::Null => Value::null(),
            Token::Number(text) => {
                Value::parse_number(text).ok_or_else(|| Error::new(start, "the number is too large"))?
            }
            Token::Word(_) => return Err(invalid(start, "unexpected word")),
            other => return Err(invalid(start, &format!("expected a value, not `{}`", other.as_str()))),
        };
        Ok(value.at(Span { end: self.here().end, ..start }))
    }

    fn array(&mut self, opening: Span, depth: u16) -> Result<Value> {
        let first = self.items.len();
        loop {
            let item = match self.next_inside(opening, "array")? {
                Token::CloseBracket => break,
                token => self.value(token, depth + 1)?,
            };
            let end = item.span.end;
            self.items.push(item);
            match self.next_inside(opening, "array")? {
                Token::Comma => {}
                Token::CloseBracket => break,
                _ => return Err(invalid(Span { start: end, end, ..opening }, "expected comma")),
            }
        }
        Ok(take_from(&mut self.items, first).into())
    }

    fn object(&mut self, opening: Span, depth: u16) -> Result<Value> {
        let first = self.members.len();
        loop {
            let key = match self.next_inside(opening, "object")? {
                Token::String(key) => shared(&key),
                Token::CloseBrace => break,
                Token::Word(key) | Token::Number(key) if self.is_loose => key.into(),
                _ => return Err(invalid(self.here(), "expected string for object property")),
            };
            let key_span = self.here();
            if !matches!(self.next_inside(opening, "object")?, Token::Colon) {
                return Err(invalid(self.here(), "expected colon after the key"));
            }
            let token = self.next_inside(opening, "object")?;
            let value = self.value(token, depth + 1)?;
            let end = value.span.end;
            self.members.push(Member { key, key_span, value });
            match self.next_inside(opening, "object")? {
                Token::Comma => {}
                Token::CloseBrace => break,
                _ => return Err(invalid(Span { start: end, end, ..opening }, "expected comma")),
            }
        }
        let members = take_from(&mut self.members, first);
        refuse_duplicates(&members)?;
        Ok(Object::new(members).into())
    }
}

/// `split_off(0)` would hand over the spare room too.
fn take_from<T>(stack: &mut Vec<T>, first: usize) -> Vec<T> {
    let mut taken = stack.split_off(first.min(stack.len()));
    if first == 0 {
        taken.shrink_to_fit();
    }
    taken
}

fn invalid(span: Span, why: &str) -> Error {
    Error::new(span, format!("invalid JSON: {why}"))
}

fn lower_first(message: &str) -> String {
    let mut characters = message.chars();
    characters.next().map(|first| first.to_ascii_lowercase()).into_iter().chain(characters).collect()
}
