//! Rules on `Bylaw/binding`, where a policy, a role or a part of one is not known.

mod aws;
mod azure;
mod gcp;

use serde_json::{Map, Value, json};

use crate::generator::Generator;
use crate::rules::deny;

/// A field under `properties`, and values that it may have.
type Field = (&'static str, &'static [&'static str]);

fn comparison(it: &mut Generator, fields: &[Field]) -> Value {
    let (name, values) = it.pick(fields);
    let field = format!("properties.{name}");
    if values.is_empty() {
        return json!({"field": field, "exists": it.0.bool()});
    }
    let test = json!({"field": field, it.pick(&["equals", "equals", "notEquals", "contains"]): it.pick(values)});
    match it.0.u8(..4) {
        _ if !name.ends_with("[*]") => test,
        0 => test,
        1 => json!({"count": {"field": field}, "greater": it.0.u8(..2)}),
        _ => json!({"count": {"field": field, "where": test}, "greater": 0}),
    }
}

/// A policy on bindings that meet `first` and up to three random conditions.
fn policy(it: &mut Generator, first: Option<Value>, fields: &[Field]) -> Value {
    let mut conditions = vec![json!({"field": "type", "equals": "Bylaw/binding"})];
    conditions.extend(first);
    for _ in 0..it.0.u8(1..4) {
        conditions.push(comparison(it, fields));
    }
    deny(&json!({"allOf": conditions}))
}

fn overlaid(mut parameters: Value, fails_when: &Map<String, Value>) -> Value {
    parameters.as_object_mut().unwrap().extend(fails_when.clone());
    parameters
}

/// An array of one or two of the values.
fn some_of(it: &mut Generator, values: &[&str]) -> Value {
    (0..it.0.u8(1..3)).map(|_| json!(it.pick(values))).collect()
}
