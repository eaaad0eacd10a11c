//! A mapping file: the model that it imports, the shape of each attribute, and sample values.

use bylaw_model::codes::UNCODED;
use bylaw_model::diagnostic::{Diagnostic, Result};
use bylaw_model::maps::HashMap;
use bylaw_model::value::{Span, Value};
use hcl_edit::expr::Expression;
use hcl_edit::structure::Block;

pub struct Mapping {
    pub import: String,
    pub import_span: Span,
    pub(super) attributes: Vec<Attribute>,
    samples: HashMap<(String, String), Vec<Sample>>,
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
    Replace(String, String),
}

pub struct Sample {
    pub is_valid: bool,
    pub value: Value,
}

impl Mapping {
    pub fn parse(file: u32, text: &str) -> Result<Self> {
        let body = hcl_edit::parser::parse_body(text).map_err(|error| {
            let at = error.location().offset();
            Diagnostic::new(UNCODED, Span::new(file, at, at), error.message())
        })?;
        let no_import =
            || Diagnostic::new(UNCODED, Span::whole(file), "a mapping file needs `import = \"the model's path\"`");
        let import = body.get_attribute("import").ok_or_else(no_import)?;
        let mut mapping = Self {
            import: import.value.as_str().ok_or_else(no_import)?.into(),
            import_span: span_of(file, &import.value),
            attributes: Vec::new(),
            samples: HashMap::default(),
        };
        body.blocks().try_for_each(|block| mapping.add_block(file, block))?;
        Ok(mapping)
    }

    fn add_block(&mut self, file: u32, block: &Block) -> Result<()> {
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
                let samples = self.samples.entry((resource.as_str().into(), attribute.as_str().into())).or_default();
                for sample in block.body.attributes() {
                    let mistake = || {
                        Diagnostic::new(UNCODED, span_of(file, sample), "a test holds `ok` and `ng`, with plain values")
                    };
                    let is_valid = sample.has_key("ok");
                    let value = literal(&sample.value).filter(|_| is_valid || sample.has_key("ng"));
                    samples.push(Sample { is_valid, value: value.ok_or_else(mistake)? });
                }
            }
            _ => {
                return Err(Diagnostic::new(
                    UNCODED,
                    at,
                    "expected `mapping \"resource\"` or `test \"resource\" \"attribute\"`",
                ));
            }
        }
        Ok(())
    }

    pub(super) fn samples_of(&self, attribute: &Attribute) -> &[Sample] {
        self.samples.get(&(attribute.resource.clone(), attribute.name.clone())).map_or(&[], Vec::as_slice)
    }
}

fn span_of(file: u32, node: &impl hcl_edit::Span) -> Span {
    node.span().map_or(Span::whole(file), |range| Span::new(file, range.start, range.end))
}

/// Names end up in fields and in the names of files.
fn plain_name(name: &str, span: Span) -> Result<String> {
    const LONGEST: usize = 120;
    let is_plain = name.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '_' | '-'));
    if is_plain && (1..=LONGEST).contains(&name.len()) {
        return Ok(name.into());
    }
    Err(Diagnostic::new(UNCODED, span, format!("a name must be 1 to {LONGEST} letters, digits, `_` or `-`")))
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
        ("replace", [Some(from), Some(to)]) => Edit::Replace((*from).into(), (*to).into()),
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
