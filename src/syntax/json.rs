//! JSON, with comments and trailing commas, and JSON Lines. Values are built straight from the library's tokens.

use std::rc::Rc;

use bylaw_model::diagnostic::{Diagnostic, Result};
use bylaw_model::ids::FileId;
use bylaw_model::limits;
use bylaw_model::value::{Kind, List, Member, Object, Span, Value};
use jsonc_parser::errors::ParseErrorKind;
use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};

use crate::codes::INVALID_JSON;
use crate::interner::Interner;
use crate::{refuse_duplicates, too_deep};

const BARE_WORD: &str = "text needs double quotes, and `true`, `false` and `null` are in lower case";

/// Parses a JSON document, or JSON Lines with one document per line.
pub fn parse(file: FileId, text: &str) -> Result<Vec<Value>> {
    if is_lines(text) {
        return parse_lines(file, text);
    }
    Ok(Reader::new(file, 0, text, Dialect::File).document()?.into_iter().collect())
}

/// Whether the text is JSON Lines: its first line is a whole document, and an object starts on the next.
pub fn is_lines(text: &str) -> bool {
    let lines = text.split('\n').map(|line| line.trim_start().trim_start_matches('\u{feff}'));
    let mut lines = lines.filter(|line| !line.is_empty() && !line.starts_with("//"));
    let (Some(first), Some(second)) = (lines.next(), lines.next()) else { return false };
    second.starts_with('{') && matches!(Reader::new(FileId::NONE, 0, first, Dialect::File).document(), Ok(Some(_)))
}

pub fn parse_lines(file: FileId, text: &str) -> Result<Vec<Value>> {
    let mut documents = Vec::new();
    let mut offset = 0;
    for line in text.split_inclusive('\n') {
        // Files that were joined keep their byte order marks.
        let unmarked = line.trim_start_matches('\u{feff}');
        documents.extend(Reader::new(file, offset + line.len() - unmarked.len(), unmarked, Dialect::File).document()?);
        offset += line.len();
    }
    Ok(documents)
}

/// JSON inside a value, as ARM's `json()` reads it: keys may be bare and strings single-quoted. It has no spans.
pub fn parse_loose_json(text: &str) -> Result<Value> {
    Reader::new(FileId::NONE, 0, text, Dialect::Loose).document()?.ok_or_else(|| invalid(Span::NONE, "no value"))
}

#[derive(Clone, Copy, PartialEq)]
enum Dialect {
    /// JSON with comments and trailing commas.
    File,
    /// Also bare keys and single quotes.
    Loose,
}

struct Reader<'a> {
    scanner: Scanner<'a>,
    text: &'a str,
    file: FileId,
    offset: usize,
    dialect: Dialect,
    /// The members and items of every container that is still open, so that each gets one allocation of the right size.
    members: Vec<Member>,
    items: Vec<Value>,
    strings: Interner,
}

impl<'a> Reader<'a> {
    fn new(file: FileId, offset: usize, text: &'a str, dialect: Dialect) -> Self {
        let options = ScannerOptions {
            allow_single_quoted_strings: dialect == Dialect::Loose,
            allow_hexadecimal_numbers: false,
            allow_unary_plus_numbers: false,
            allow_bare_decimal_point_numbers: false,
            allow_non_finite_numbers: false,
            allow_extended_string_escapes: false,
        };
        Self {
            scanner: Scanner::new(text, &options),
            text,
            file,
            offset,
            dialect,
            members: Vec::new(),
            items: Vec::new(),
            strings: Interner::borrow(),
        }
    }

