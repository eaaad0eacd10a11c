//! Checks values against the constraints of a CloudFormation or ARM parameter: allowed values, bounds and pattern.

use std::cell::OnceCell;

use bylaw_model::value::Value;
use bylaw_regex::Regex;

use crate::common::values::quoted;

/// The " (one of a, b)" hint for a message. Empty if the list is long or secret.
pub fn allowed_hint(allowed: &[Value], secret: bool) -> String {
    const FEW: usize = 6;
    if secret || allowed.is_empty() || allowed.len() > FEW || allowed.iter().any(Value::is_secret) {
        return String::new();
    }
    let listed: Vec<String> = allowed.iter().map(quoted).collect();
    format!(" (one of {})", listed.join(", "))
}

/// Why a parameter that whoever deploys is free to set is unknown.
pub fn why_open(name: &str, default_is_ignored: bool, hint: &str) -> String {
    let state = if default_is_ignored { "may take any value" } else { "has no value" };
    format!("{state}; set it with --param {name}=VALUE{hint}")
}

/// Whether a parameter's values are compared and bounded as numbers or as text.
#[derive(Clone, Copy, PartialEq)]
pub enum ScalarKind {
    Number,
    Text,
}

/// The constraints on a parameter's value or, for a list parameter, on each item.
pub struct Constraints {
    pub allowed: Vec<Value>,
    is_number: bool,
    values: Bounds,
    lengths: Bounds,
    pattern: Option<String>,
    /// Compiled when first needed, which for most parameters is never.
    regex: OnceCell<Option<Regex>>,
}

struct Bounds {
    least: Option<Value>,
    most: Option<Value>,
}

impl Bounds {
    fn contain(&self, number: f64) -> bool {
        let bound = |bound: &Option<Value>| bound.as_ref().and_then(Value::as_number);
        bound(&self.least).is_none_or(|least| number >= least) && bound(&self.most).is_none_or(|most| number <= most)
    }
}

impl Constraints {
    /// `allowed` holds the `AllowedValues` as strings.
    pub fn new(declaration: &Value, kind: ScalarKind, allowed: Vec<Value>) -> Self {
        let number = |key| declaration.get_ignoring_case(key).and_then(Value::spelt_number);
        Self {
            allowed,
            is_number: kind == ScalarKind::Number,
            values: Bounds { least: number("MinValue"), most: number("MaxValue") },
            lengths: Bounds { least: number("MinLength"), most: number("MaxLength") },
            pattern: declaration.get("AllowedPattern").and_then(Value::as_str).map(str::to_owned),
            regex: OnceCell::new(),
        }
    }

    /// Whether `AllowedValues`, if there are any, has the text.
    pub fn lists(&self, text: &str) -> bool {
        let number = if self.is_number { Value::parse_number(text) } else { None };
        let same =
            |allowed: &Value| allowed.as_str() == Some(text) || (number.is_some() && allowed.spelt_number() == number);
        self.allowed.is_empty() || self.allowed.iter().any(same)
    }

    pub fn accept(&self, value: &Value) -> bool {
        let Some(text) = value.scalar_text() else { return false };
        if !self.allowed.is_empty() {
            return self.lists(&text);
        }
        if self.is_number {
            return value.spelt_number().and_then(|number| number.as_number()).is_some_and(|n| self.values.contain(n));
        }
        // A pattern that uses Java-only syntax, or exceeds a limit, is treated as accepting every value.
        self.lengths.contain(text.chars().count() as f64) && self.fits_pattern(&text) != Some(false)
    }

    /// Whether the value is certain to meet every constraint.
    pub fn surely_accept(&self, value: &Value) -> bool {
        let ignores_pattern = self.is_number || !self.allowed.is_empty();
        self.accept(value)
            && value.scalar_text().is_some_and(|text| ignores_pattern || self.fits_pattern(&text) == Some(true))
    }

    /// Whether an array has as many items as the declaration asks for.
    pub fn accept_length(&self, items: usize) -> bool {
        self.lengths.contain(items as f64)
    }

    /// Whether the text matches `AllowedPattern`. None if the pattern cannot be matched here.
    fn fits_pattern(&self, text: &str) -> Option<bool> {
        let Some(pattern) = &self.pattern else { return Some(true) };
        let regex = self.regex.get_or_init(|| Regex::new(&format!("^(?:{pattern})$")).ok()).as_ref()?;
        regex.is_match(text).ok()
    }

    /// A few values that may be accepted.
    pub fn samples(&self) -> Vec<Value> {
        const LONGEST_SAMPLE: i64 = 256;
        if !self.allowed.is_empty() {
            return self.allowed.clone();
        }
        if self.is_number {
            let bounds =
                self.values.least.iter().chain(&self.values.most).filter_map(Value::scalar_text).map(Value::from);
            return bounds.chain(["0", "1"].map(Value::from)).collect();
        }
        let shortest = self
            .lengths
            .least
            .as_ref()
            .and_then(Value::as_int)
            .map(|n| "a".repeat(n.clamp(1, LONGEST_SAMPLE) as usize));
        ["other", "", "1"].map(Value::from).into_iter().chain(shortest.map(Value::from)).collect()
    }
}
