//! The conditions under which an attribute breaks the constraints of its shape.

use bylaw_model::value::Value;
use bylaw_policy::Vocabulary;

use super::mapping::Edit;
use super::model::{Bounds, Model, Reference, Shape};
use super::{Skip, pattern};

/// Lists and blocks inside one another.
const DEEPEST: usize = 8;
/// Shapes visited for one attribute.
const MOST_SHAPES: usize = 1000;
/// So that each regular expression stays within the size that the engine compiles.
const VALUES_PER_REGEX: usize = 100;
const LONGEST_REPEAT: i64 = 1024;
const LONGEST_VALUE: usize = 1024;

#[derive(Default)]
pub struct Rule {
    pub violations: Vec<Value>,
    pub constraints: Vec<Constraint>,
    pub skipped: Vec<Skip>,
}

/// What must hold at one path.
pub struct Constraint {
    pub path: String,
    pub allowed: Vec<String>,
    pub pattern: Option<String>,
    pub bounds: Bounds,
    pub measure: Measure,
}

/// What the bounds are of.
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
    fn skip(&mut self, why: Skip) -> Vec<Value> {
        self.rule.skipped.push(why);
        Vec::new()
    }

    fn visit(&mut self, path: &str, reference: &Reference) -> Vec<Value> {
        self.visited += 1;
        if self.ancestors.len() > DEEPEST || self.visited > MOST_SHAPES || self.ancestors.contains(&reference.name) {
            return self.skip(Skip::TooDeep);
        }
        self.ancestors.push(reference.name.clone());
        let violations = match self.model.shape(reference) {
            None => self.skip(Skip::MissingShape),
            Some(Shape::Other) => Vec::new(),
            Some(Shape::Map) => self.skip(Skip::Map),
            // The provider makes a map of the API's list of tags.
            Some(Shape::List { item, .. }) if path.ends_with("tags") && self.is_block(&item) => self.skip(Skip::Map),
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

    fn members(&mut self, path: &str, members: &[(std::rc::Rc<str>, Reference)]) -> Vec<Value> {
        let mut violations = Vec::new();
        for (name, reference) in members {
            if self.visited > MOST_SHAPES {
                self.skip(Skip::TooDeep);
                break;
            }
            let name = snake_case(name);
            // The provider mostly names a repeated block in the singular.
            let repeats = matches!(self.model.shape(reference), Some(Shape::List { item, .. }) if self.is_block(&item));
            let singular = singular(&name).filter(|_| repeats && !name.ends_with("tags"));
            for name in [name].into_iter().chain(singular) {
                violations.extend(self.visit(&format!("{path}.{name}"), reference));
            }
        }
        violations
    }

    fn list(&mut self, path: &str, item: &Reference, length: Bounds) -> Vec<Value> {
        let each = format!("{path}[*]");
        let count = |operator, bound: Value| {
            Value::object([("count", Value::object([("field", field(&each))])), (operator, bound)])
        };
        let min = length.min.clone().filter(|min| min.as_int() > Some(1));
        let too_few = min.map(|min| all_of(vec![count("greater", 0i64.into()), count("less", min)]));
        let mut violations: Vec<_> =
            too_few.into_iter().chain(length.max.clone().map(|max| count("greater", max))).collect();
        if !violations.is_empty() {
            let (path, measure) = (path.into(), Measure::Items);
            self.rule.constraints.push(Constraint {
                path,
                allowed: Vec::new(),
                pattern: None,
                bounds: length,
                measure,
            });
        }
        violations.extend(some_member(&each, self.visit(&each, item)));
        violations
    }

    fn text(&mut self, path: &str, allowed: Vec<String>, pattern: Option<String>, length: Bounds) -> Vec<Value> {
        let edited = |value| self.edits.iter().try_fold(value, apply);
        let Some(allowed) = allowed.into_iter().map(edited).collect::<Option<Vec<_>>>() else {
            return self.skip(Skip::Expression);
        };
        // An enum says it all, and its edited values need not fit the rest.
        let (pattern, length) = if allowed.is_empty() { (pattern, length) } else { (None, Bounds::default()) };
        let regex = pattern.as_ref().and_then(|pattern| pattern::translate(pattern, self.model.is_smithy));
        let regex = regex.filter(|regex| Vocabulary::default().regex(regex).is_ok());
        if pattern.is_some() && regex.is_none() {
            self.skip(Skip::Pattern);
        }
        let bound = |bound: &Option<Value>| bound.as_ref().and_then(Value::as_int);
        let faults = [
            outside(path, &allowed),
            regex.as_ref().map(|regex| test(path, "notRegex", constant(regex))),
            bound(&length.min).filter(|min| *min > 1).map(|min| match min {
                ..=LONGEST_REPEAT => test(path, "notRegex", format!("(?s)^.{{{min}}}")),
                _ => characters(path, "less", min),
            }),
            bound(&length.max).filter(|max| *max >= 0).map(|max| match max {
                ..=LONGEST_REPEAT => test(path, "notRegex", format!("(?s)^.{{0,{max}}}$")),
                _ => characters(path, "greater", max),
            }),
        ];
        let (pattern, measure) = (regex.and(pattern), Measure::Characters);
        let constraint = Constraint { path: path.into(), allowed, pattern, bounds: length, measure };
        self.scalar(constraint, test(path, "notEquals", ""), faults)
    }

    fn number(&mut self, path: &str, allowed: Vec<String>, range: Bounds) -> Vec<Value> {
        let faults = [
            outside(path, &allowed),
            range.min.clone().map(|min| test(path, "less", min)),
            range.max.clone().map(|max| test(path, "greater", max)),
        ];
        let constraint =
            Constraint { path: path.into(), allowed, pattern: None, bounds: range, measure: Measure::Value };
        // The provider takes words for some of the API's numbers, and ordering a word is an error.
        self.scalar(constraint, test(path, "regex", r"^-?\d+(\.\d+)?(e\+?\d+)?$"), faults)
    }

    fn scalar(
        &mut self,
        constraint: Constraint,
        is_set: Value,
        faults: impl IntoIterator<Item = Option<Value>>,
    ) -> Vec<Value> {
        let faults: Vec<Value> = faults.into_iter().flatten().collect();
        if faults.is_empty() {
            return faults;
        }
        self.rule.constraints.push(constraint);
        vec![all_of(vec![is_set, any_of(faults)])]
    }
}

/// None if replacements make the value grow out of bounds.
fn apply(value: String, edit: &Edit) -> Option<String> {
    let edited = match edit {
        Edit::Uppercase => value.to_uppercase(),
        Edit::Replace(from, to) if value.len().max(to.len()) <= LONGEST_VALUE => value.replace(from, to),
        Edit::Replace(..) => return None,
    };
    (edited.len() <= LONGEST_VALUE).then_some(edited)
}

fn field(path: &str) -> Value {
    format!("properties.{path}").into()
}

fn test(path: &str, operator: &str, operand: impl Into<Value>) -> Value {
    Value::object([("field", field(path)), (operator, operand.into())])
}

/// Text in brackets would be read as an expression.
fn constant(text: &str) -> String {
    if text.starts_with('[') && text.ends_with(']') { format!("[{text}") } else { text.into() }
}

/// By regular expression, because `in` ignores case.
fn outside(path: &str, allowed: &[String]) -> Option<Value> {
    let none_of = |values: &[String]| {
        let values: Vec<_> = values.iter().map(|value| bylaw_regex::escape(value).replace(r"\-", "-")).collect();
        test(path, "notRegex", format!("^({})$", values.join("|")))
    };
    (!allowed.is_empty()).then(|| all_of(allowed.chunks(VALUES_PER_REGEX).map(none_of).collect()))
}

/// `length()` counts twice each character whose UTF-8 starts with a byte from F0 up.
fn characters(path: &str, operator: &str, bound: i64) -> Value {
    let text = format!("string({}('properties.{path}'))", if path.contains("[*]") { "current" } else { "field" });
    let count = format!("[sub(add(length({text}), 1), length(split(uriComponent({text}), '%F')))]");
    Value::object([("value", count.into()), (operator, bound.into())])
}

fn some_member(each: &str, violations: Vec<Value>) -> Option<Value> {
    (!violations.is_empty()).then(|| {
        let count = Value::object([("field", field(each)), ("where", any_of(violations))]);
        Value::object([("count", count), ("greater", 0i64.into())])
    })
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
