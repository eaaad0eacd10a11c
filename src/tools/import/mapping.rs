//! Parses a tflint mapping file: the AWS API model that it imports, the shape of each Terraform attribute, and sample
//! values.

use bylaw_model::diagnostic::{Diagnostic, Result};
use bylaw_model::ids::FileId;
use bylaw_model::maps::HashMap;
use bylaw_model::value::{Span, Value};
use hcl_edit::expr::Expression;
use hcl_edit::structure::{Block, Body};

use crate::codes::INVALID_MAPPING;

pub struct Mapping {
    pub import: String,
    pub import_span: Span,
    pub(super) attributes: Vec<Attribute>,
    samples: HashMap<AttributeKey, Vec<Sample>>,
}

#[derive(PartialEq, Eq, Hash)]
struct AttributeKey {
    resource: String,
    attribute: String,
}

pub struct Attribute {
    pub resource: String,
    pub name: String,
    pub target: Target,
    pub span: Span,
}

pub enum Target {
    Any,
    Shape { name: String, edits: Vec<Edit> },
    Unsupported,
}

/// How the provider's spelling of an enum's values differs from the model's.
pub enum Edit {
    Uppercase,
    Replace { from: String, to: String },
}

pub struct Sample {
    pub is_valid: bool,
    pub value: Value,
}

impl Mapping {
    pub fn parse(file: FileId, text: &str) -> Result<Self> {
        let body = hcl_edit::parser::parse_body(text).map_err(|error| {
            let at = error.location().offset();
            Diagnostic::new(INVALID_MAPPING, Span::new(file, at, at), error.message())
        })?;
        let no_import = || {
            Diagnostic::new(INVALID_MAPPING, Span::whole(file), "a mapping file needs `import = \"the model's path\"`")
        };
        let import = body.get_attribute("import").ok_or_else(no_import)?;
        let mut mapping = Self {
            import: import.value.as_str().ok_or_else(no_import)?.into(),
            import_span: span_of(file, &import.value),
            attributes: Vec::new(),
            samples: HashMap::default(),
        };
        for block in body.blocks() {
            mapping.add_block(file, block)?;
        }
        Ok(mapping)
    }

    fn add_block(&mut self, file: FileId, block: &Block) -> Result<()> {
        let at = span_of(file, &block.ident);
        match (block.ident.as_str(), block.labels.as_slice()) {
            ("mapping", [resource]) => {
                let resource = plain_name(resource.as_str(), at)?;
                for attribute in block.body.attributes() {
                    let span = span_of(file, &attribute.key);
                    let (name, target) = (plain_name(attribute.key.as_str(), span)?, target_of(&attribute.value));
                    self.attributes.push(Attribute { resource: resource.clone(), name, target, span });
                }
            }
            ("test", [resource, attribute]) => {
                let key = AttributeKey { resource: resource.as_str().into(), attribute: attribute.as_str().into() };
                self.samples.entry(key).or_default().extend(read_samples(file, &block.body)?);
            }
            _ => {
                let message = "expected `mapping \"resource\"` or `test \"resource\" \"attribute\"`";
                return Err(Diagnostic::new(INVALID_MAPPING, at, message));
            }
        }
        Ok(())
    }

    pub(super) fn samples_of(&self, attribute: &Attribute) -> &[Sample] {
        let key = AttributeKey { resource: attribute.resource.clone(), attribute: attribute.name.clone() };
        self.samples.get(&key).map_or(&[], Vec::as_slice)
    }
}

fn read_samples(file: FileId, test: &Body) -> Result<Vec<Sample>> {
    let mut samples = Vec::new();
    for sample in test.attributes() {
        match (sample.key.as_str(), literal(&sample.value)) {
            ("ok", Some(value)) => samples.push(Sample { is_valid: true, value }),
            ("ng", Some(value)) => samples.push(Sample { is_valid: false, value }),
            _ => {
                let message = "a test holds `ok` and `ng`, with plain values";
                return Err(Diagnostic::new(INVALID_MAPPING, span_of(file, sample), message));
            }
        }
    }
    Ok(samples)
}

fn span_of(file: FileId, node: &impl hcl_edit::Span) -> Span {
    node.span().map_or(Span::whole(file), |range| Span::new(file, range.start, range.end))
}

/// Names end up in fields and in the names of files.
fn plain_name(name: &str, span: Span) -> Result<String> {
    const LONGEST: usize = 120;
    let is_plain = name.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '_' | '-'));
    if is_plain && (1..=LONGEST).contains(&name.len()) {
        return Ok(name.into());
    }
    Err(Diagnostic::new(INVALID_MAPPING, span, format!("a name must be 1 to {LONGEST} letters, digits, `_` or `-`")))
}

fn target_of(expression: &Expression) -> Target {
    let call = match expression {
        Expression::Variable(name) if name.as_str() == "any" => return Target::Any,
        Expression::Variable(name) => return Target::Shape { name: name.as_str().into(), edits: Vec::new() },
        Expression::FuncCall(call) => call,
        _ => return Target::Unsupported,
    };
    let texts: Vec<_> = call.args.iter().skip(1).map(Expression::as_str).collect();
    let edit = match (call.name.name.as_str(), texts.as_slice()) {
        ("uppercase", []) => Edit::Uppercase,
        ("replace", [Some(from), Some(to)]) => Edit::Replace { from: (*from).into(), to: (*to).into() },
        _ => return Target::Unsupported,
    };
    let mut target = call.args.get(0).map_or(Target::Unsupported, target_of);
    if let Target::Shape { edits, .. } = &mut target {
        edits.push(edit);
    }
    target
}

/// A value as `*.tf.json` spells it, where every string is a template.
fn literal(expression: &Expression) -> Option<Value> {
    let escaped = |text: &str| Value::from(text.replace("${", "$${").replace("%{", "%%{"));
    match expression {
        Expression::String(text) => Some(escaped(text)),
        Expression::HeredocTemplate(heredoc) => {
            let pieces = heredoc.template.iter().map(|piece| piece.as_literal().map(|text| text.as_str()));
            Some(escaped(&pieces.collect::<Option<String>>()?))
        }
        Expression::Bool(flag) => Some((*flag.value()).into()),
        Expression::Number(number) => Value::parse_number(&number.value().to_string()),
        Expression::Array(items) => items.iter().map(literal).collect(),
        _ => None,
    }
}
