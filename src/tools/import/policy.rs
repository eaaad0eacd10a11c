//! Builds the policy for one Terraform attribute: its rule, its description and its tests.

use bylaw_model::value::Value;

use super::mapping::{Attribute, Sample};
use super::rule::{Constraint, Measure, Rule, all_of, any_of};

/// How much of the metadata the message repeats.
const VALUES_SHOWN: usize = 50;
const CONSTRAINTS_SHOWN: usize = 8;

pub fn definition(name: &str, attribute: &Attribute, shape: &str, rule: &Rule, samples: &[Sample]) -> Value {
    let is_type = Value::object([("field", "type".into()), ("equals", attribute.resource.as_str().into())]);
    let condition = all_of(vec![is_type, any_of(rule.violations.clone())]);
    let requirements: Vec<String> = rule.constraints.iter().map(requirement).collect();
    let description = format!("AWS refuses a value that does not fit the shape {shape} of its API model.");
    let properties = Value::object([
        ("displayName", abridged(&requirements, CONSTRAINTS_SHOWN, "; ").into()),
        ("description", description.into()),
        ("mode", "All".into()),
        ("metadata", Value::object([("constraints", rule.constraints.iter().map(as_json_schema).collect())])),
        ("policyRule", Value::object([("if", condition), ("then", Value::object([("effect", "deny".into())]))])),
    ]);
    let mut policy = vec![("name", name.into()), ("properties", properties)];
    // A bad value may be bad only by a pattern that was skipped.
    let samples = samples.iter().filter(|sample| sample.is_valid || rule.skipped.is_empty());
    let tests: Vec<Value> = samples.map(|sample| sample_test(attribute, sample)).collect();
    if !tests.is_empty() {
        policy.push(("tests", tests.into()));
    }
    Value::object(policy)
}

fn abridged(items: &[String], most: usize, separator: &str) -> String {
    let shown = items.get(..most).unwrap_or(items).join(separator);
    if items.len() > most { format!("{shown}{separator}and {} more", items.len() - most) } else { shown }
}

fn requirement(Constraint { path, allowed, pattern, bounds, measure }: &Constraint) -> String {
    let range = match (&bounds.min, &bounds.max) {
        (Some(min), Some(max)) => Some(format!("{min} to {max}")),
        (Some(min), None) => Some(format!("at least {min}")),
        (None, max) => max.as_ref().map(|max| format!("at most {max}")),
    };
    let mut demands = Vec::new();
    if !allowed.is_empty() {
        demands.push(format!("be one of {}", abridged(allowed, VALUES_SHOWN, ", ")));
    }
    if let Some(range) = range {
        demands.push(match measure {
            Measure::Characters => format!("have {range} characters"),
            Measure::Value => format!("be {range}"),
            Measure::Items => format!("have {range} items"),
        });
    }
    if let Some(pattern) = pattern {
        demands.push(format!("match {pattern}"));
    }
    format!("{path} must {}", demands.join(" and "))
}

fn as_json_schema(Constraint { path, allowed, pattern, bounds, measure }: &Constraint) -> Value {
    let (min, max) = match measure {
        Measure::Characters => ("minLength", "maxLength"),
        Measure::Value => ("minimum", "maximum"),
        Measure::Items => ("minItems", "maxItems"),
    };
    let mut members = vec![("attribute", path.as_str().into())];
    if !allowed.is_empty() {
        members.push(("enum", allowed.iter().map(|value| Value::from(value.as_str())).collect()));
    }
    if let Some(bound) = &bounds.min {
        members.push((min, bound.clone()));
    }
    if let Some(bound) = &bounds.max {
        members.push((max, bound.clone()));
    }
    if let Some(pattern) = pattern {
        members.push(("pattern", pattern.as_str().into()));
    }
    Value::object(members)
}

fn sample_test(attribute: &Attribute, sample: &Sample) -> Value {
    let (name, expect) = if sample.is_valid { ("a valid value", "pass") } else { ("an invalid value", "fail") };
    let body = Value::object([(attribute.name.as_str(), sample.value.clone())]);
    let resources = Value::object([(attribute.resource.as_str(), Value::object([("sample", body)]))]);
    let document = Value::object([("resource", resources)]);
    Value::object([("name", name.into()), ("expect", expect.into()), ("document", document)])
}