    fn document(&mut self) -> Result<Option<Value>> {
        let Some(first) = self.next()? else { return Ok(None) };
        let value = self.value(first, 0)?;
        match self.next()? {
            None => Ok(Some(value)),
            Some(_) => Err(invalid(
                self.here(),
                "there is more after the end of the document; several must be written one a line",
            )),
        }
    }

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
                    let rest = self.text.get(error.range().start..).unwrap_or_default();
                    return Err(invalid(span, &cause(error.kind(), rest)));
                }
            }
        }
    }

    fn next_inside(&mut self, opening: Span, what: &str) -> Result<Token<'a>> {
        match self.next()? {
            Some(token) => Ok(token),
            None => Err(invalid(opening, &format!("unterminated {what}"))),
        }
    }

    /// The error for a missing comma. The scanner reads `012` as two numbers, so that case gets its own message.
    fn no_comma(&self, after: Span, closer: char) -> Diagnostic {
        let (before, rest) = self.text.split_at_checked(self.scanner.token_start()).unwrap_or_default();
        if before.ends_with('0') && rest.starts_with(|c: char| c.is_ascii_digit()) {
            return invalid(after, "a number cannot start with a zero; put it in double quotes");
        }
        invalid(after, &format!("expected `,` or `{closer}`"))
    }

    fn value(&mut self, token: Token<'a>, depth: u16) -> Result<Value> {
        let start = self.here();
        if depth > limits::DEPTH {
            return Err(too_deep(start));
        }
        let kind = match token {
            Token::String(text) => Kind::Str(self.strings.intern(&text)),
            Token::OpenBrace => Kind::Object(Rc::new(self.object(start, depth)?)),
            Token::OpenBracket => Kind::Array(Rc::new(self.array(start, depth)?)),
            Token::Boolean(value) => Kind::Bool(value),
            Token::Null => Kind::Null,
            Token::Number(text) => {
                let number = Value::parse_number(text)
                    .ok_or_else(|| Diagnostic::new(INVALID_JSON, start, "the number is too large"))?;
                return Ok(number.at(start));
            }
            Token::Word(_) => return Err(invalid(start, BARE_WORD)),
            other => return Err(invalid(start, &format!("expected a value, not `{}`", other.as_str()))),
        };
        Ok(Value::placed(kind, Span { end: self.here().end, ..start }))
    }

    fn array(&mut self, opening: Span, depth: u16) -> Result<List> {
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
                _ => return Err(self.no_comma(Span { start: end, end, ..opening }, ']')),
            }
        }
        Ok(List::new(take_from(&mut self.items, first)))
    }

    fn object(&mut self, opening: Span, depth: u16) -> Result<Object> {
        let first = self.members.len();
        loop {
            let key = match self.next_inside(opening, "object")? {
                Token::String(key) => self.strings.intern(&key),
                Token::CloseBrace => break,
                Token::Word(key) | Token::Number(key) if self.dialect == Dialect::Loose => key.into(),
                _ => return Err(invalid(self.here(), "expected a key in double quotes")),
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
                _ => return Err(self.no_comma(Span { start: end, end, ..opening }, '}')),
            }
        }
        let members = take_from(&mut self.members, first);
        refuse_duplicates(&members)?;
        Ok(Object::new(members))
    }
}

/// Takes the items from `first` on. They are shrunk, since `split_off(0)` would hand over the spare capacity too.
fn take_from<T>(stack: &mut Vec<T>, first: usize) -> Vec<T> {
    let mut taken = stack.split_off(first.min(stack.len()));
    if first == 0 {
        taken.shrink_to_fit();
    }
    taken
}

fn invalid(span: Span, why: &str) -> Diagnostic {
    Diagnostic::new(INVALID_JSON, span, format!("invalid JSON: {why}"))
}

/// Says why the scanner stopped before `rest`, without quoting what may be a secret.
fn cause(kind: &ParseErrorKind, rest: &str) -> String {
    match (kind, rest.chars().next()) {
        (ParseErrorKind::String(_), Some('\\')) => "invalid escape; write a backslash as `\\\\`".into(),
        (ParseErrorKind::UnexpectedToken, Some(first)) => match first {
            '“' | '”' | '„' | '‘' | '’' => "curly quotes must be straight double quotes".into(),
            '#' => "a comment must start with `//`".into(),
            _ if first.is_alphabetic() || first.is_ascii_graphic() => BARE_WORD.into(),
            _ => format!("unexpected character U+{:04X}", u32::from(first)),
        },
        _ => lower_first(&kind.to_string()),
    }
}

fn lower_first(message: &str) -> String {
    let mut characters = message.chars();
    characters.next().map(|first| first.to_ascii_lowercase()).into_iter().chain(characters).collect()
}
