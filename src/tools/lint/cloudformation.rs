//! Types and properties that CloudFormation does not have. `scripts/lib/type-table.mjs` describes the schemas.

use std::cell::OnceCell;
use std::rc::Rc;

use bylaw_model::value::{Span, Value};
use bylaw_policy::{Comparison, Condition, Field, Step, Target, Test};
use jsonpath_rust::parser::model::{Segment, Selector};

use super::{Linter, UNKNOWN_PROPERTY, UNKNOWN_TYPE, nearest};

/// Gives the schema of a type as CloudFormation spells it, or for an empty name the list of the types.
pub type SchemaLoader = Box<dyn Fn(&str) -> Value>;

/// The types that a resource may have, as the rule spells them. None for any.
pub(super) type Types = Option<Vec<Rc<str>>>;

/// A rule about more is taken to be about any.
const MOST_TYPES: usize = 256;

pub(super) struct Schemas {
    load: SchemaLoader,
    names: OnceCell<Value>,
}

impl Schemas {
    pub fn new(load: SchemaLoader) -> Self {
        Self { load, names: OnceCell::new() }
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        self.names.get_or_init(|| (self.load)("")).items().iter().filter_map(Value::as_str)
    }

    fn spelling(&self, name: &str) -> Option<&str> {
        name.contains("::").then(|| self.names().find(|known| known.eq_ignore_ascii_case(name)))?
    }

    /// The types that a pattern selects, if it is one for AWS's own.
    fn like(&self, pattern: &str) -> Types {
        let pattern = pattern.to_ascii_lowercase();
        let (start, end) = pattern.split_once('*').filter(|_| pattern.starts_with("aws::"))?;
        let fits = |name: &&str| name.to_ascii_lowercase().strip_prefix(start).is_some_and(|rest| rest.ends_with(end));
        Some(self.names().filter(fits).map(Rc::from).collect())
    }
}

pub(super) fn both(one: Types, other: Types) -> Types {
    let (Some(one), Some(other)) = (&one, &other) else { return one.or(other) };
    Some(one.iter().filter(|name| other.iter().any(|it| it.eq_ignore_ascii_case(name))).cloned().collect())
}

/// The names that a condition on `type` holds, each with its place.
pub(super) fn named_types(comparison: &Comparison) -> &[Value] {
    let is_listed = comparison.is_on_type() && matches!(comparison.operator.test, Test::Equals | Test::In | Test::Like);
    let operand = comparison.operand.constant().filter(|_| is_listed);
    operand.map_or(&[], |operand| operand.as_array().unwrap_or(std::slice::from_ref(operand)))
}

impl Linter<'_> {
    /// The types for which a condition can come to `wanted`.
    pub(super) fn types_when(&self, condition: &Condition, wanted: bool) -> Types {
        let types = match (condition, wanted) {
            (Condition::AllOf(children, _), true) | (Condition::AnyOf(children, _), false) => {
                children.iter().fold(None, |types, child| both(types, self.types_when(child, wanted)))?
            }
            (Condition::AllOf(children, _) | Condition::AnyOf(children, _), _) => {
                let mut types = Vec::new();
                for child in children {
                    types.append(&mut self.types_when(child, wanted)?);
                }
                types
            }
            (Condition::Not(child, _), _) => self.types_when(child, !wanted)?,
            (Condition::Compare(comparison), _) => match named_types(comparison) {
                names if names.is_empty() || wanted == comparison.operator.negated => return None,
                [pattern] if pattern.as_str()?.contains('*') => self.run.schemas.like(pattern.as_str()?)?,
                names => names.iter().filter_map(Value::as_str).map(Rc::from).collect(),
            },
        };
        (types.len() <= MOST_TYPES).then_some(types)
    }

    pub(super) fn compared_types(&self, comparison: &Comparison) {
        for written in named_types(comparison) {
            let name = written.as_str().unwrap_or_default();
            if comparison.operator.test != Test::Like || !name.contains('*') {
                self.type_name(name, written.span);
            } else if self.run.schemas.like(name).is_some_and(|types| types.is_empty()) {
                let message = format!("no CloudFormation type is like `{name}`");
                self.report(UNKNOWN_TYPE, written.span, &message, "check the name of the service");
            }
        }
    }

    pub(super) fn type_name(&self, name: &str, span: Span) {
        let (schemas, lower) = (&self.run.schemas, name.to_ascii_lowercase());
        // Pulumi's types have a `/` or three parts; those of other publishers are in no table.
        let is_suspect = (name.contains("::") || name.starts_with("AWS:")) && !lower.ends_with("::module");
        if !is_suspect || name.contains('/') || schemas.spelling(name).is_some() {
            return;
        }
        let names: Vec<&str> = if self.may_search() { schemas.names().collect() } else { Vec::new() };
        let is_slip = |known: &&str| strsim::osa_distance(&lower, &known.to_ascii_lowercase()) <= 1;
        if lower.starts_with("aws:") || names.iter().any(is_slip) {
            let advice = nearest(name, &names, "check it against AWS's resource reference");
            let advice = if name.contains('*') { "only `like` takes a `*`" } else { &advice };
            self.report(UNKNOWN_TYPE, span, &format!("CloudFormation has no type `{name}`"), advice);
        }
    }

    /// A path is wrong only if none of the types has it.
    pub(super) fn property(&self, field: &Field, span: Span, types: &Types) {
        let (steps, is_query) = match &field.target {
            Target::Path(steps) => (steps.clone(), false),
            Target::Query(query) => (query.segments.iter().map_while(query_step).collect(), true),
            _ => return,
        };
        let mut best: Option<(Miss, &str)> = None;
        for name in types.iter().flatten() {
            let Some(name) = self.run.schemas.spelling(name) else { return };
            let Some(miss) = follow(&(self.run.schemas.load)(name), &steps, is_query) else { return };
            if best.as_ref().is_none_or(|(best, _)| miss.nearness > best.nearness) {
                best = Some((miss, name));
            }
        }
        if let Some((miss, name)) = best {
            let others = if types.iter().flatten().count() > 1 { ", nor have the rule's other types" } else { "" };
            self.report(UNKNOWN_PROPERTY, span, &format!("`{name}` has no `{}`{others}", field.text), &miss.advice);
        }
    }
}

