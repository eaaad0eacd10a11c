//! Builds the conditions under which a Terraform attribute breaks the constraints of its shape in the AWS API model.

use bylaw_model::value::Value;
use bylaw_policy::CompileCache;

use super::mapping::Edit;
use super::model::{Bounds, Model, Reference, Shape, StructureMember};
use super::{SkipReason, pattern};

/// How deeply lists and blocks may be nested.
const DEEPEST: usize = 8;
/// The most shapes that are visited for one attribute.
const MAX_SHAPES: usize = 1000;
/// So that each regular expression stays within the size that the engine compiles.
const VALUES_PER_REGEX: usize = 100;
const LONGEST_REPEAT: i64 = 1024;
const LONGEST_VALUE: usize = 1024;

#[derive(Default)]
pub struct Rule {
    pub violations: Vec<Value>,
    pub constraints: Vec<Constraint>,
    pub skipped: Vec<SkipReason>,
}

/// What must hold at one path.
pub struct Constraint {
    pub path: String,
    pub allowed: Vec<String>,
    pub pattern: Option<String>,
    pub bounds: Bounds,
    pub measure: Measure,
}

/// The quantity that a constraint's bounds limit.
#[derive(Clone, Copy)]
pub enum Measure {
    Characters,
    Value,
    Items,
}

pub fn build(model: &Model, attribute: &str, shape: &str, edits: &[Edit]) -> Rule {
    let mut builder = Builder { model, edits, rule: Rule::default(), ancestors: Vec::new(), visited: 0 };
    let violations = builder.visit(attribute, &Reference::to(shape));
    Rule { violations, ..builder.rule }
}

struct Builder<'a> {
    model: &'a Model,
    edits: &'a [Edit],
    rule: Rule,
    ancestors: Vec<String>,
    visited: usize,
}

