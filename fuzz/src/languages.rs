//! Targets whose input is one line of a small language.

use std::rc::Rc;

use bylaw::{EvaluateOptions, Source, Zones};
use serde_json::json;

use crate::documents::{compile, judge_samples};
use crate::{deliver, fixture};

thread_local! {
    static GIVEN: EvaluateOptions = {
        let given = bylaw::parse_data(fixture("given.yaml")).unwrap();
        serde_json::from_value(serde_json::to_value(given.value).unwrap()).unwrap()
    };
}

pub fn expression(text: &str) {
    for dialect in ["policy", "template"] {
        let options = GIVEN.with(|given| EvaluateOptions {
            dialect: Some(dialect.into()),
            context: given.context.clone(),
            parameters: given.parameters.clone(),
            now: given.now.clone(),
        });
        deliver(&bylaw::evaluate(text, options));
    }
}

pub fn field(path: &str) {
    let test = json!({"field": path, "equals": "a"});
    let count = json!({"count": {"field": path, "where": test}, "greater": 0});
    let edit = json!({"operations": [{"operation": "addOrReplace", "field": path, "value": "a"}]});
    for rule in [
        json!({"if": count, "then": {"effect": "deny"}}),
        json!({"if": {"not": test}, "then": {"effect": "audit"}}),
        json!({"if": {"field": "name", "exists": true}, "then": {"effect": "modify", "details": edit}}),
    ] {
        if let Some(engine) = compile(vec![Source::new("rule.json", rule.to_string())]) {
            judge_samples(&engine);
        }
    }
}

pub fn cel(text: &str) {
    condition("cel", text);
}

pub fn azure_condition(text: &str) {
    condition("azure", text);
}

fn condition(language: &str, text: &str) {
    let zones: Zones = Rc::new(|zone, _| zone.contains('/').then_some(-11 * 3600));
    GIVEN.with(|given| deliver(&bylaw::evaluate_condition(language, text, &given.context, &zones)));
}
