//! The policy for one attribute: its rule, its words and its samples.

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
        ("metadata", Value::object([("constraints", rule.constraints.iter().map(plain_form).collect())])),
        ("policyRule", Value::object([("if", condition), ("then", Value::object([("effect", "deny".into())]))])),
    ]);
    // A bad value may be bad only by a pattern that was skipped.
    let samples = samples.iter().filter(|sample| sample.is_valid || rule.skipped.is_empty());
    let tests: Value = samples.map(|sample| test(attribute, sample)).collect();
    let tests = (!tests.items().is_empty()).then_some(("tests", tests));
    Value::object([("name", name.into()), ("properties", properties)].into_iter().chain(tests))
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
    let demands = [
        (!allowed.is_empty()).then(|| format!("be one of {}", abridged(allowed, VALUES_SHOWN, ", "))),
        range.map(|range| match measure {
            Measure::Characters => format!("have {range} characters"),
            Measure::Value => format!("be {range}"),
            Measure::Items => format!("have {range} items"),
        }),
        pattern.as_ref().map(|pattern| format!("match {pattern}")),
    ];
    format!("{path} must {}", demands.into_iter().flatten().collect::<Vec<_>>().join(" and "))
}

/// In the words of JSON Schema.
fn plain_form(Constraint { path, allowed, pattern, bounds, measure }: &Constraint) -> Value {
    let (min, max) = match measure {
        Measure::Characters => ("minLength", "maxLength"),
        Measure::Value => ("minimum", "maximum"),
        Measure::Items => ("minItems", "maxItems"),
    };
    let members = [
        ("attribute", Some(path.as_str().into())),
        ("enum", (!allowed.is_empty()).then(|| allowed.iter().map(|value| Value::from(value.as_str())).collect())),
        (min, bounds.min.clone()),
        (max, bounds.max.clone()),
        ("pattern", pattern.as_deref().map(Value::from)),
    ];
    Value::object(members.into_iter().filter_map(|(key, value)| Some((key, value?))))
}

fn test(attribute: &Attribute, sample: &Sample) -> Value {
    let (name, expect) = if sample.is_valid { ("a valid value", "pass") } else { ("an invalid value", "fail") };
    let keys = ["resource", &attribute.resource, "sample", &attribute.name];
    let document = keys.into_iter().rfold(sample.value.clone(), |inner, key| Value::object([(key, inner)]));
    Value::object([("name", name.into()), ("expect", expect.into()), ("document", document)])
}