impl Builder<'_> {
    fn skip(&mut self, why: SkipReason) -> Vec<Value> {
        self.rule.skipped.push(why);
        Vec::new()
    }

    fn visit(&mut self, path: &str, reference: &Reference) -> Vec<Value> {
        self.visited += 1;
        if self.ancestors.len() > DEEPEST || self.visited > MAX_SHAPES || self.ancestors.contains(&reference.name) {
            return self.skip(SkipReason::TooDeep);
        }
        self.ancestors.push(reference.name.clone());
        let violations = match self.model.shape(reference) {
            None => self.skip(SkipReason::MissingShape),
            Some(Shape::Other) => Vec::new(),
            Some(Shape::Map) => self.skip(SkipReason::Map),
            // The provider makes a map of the API's list of tags.
            Some(Shape::List { item, .. }) if path.ends_with("tags") && self.is_block(&item) => {
                self.skip(SkipReason::Map)
            }
            Some(Shape::Text { allowed, pattern, length }) => self.text(path, allowed, pattern, length),
            Some(Shape::Number { allowed, range }) => self.number(path, allowed, range),
            Some(Shape::List { item, length }) => self.list(path, &item, length),
            Some(Shape::Structure(members)) if path.ends_with("[*]") => self.members(path, &members),
            // Mappings name the shape of one block for a block that may be repeated.
            Some(Shape::Structure(members)) => {
                let each = format!("{path}[*]");
                some_member(&each, self.members(&each, &members)).into_iter().collect()
            }
        };
        self.ancestors.pop();
        violations
    }

    fn is_block(&self, reference: &Reference) -> bool {
        matches!(self.model.shape(reference), Some(Shape::Structure(_)))
    }

    fn members(&mut self, path: &str, members: &[StructureMember]) -> Vec<Value> {
        let mut violations = Vec::new();
        for StructureMember { name, shape } in members {
            if self.visited > MAX_SHAPES {
                self.skip(SkipReason::TooDeep);
                break;
            }
            let name = snake_case(name);
            violations.extend(self.visit(&format!("{path}.{name}"), shape));
            // The provider mostly names a repeated block in the singular.
            let is_repeated = matches!(self.model.shape(shape), Some(Shape::List { item, .. }) if self.is_block(&item));
            if is_repeated
                && !name.ends_with("tags")
                && let Some(singular) = singular(&name)
            {
                violations.extend(self.visit(&format!("{path}.{singular}"), shape));
            }
        }
        violations
    }

    fn list(&mut self, path: &str, item: &Reference, length: Bounds) -> Vec<Value> {
        let each = format!("{path}[*]");
        let count = |operator, bound: Value| {
            Value::object([("count", Value::object([("field", field(&each))])), (operator, bound)])
        };
        let mut violations = Vec::new();
        if let Some(min) = &length.min
            && min.as_int().is_some_and(|min| min > 1)
        {
            violations.push(all_of(vec![count("greater", 0i64.into()), count("less", min.clone())]));
        }
        if let Some(max) = &length.max {
            violations.push(count("greater", max.clone()));
        }
        if !violations.is_empty() {
            self.rule.constraints.push(Constraint {
                path: path.into(),
                allowed: Vec::new(),
                pattern: None,
                bounds: length,
                measure: Measure::Items,
            });
        }
        violations.extend(some_member(&each, self.visit(&each, item)));
        violations
    }

    fn text(&mut self, path: &str, allowed: Vec<String>, pattern: Option<String>, length: Bounds) -> Vec<Value> {
        let Some(allowed) = allowed.into_iter().map(|value| edited(value, self.edits)).collect() else {
            return self.skip(SkipReason::Expression);
        };
        let mut constraint = Constraint {
            path: path.into(),
            allowed,
            pattern: None,
            bounds: Bounds::default(),
            measure: Measure::Characters,
        };
        let mut violations = Vec::new();
        if constraint.allowed.is_empty() {
            if let Some(pattern) = pattern {
                match pattern::translate(&pattern, self.model.format) {
                    Some(regex) if CompileCache::default().regex(&regex).is_ok() => {
                        violations.push(comparison(path, "notRegex", escaped_literal(&regex)));
                        constraint.pattern = Some(pattern);
                    }
                    _ => self.rule.skipped.push(SkipReason::Pattern),
                }
            }
            violations.extend(wrong_lengths(path, &length));
            constraint.bounds = length;
        } else {
            // An enum is the only constraint that is checked, since the mapping's edits may make its values break the
            // others.
            violations.push(none_of(path, &constraint.allowed));
        }
        self.scalar(constraint, comparison(path, "notEquals", ""), violations)
    }

    fn number(&mut self, path: &str, allowed: Vec<String>, range: Bounds) -> Vec<Value> {
        let mut violations = Vec::new();
        if !allowed.is_empty() {
            violations.push(none_of(path, &allowed));
        }
        if let Some(min) = &range.min {
            violations.push(comparison(path, "less", min.clone()));
        }
        if let Some(max) = &range.max {
            violations.push(comparison(path, "greater", max.clone()));
        }
        let constraint =
            Constraint { path: path.into(), allowed, pattern: None, bounds: range, measure: Measure::Value };
        // The provider takes words for some of the API's numbers, and ordering a word is an error.
        self.scalar(constraint, comparison(path, "regex", r"^-?\d+(\.\d+)?(e\+?\d+)?$"), violations)
    }

    /// The violations count only for a value that meets `guard`.
    fn scalar(&mut self, constraint: Constraint, guard: Value, violations: Vec<Value>) -> Vec<Value> {
        if violations.is_empty() {
            return violations;
        }
        self.rule.constraints.push(constraint);
        vec![all_of(vec![guard, any_of(violations)])]
    }
}

/// Applies the mapping's edits to a value. Returns `None` if replacements make it too long.
fn edited(mut value: String, edits: &[Edit]) -> Option<String> {
    for edit in edits {
        value = match edit {
            Edit::Uppercase => value.to_uppercase(),
            Edit::Replace { from, to } if value.len().max(to.len()) <= LONGEST_VALUE => value.replace(from, to),
            Edit::Replace { .. } => return None,
        };
        if value.len() > LONGEST_VALUE {
            return None;
        }
    }
    Some(value)
}

