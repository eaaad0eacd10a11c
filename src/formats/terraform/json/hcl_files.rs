//! Converts the `.tf` and `.tfvars` files that affect a JSON configuration to the equivalent JSON.

use bylaw_model::diagnostic::{Diagnostic, Result};
use bylaw_model::ids::FileId;
use bylaw_model::value::{Span, Unknown, Value};
use bylaw_syntax::Files;
use bylaw_syntax::secrets::masked_by_name;
use hcl_edit::Span as _;
use hcl_edit::expr::{Expression, ObjectKey, UnaryOperator};
use hcl_edit::structure::{Attribute, Block, Body};
use hcl_edit::template::{Element, Template};

use super::collections::{Repeats, object_of};
use super::numbers;
use crate::codes;

/// The values in a `.tfvars` file.
pub fn variable_values(file: FileId, files: &Files) -> Result<Value> {
    let (body, _) = parse(file, files)?;
    if let Some(block) = body.blocks().next() {
        let start = block.span().unwrap_or_default().start;
        return Err(Diagnostic::new(
            codes::INVALID_PARAMETER_FILE,
            Span::new(file, start, start),
            "a variable file holds only lines like `name = value`",
        ));
    }
    Ok(Value::object(body.attributes().map(|attribute| {
        let name = attribute.key.as_str();
        (name, masked_by_name(name, constant(&attribute.value)))
    })))
}

/// The blocks in a `.tf` file.
pub fn configuration(file: FileId, files: &Files) -> Result<Value> {
    let (body, text) = parse(file, files)?;
    Ok(masked_by_name("", body_as_json(&body, "", text)))
}

fn parse(file: FileId, files: &Files) -> Result<(Body, &str)> {
    let whole = files.get(file).map_or("", |file| &file.text);
    // Only another file says which of its values are secret, so none of its lines is shown.
    files.hide_span(Span::new(file, 0, whole.len()));
    let text = whole.trim_start_matches('\u{feff}');
    match hcl_edit::parser::parse_body(text) {
        Ok(body) => Ok((body, text)),
        Err(error) => {
            // The parser's own message quotes the text.
            let offset = error.location().offset() + whole.len() - text.len();
            Err(Diagnostic::new(
                codes::INVALID_HCL,
                Span::new(file, offset, offset),
                "this line is not in Terraform's syntax",
            ))
        }
    }
}

fn constant(expression: &Expression) -> Value {
    let known = match expression {
        Expression::Null(_) => Some(Value::null()),
        Expression::Bool(flag) => Some((*flag.value()).into()),
        Expression::Number(number) => Some(numbers::from_literal(number)),
        Expression::String(text) => Some(text.as_str().into()),
        Expression::StringTemplate(template) => literal_text(template),
        Expression::HeredocTemplate(heredoc) => literal_text(&heredoc.template),
        Expression::Parenthesis(inner) => Some(constant(inner.inner())),
        Expression::UnaryOp(it) if *it.operator.value() == UnaryOperator::Neg => numbers::negated(&constant(&it.expr)),
        Expression::Array(items) => Some(items.iter().map(constant).collect()),
        Expression::Object(object) => {
            let key_of = |key: &ObjectKey| match key {
                ObjectKey::Ident(name) => name.as_str().into(),
                ObjectKey::Expression(key) => constant(key),
            };
            let pairs = object.iter().map(|(key, value)| (key_of(key), constant(value.expr())));
            Some(object_of(pairs.collect(), Repeats::LastWins))
        }
        _ => None,
    };
    known.unwrap_or_else(|| Unknown::because("a variable's value is an expression; write it as a constant").into())
}

fn literal_text(template: &Template) -> Option<Value> {
    let pieces = template.iter().map(|element| match element {
        Element::Literal(text) => Some(text.as_str()),
        _ => None,
    });
    Some(pieces.collect::<Option<String>>()?.into())
}

/// `kind` is the type of the block that has the body.
fn body_as_json(body: &Body, kind: &str, text: &str) -> Value {
    let blocks = body.blocks().map(|block| (block.ident.as_str().into(), block_as_json(block, text)));
    let mut members = object_of(blocks.collect(), Repeats::Grouped).members().to_vec();
    members.retain(|member| !body.has_attribute(&member.key));
    let attributes = body.attributes().map(|it| (it.key.as_str().into(), attribute_as_json(it, kind, text)));
    Value::object(members.into_iter().map(|member| (member.key, member.value)).chain(attributes))
}

fn block_as_json(block: &Block, text: &str) -> Value {
    let mut value = body_as_json(&block.body, block.ident.as_str(), text);
    for label in block.labels.iter().rev() {
        value = Value::object([(label.as_str(), value)]);
    }
    value
}

fn attribute_as_json(attribute: &Attribute, kind: &str, text: &str) -> Value {
    let source = attribute.value.span().and_then(|span| text.get(span)).unwrap_or_default();
    match (kind, attribute.key.as_str()) {
        ("variable", "type") | ("resource" | "data", "provider") | ("dynamic", "iterator") => source.into(),
        ("variable", _) | ("module", "source") | ("provider", "alias") => constant(&attribute.value),
        _ => match constant(&attribute.value) {
            // In JSON, any string may be a template.
            value if value.is_known() && !source.contains(['$', '%', '\\']) => value,
            // A heredoc must end its line.
            _ => format!("${{({source}\n)}}").into(),
        },
    }
}
