//! JSON, with comments and trailing commas, and JSON Lines.

use jsonc_parser::ast::{ObjectPropName, Value as Node};
use jsonc_parser::common::{Range, Ranged};
use jsonc_parser::errors::ParseErrorKind;
use jsonc_parser::{CollectOptions, ParseOptions, parse_to_ast};

use super::{refuse_duplicates, too_deep};
use crate::error::{Error, Result};
use crate::limits;
use crate::value::{Member, Object, Span, Value};

const STRICT: ParseOptions = ParseOptions {
    allow_comments: true,
    allow_trailing_commas: true,
    allow_loose_object_property_names: false,
    allow_missing_commas: false,
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

/// One document, or one a line.
pub fn parse(file: u32, text: &str) -> Result<Vec<Value>> {
    let whole = Reader { file, offset: 0 };
    let first_line = text.trim_start().split_once('\n').filter(|(_, rest)| rest.trim_start().starts_with('{'));
    if !first_line.is_some_and(|(line, _)| matches!(whole.read(line, &STRICT), Ok(Some(_)))) {
        return Ok(whole.read(text, &STRICT)?.into_iter().collect());
    }
    let mut documents = Vec::new();
    let mut offset = 0;
    for line in text.split_inclusive('\n') {
        documents.extend(Reader { file, offset }.read(line, &STRICT)?);
        offset += line.len();
    }
    Ok(documents)
}

/// JSON inside a value, as ARM's `json()` reads it: keys may be bare and strings single-quoted. It has no spans.
pub fn parse_loose_json(text: &str) -> Result<Value> {
    let options = ParseOptions { allow_loose_object_property_names: true, allow_single_quoted_strings: true, ..STRICT };
    Reader { file: 0, offset: 0 }.read(text, &options)?.ok_or_else(|| Error::new(Span::NONE, "invalid JSON: no value"))
}

struct Reader {
    file: u32,
    offset: usize,
}

impl Reader {
    fn span(&self, range: Range) -> Span {
        Span::new(self.file, self.offset + range.start, self.offset + range.end)
    }

    fn read(&self, text: &str, options: &ParseOptions) -> Result<Option<Value>> {
        let parsed = parse_to_ast(text, &CollectOptions::default(), options).map_err(|error| match error.kind() {
            ParseErrorKind::NestingDepthExceeded => too_deep(self.span(error.range())),
            kind => Error::new(self.span(error.range()), format!("invalid JSON: {}", lower_first(&kind.to_string()))),
        })?;
        parsed.value.map(|node| self.convert(node, 0)).transpose()
    }

    fn convert(&self, node: Node<'_>, depth: u16) -> Result<Value> {
        let span = self.span(node.range());
        if depth > limits::DEPTH {
            return Err(too_deep(span));
        }
        let value = match node {
            Node::NullKeyword(_) => Value::null(),
            Node::BooleanLit(literal) => literal.value.into(),
            Node::StringLit(literal) => literal.value.into(),
            Node::NumberLit(literal) => {
                Value::parse_number(literal.value).ok_or_else(|| Error::new(span, "the number is too large"))?
            }
            Node::Array(array) => {
                let mut items = Vec::with_capacity(array.elements.len());
                for element in array.elements {
                    items.push(self.convert(element, depth + 1)?);
                }
                items.into()
            }
            Node::Object(object) => {
                let mut members = Vec::with_capacity(object.properties.len());
                for property in object.properties {
                    let (key, range) = match property.name {
                        ObjectPropName::String(name) => (name.value.into(), name.range),
                        ObjectPropName::Word(name) => (name.value.into(), name.range),
                    };
                    let value = self.convert(property.value, depth + 1)?;
                    members.push(Member { key, key_span: self.span(range), value });
                }
                refuse_duplicates(&members)?;
                Object::new(members).into()
            }
        };
        Ok(value.at(span))
    }
}

fn lower_first(message: &str) -> String {
    let mut characters = message.chars();
    characters.next().map(|first| first.to_ascii_lowercase()).into_iter().chain(characters).collect()
}