fn wrong_lengths(path: &str, length: &Bounds) -> Vec<Value> {
    let mut violations = Vec::new();
    match length.min.as_ref().and_then(Value::as_int) {
        None | Some(..=1) => {}
        Some(min @ 2..=LONGEST_REPEAT) => violations.push(comparison(path, "notRegex", format!("(?s)^.{{{min}}}"))),
        Some(min) => violations.push(character_count(path, "less", min)),
    }
    match length.max.as_ref().and_then(Value::as_int) {
        None | Some(..0) => {}
        Some(max @ 0..=LONGEST_REPEAT) => violations.push(comparison(path, "notRegex", format!("(?s)^.{{0,{max}}}$"))),
        Some(max) => violations.push(character_count(path, "greater", max)),
    }
    violations
}

fn field(path: &str) -> Value {
    format!("properties.{path}").into()
}

fn comparison(path: &str, operator: &str, operand: impl Into<Value>) -> Value {
    Value::object([("field", field(path)), (operator, operand.into())])
}

/// Text in brackets would be read as an expression.
fn escaped_literal(text: &str) -> String {
    if text.starts_with('[') && text.ends_with(']') { format!("[{text}") } else { text.into() }
}

/// A condition that the value is none of those allowed. It uses a regular expression, because `in` ignores case.
fn none_of(path: &str, allowed: &[String]) -> Value {
    let mut conditions = Vec::new();
    for values in allowed.chunks(VALUES_PER_REGEX) {
        let values: Vec<_> = values.iter().map(|value| bylaw_regex::escape(value).replace(r"\-", "-")).collect();
        conditions.push(comparison(path, "notRegex", format!("^({})$", values.join("|"))));
    }
    all_of(conditions)
}

/// `length()` counts twice each character whose UTF-8 starts with a byte from F0 up.
fn character_count(path: &str, operator: &str, bound: i64) -> Value {
    let text = format!("string({}('properties.{path}'))", if path.contains("[*]") { "current" } else { "field" });
    let count = format!("[sub(add(length({text}), 1), length(split(uriComponent({text}), '%F')))]");
    Value::object([("value", count.into()), (operator, bound.into())])
}

fn some_member(each: &str, violations: Vec<Value>) -> Option<Value> {
    if violations.is_empty() {
        return None;
    }
    let count = Value::object([("field", field(each)), ("where", any_of(violations))]);
    Some(Value::object([("count", count), ("greater", 0i64.into())]))
}

pub fn all_of(conditions: Vec<Value>) -> Value {
    joined("allOf", conditions)
}

pub fn any_of(conditions: Vec<Value>) -> Value {
    joined("anyOf", conditions)
}

fn joined(key: &str, conditions: Vec<Value>) -> Value {
    if let [only] = conditions.as_slice() {
        return only.clone();
    }
    let flat = conditions.iter().flat_map(|it| it.get(key).map_or(std::slice::from_ref(it), Value::items));
    Value::object([(key, flat.cloned().collect())])
}

/// `KMSKeyId` is `kms_key_id`, and `SubnetARNs` is `subnet_arns`.
fn snake_case(name: &str) -> String {
    let letters: Vec<char> = name.chars().filter(|c| c.is_ascii_alphanumeric() || *c == '_').collect();
    let is_lower = |index: usize| letters.get(index).is_some_and(char::is_ascii_lowercase);
    let mut snake = String::new();
    let mut previous = '_';
    for (index, letter) in letters.iter().enumerate() {
        let is_plural = letters.get(index + 1) == Some(&'s') && !is_lower(index + 2);
        let starts_word = !previous.is_ascii_uppercase() || (is_lower(index + 1) && !is_plural);
        if letter.is_ascii_uppercase() && previous != '_' && starts_word {
            snake.push('_');
        }
        snake.push(letter.to_ascii_lowercase());
        previous = *letter;
    }
    snake
}

fn singular(name: &str) -> Option<String> {
    let endings = [("ies", "y"), ("sses", "ss"), ("xes", "x"), ("s", "")];
    endings.iter().find_map(|(plural, one)| Some(format!("{}{one}", name.strip_suffix(plural)?)))
}
