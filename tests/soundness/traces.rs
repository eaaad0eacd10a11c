//! `explain` gives the verdict of `check`, and each line of its trace follows from the lines under it.

use bylaw::{Engine, Options, Selection};
use serde_json::Value;

use crate::checker::{Input, Scenario, engine_for, judge};
use crate::cloudformation::Template;
use crate::generator::Generator;

fn trace(engine: &Engine, input: &Input) -> Value {
    let selection = Selection { resource: Some("R".into()), ..Selection::default() };
    let report = engine.explain(input.sources(), Options::default(), &selection, &|_, _| ());
    report.map_or(Value::Null, |report| serde_json::to_value(report).unwrap()["results"][0].clone())
}

/// Where the children of a logical node are all settled, they give its truth.
fn assert_follows(node: &Value, case: &str) {
    let children = node["children"].as_array().map_or(&[][..], Vec::as_slice);
    let all = |truth: &str| children.iter().all(|child| child["truth"] == truth);
    let is_settled = children.iter().all(|child| child["truth"] == "true" || child["truth"] == "false");
    let is_always_there =
        |member: &Value| ["when", "[*]"].iter().all(|mark| !member["text"].as_str().unwrap().contains(mark));
    let holds = match node["kind"].as_str().unwrap() {
        "allOf" => Some(all("true")),
        "anyOf" => Some(!all("false")),
        "not" => Some(all("false")),
        "condition" if !children.is_empty() && children.iter().all(is_always_there) => Some(all("true")),
        _ => None,
    };
    if let Some(holds) = holds.filter(|_| is_settled) {
        assert_eq!(node["truth"], holds.to_string(), "{node} in {case}");
    }
    children.iter().for_each(|child| assert_follows(child, case));
}

#[test]
fn a_trace_agrees_with_its_verdict() {
    for seed in 0..600 {
        let template = Template::generate(&mut Generator::new(seed));
        let (policy, input) = (template.policy(), template.with_unknowns());
        let engine = engine_for(&policy);
        let (mut explained, checked) = (trace(&engine, &input), judge(&engine, &input));
        let case = format!("seed {seed}: {policy}\n{input:?}");
        let root = explained.as_object_mut().and_then(|it| it.remove("trace")).unwrap_or_default();
        let truths: &[&str] = match checked["verdict"].as_str() {
            Some("fail") => &["true", "error"],
            Some("unknown") => &["unknown"],
            Some(_) => &["false"],
            None => continue,
        };
        assert_eq!(explained, checked, "{case}");
        assert!(truths.contains(&root["truth"].as_str().unwrap()), "{root} in {case}");
        assert_follows(&root, &case);
    }
}