fn query_step(segment: &Segment) -> Option<Step> {
    match segment {
        Segment::Selector(Selector::Name(name)) if name.contains('\\') => None,
        Segment::Selector(Selector::Name(name)) => Some(Step::Key(name.trim_matches(['\'', '"']).into())),
        Segment::Selector(_) => Some(Step::Each),
        _ => None,
    }
}

struct Miss {
    /// Greater for a path that got further, and then for one with a remedy.
    nearness: (usize, bool),
    advice: String,
}

/// Follows a path through every shape that each step may have.
fn follow(schema: &Value, steps: &[Step], is_query: bool) -> Option<Miss> {
    let mut shapes = vec!["Resource"];
    for (depth, step) in steps.iter().enumerate() {
        let mut next = Vec::new();
        for &shape in &shapes {
            let found = match (step.key(), shape.strip_prefix('[')) {
                _ if shape == "?" => return None,
                (None, Some(member)) => member,
                // JSONPath's wildcard takes the values of an object; a dotted path takes it for a list of one.
                (None, None) if is_query => return None,
                (None, None) => shape,
                (Some(key), _) => match shape.strip_prefix('{').or_else(|| schema.get(shape)?.get(key)?.as_str()) {
                    Some(found) => found,
                    None => continue,
                },
            };
            for shape in found.split('|') {
                if !next.contains(&shape) {
                    next.push(shape);
                }
            }
        }
        if next.is_empty() {
            let key = step.key()?;
            let before = depth.checked_sub(1).and_then(|at| steps.get(..=at)?.iter().rev().find_map(Step::key));
            let remedy = remedy(schema, &shapes, key, before.unwrap_or_default());
            let nearness = (depth, !remedy.is_empty());
            let plain = || format!("there is no `{key}` there; `bylaw show` prints the fields of a document");
            return Some(Miss { nearness, advice: if remedy.is_empty() { plain() } else { remedy } });
        }
        shapes = next;
    }
    None
}

fn remedy(schema: &Value, shapes: &[&str], key: &str, parent: &str) -> String {
    let members = |shape: &str| schema.get(shape).map(Value::members).unwrap_or_default();
    let keys: Vec<&str> = shapes.iter().flat_map(|shape| members(shape)).map(|member| &*member.key).collect();
    let unprefixed = members("Properties").iter().find(|member| member.key.eq_ignore_ascii_case(key));
    if let Some(known) = keys.iter().find(|known| known.eq_ignore_ascii_case(key)) {
        format!("keys keep their letter case: write `{known}`")
    } else if let Some(property) = unprefixed.filter(|_| keys.contains(&"properties")) {
        format!("write `properties.{}` for `{key}`", property.key)
    } else if shapes.iter().any(|shape| shape.starts_with('[')) {
        format!("`{parent}` is a list: write `[*]` before `.{key}`")
    } else if shapes == [""] {
        format!("`{parent}` is a plain value, with nothing inside it")
    } else {
        nearest(key, &keys, "")
    }
}
