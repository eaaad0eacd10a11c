//! Implements `bylaw test --coverage`: records which conditions of a rule the samples made true, and which false.

use std::rc::Rc;

use bylaw_eval::trace::{Kind, Truth};
use bylaw_model::maps::HashSet;
use bylaw_model::value::Value;
use bylaw_report::render::wording::as_json;
use bylaw_report::{Finding, Trace};
use bylaw_syntax::Location;
use serde::Serialize;

use super::discover::Suite;
use super::keys::find;
use super::policy::{Policy, PolicyId};

/// The keys that say what a condition is about. Its other key is the operator.
const SUBJECT_KEYS: [&str; 4] = ["field", "value", "count", "source"];
const COUNT_SUBJECT_KEYS: [&str; 3] = ["field", "value", "linked"];

#[derive(Serialize)]
pub struct Coverage {
    pub conditions: usize,
    pub covered: usize,
    pub uncovered: Vec<UncoveredCondition>,
}

#[derive(Serialize)]
pub struct UncoveredCondition {
    pub policy: Rc<str>,
    pub text: String,
    pub location: Location,
    /// The outcomes that no sample gave the condition: true, false or both.
    pub missing: Vec<Truth>,
    #[serde(skip)]
    pub is_about_type: bool,
}

/// A truth that a condition has come to.
#[derive(PartialEq, Eq, Hash)]
struct Outcome {
    policy: PolicyId,
    /// The condition's file, line and column. Its span differs each time that the policy is loaded.
    place: String,
    truth: Truth,
}

#[derive(Default)]
pub struct CoverageRecorder {
    seen: HashSet<Outcome>,
}

impl CoverageRecorder {
    pub fn record(&mut self, policy: &Policy, results: &[Finding]) {
        for trace in results.iter().filter_map(|result| result.trace.as_deref()) {
            // If the rule excludes the resource's type, the outcomes of its other conditions mean nothing.
            if truth_by_type(trace) == Some(false) {
                self.record_type_conditions(policy.id, trace);
            } else {
                self.record_reached(policy.id, trace);
            }
        }
    }

    /// A condition that an earlier one made needless could be anything, and no verdict would show it.
    fn record_reached(&mut self, policy: PolicyId, node: &Trace) {
        if node.skipped {
            return;
        }
        if node.operator.is_some() {
            self.record_one(policy, node);
        }
        for child in &node.children {
            self.record_reached(policy, child);
        }
    }

    fn record_type_conditions(&mut self, policy: PolicyId, node: &Trace) {
        if is_about_type(node) {
            self.record_one(policy, node);
        } else if node.operator.is_none() && node.kind != Kind::Related {
            for child in &node.children {
                self.record_type_conditions(policy, child);
            }
        }
    }

    fn record_one(&mut self, policy: PolicyId, node: &Trace) {
        if let Some(location) = &node.rule_location {
            self.seen.insert(Outcome { policy, place: location.to_string(), truth: node.truth });
        }
    }

    pub fn coverage_of(&self, suites: &[Suite]) -> Coverage {
        let mut coverage = Coverage { conditions: 0, covered: 0, uncovered: Vec::new() };
        for Suite { policy, .. } in suites {
            let mut places = HashSet::default();
            for condition in conditions_of(policy) {
                let mut location = policy.files.locate(condition.span);
                if location.file.is_empty() {
                    location.file = policy.location.file.clone();
                }
                let place = location.to_string();
                // A YAML alias repeats a condition that is written once.
                if !places.insert(place.clone()) {
                    continue;
                }
                let mut missing = vec![Truth::True, Truth::False];
                missing
                    .retain(|&truth| !self.seen.contains(&Outcome { policy: policy.id, place: place.clone(), truth }));
                coverage.conditions += 1;
                if missing.is_empty() {
                    coverage.covered += 1;
                    continue;
                }
                coverage.uncovered.push(UncoveredCondition {
                    policy: policy.name.clone(),
                    text: in_words(condition),
                    location,
                    missing,
                    is_about_type: subject_in_words(condition).eq_ignore_ascii_case("type"),
                });
            }
        }
        coverage
    }
}

fn is_about_type(node: &Trace) -> bool {
    node.kind == Kind::Condition && node.field.as_deref().is_some_and(|field| field.eq_ignore_ascii_case("type"))
}

/// What a part of a rule comes to by the resource's type alone, if the type decides it.
fn truth_by_type(node: &Trace) -> Option<bool> {
    if is_about_type(node) {
        return match node.truth {
            Truth::True => Some(true),
            Truth::False => Some(false),
            Truth::Unknown | Truth::Error => None,
        };
    }
    if node.omitted.is_some() {
        return None;
    }
    let deciding_truth = match node.kind {
        Kind::Not => return truth_by_type(node.children.first()?).map(|truth| !truth),
        Kind::AllOf => false,
        Kind::AnyOf => true,
        _ => return None,
    };
    let parts: Vec<Option<bool>> = node.children.iter().map(truth_by_type).collect();
    if parts.contains(&Some(deciding_truth)) {
        Some(deciding_truth)
    } else if parts.contains(&None) {
        None
    } else {
        Some(!deciding_truth)
    }
}

/// Taken from the policy, since no trace holds the `where` of a count that has no members.
fn conditions_of(policy: &Policy) -> Vec<&Value> {
    let rule = find(&policy.properties, "policyRule").unwrap_or(&policy.properties);
    let mut conditions = Vec::new();
    for path in [&["if"][..], &["then", "details", "existenceCondition"]] {
        if let Some(root) = find_path(rule, path) {
            add_conditions(root, &mut conditions);
        }
    }
    conditions
}

fn add_conditions<'a>(node: &'a Value, conditions: &mut Vec<&'a Value>) {
    if node.as_object().is_none() {
        return;
    }
    if let Some(negated) = find(node, "not") {
        add_conditions(negated, conditions);
    } else if let Some(parts) = find_first(node, &["allOf", "anyOf"]).and_then(Value::as_array) {
        for part in parts {
            add_conditions(part, conditions);
        }
    } else {
        conditions.push(node);
        if let Some(filter) = find_path(node, &["count", "where"]) {
            add_conditions(filter, conditions);
        }
    }
}

fn find_path<'a>(mut value: &'a Value, path: &[&str]) -> Option<&'a Value> {
    for key in path {
        value = find(value, key)?;
    }
    Some(value)
}

fn find_first<'a>(object: &'a Value, keys: &[&str]) -> Option<&'a Value> {
    keys.iter().find_map(|key| find(object, key))
}

/// Such as `properties.Port equals 22`.
fn in_words(condition: &Value) -> String {
    let subject = subject_in_words(condition);
    let is_subject = |key: &str| SUBJECT_KEYS.iter().any(|known| known.eq_ignore_ascii_case(key));
    match condition.members().iter().find(|member| !is_subject(&member.key)) {
        Some(operator) => format!("{subject} {} {}", operator.key, as_json(&operator.value)),
        None => subject,
    }
}

fn subject_in_words(condition: &Value) -> String {
    let spell = |subject: Option<&Value>| {
        let subject = subject.unwrap_or(&Value::ABSENT);
        match subject.as_str() {
            Some(text) if !subject.is_secret() => text.to_owned(),
            _ => as_json(subject),
        }
    };
    match find(condition, "count") {
        Some(count) => format!("count({})", spell(find_first(count, &COUNT_SUBJECT_KEYS))),
        None => spell(find_first(condition, &SUBJECT_KEYS)),
    }
}
