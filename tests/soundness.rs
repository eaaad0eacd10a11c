//! A verdict given before the unknowns are known must be the verdict of every deployment.
#![cfg(not(target_arch = "wasm32"))]
#![allow(clippy::unwrap_used, clippy::indexing_slicing, reason = "a test may panic")]

use bylaw::{Engine, Options, Policies, Selection, Source};
use fastrand::Rng;
use serde_json::{Map, Value, json};

const WORDS: [&str; 9] = ["a", "A", "b", "ab", "a-b", "", "1", "7", "*"];
const REGIONS: [&str; 3] = ["us-east-1", "eu-west-1", "cn-north-1"];
const FIELDS: [&str; 12] = [
    "properties.P",
    "properties.Q",
    "properties.Inner.P",
    "properties.List[*]",
    "properties.List[0]",
    "properties.List[1]",
    "properties.List",
    "properties.Rules[*].P",
    "tags['a']",
    "$.properties.Rules[*].P",
    "$.properties.List[?@ == 'a']",
    "$.properties..P",
];

struct Generator(Rng);

impl Generator {
    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.0.usize(..options.len())]
    }

    fn several(&mut self, most: usize, mut make: impl FnMut(&mut Self) -> Value) -> Value {
        (0..self.0.usize(..=most)).map(|_| make(self)).collect()
    }

    fn string(&mut self, depth: u8) -> Value {
        match self.0.u8(..if depth == 0 { 4 } else { 10 }) {
            0 | 1 => json!(self.pick(&WORDS)),
            2 => json!({"Ref": self.pick(&["Free", "Other", "Pick", "AWS::Region"])}),
            3 => json!({"Fn::ImportValue": "export"}),
            4 | 5 => json!({"Fn::If": [self.pick(&["C", "D", "E"]), self.string(depth - 1), self.string(depth - 1)]}),
            6 => {
                json!({"Fn::Join": [self.pick(&["", "-"]), self.several(3, |it| it.optional(|it| it.string(depth - 1)))]})
            }
            7 => json!({"Fn::Sub": [self.pick(&["a${X}", "${X}b", "${X}-${Free}"]), {"X": self.string(depth - 1)}]}),
            8 => json!({"Fn::Select": [0, {"Fn::Split": ["-", self.string(depth - 1)]}]}),
            _ => json!({"Fn::FindInMap": ["Map", self.string(0), "V", {"DefaultValue": "b"}]}),
        }
    }

    fn optional(&mut self, make: impl FnOnce(&mut Self) -> Value) -> Value {
        let value = make(self);
        if self.0.u8(..3) > 0 {
            value
        } else {
            json!({"Fn::If": [self.pick(&["C", "D", "E"]), value, {"Ref": "AWS::NoValue"}]})
        }
    }

    fn equality(&mut self) -> Value {
        let left = json!({"Ref": self.pick(&["Free", "Other", "Pick", "AWS::Region"])});
        let right =
            if self.0.u8(..5) == 0 { json!({"Ref": "Other"}) } else { json!(self.pick(&["a", "b", "", "us-east-1"])) };
        json!({"Fn::Equals": [left, right]})
    }

    fn template(&mut self) -> Value {
        let mut resource = json!({"Type": "X::Y::Z", "Properties": {
            "P": self.optional(|it| it.string(2)),
            "Q": self.string(1),
            "Inner": self.optional(|it| json!({"P": it.string(1)})),
            "List": self.several(3, |it| it.optional(|it| it.string(1))),
            "Rules": self.several(3, |it| it.optional(|it| json!({"P": it.optional(|it| it.string(1)), "Q": it.string(0)}))),
            "Tags": self.several(1, |it| it.optional(|it| json!({"Key": it.string(0), "Value": it.string(0)}))),
        }});
        if self.0.u8(..4) == 0 {
            resource["Condition"] = json!(self.pick(&["C", "D", "E"]));
        }
        json!({
            "Transform": "AWS::LanguageExtensions",
            "Parameters": {"Free": {"Type": "String"}, "Other": {"Type": "String"}, "Pick": {"Type": "String", "AllowedValues": ["a", "b", "7"]}},
            "Mappings": {"Map": {"a": {"V": "a"}, "us-east-1": {"V": "1"}}},
            "Conditions": {
                "C": self.equality(),
                "D": {"Fn::Not": [self.equality()]},
                "E": {self.pick(&["Fn::And", "Fn::Or"]): [{"Condition": "C"}, self.equality()]},
            },
            "Resources": {"R": resource},
        })
    }

    fn comparison(&mut self, subject: &str, of: Value) -> Value {
        let (operator, operand) = match self.0.u8(..9) {
            0 | 1 => (self.pick(&["equals", "notEquals"]), json!(self.pick(&WORDS))),
            2 => (self.pick(&["in", "notIn"]), self.several(3, |it| json!(it.pick(&WORDS)))),
            3 => (self.pick(&["like", "notLike"]), json!(self.pick(&["a*", "*b", "*", "a*b", "a-*", "ab"]))),
            4 => (self.pick(&["contains", "notContains"]), json!(self.pick(&WORDS))),
            5 => (self.pick(&["match", "notMatchInsensitively"]), json!(self.pick(&["?", "a.", "#", "?-?"]))),
            6 => ("exists", json!(self.0.bool())),
            7 => (self.pick(&["regex", "notRegex"]), json!(self.pick(&["^a", "b$"]))),
            _ => (self.pick(&["equals", "notEquals", "contains"]), json!("[field('properties.Q')]")),
        };
        json!({subject: of, operator: operand})
    }

    fn rule(&mut self, depth: u8) -> Value {
        match self.0.u8(..if depth == 0 { 4 } else { 9 }) {
            0..3 => {
                let field = self.pick(&FIELDS);
                self.comparison("field", json!(field))
            }
            3 => {
                let expression = self.pick(&[
                    "[concat(field('properties.P'), 'b')]",
                    "[length(field('properties.List[*]'))]",
                    "[toUpper(field('properties.Q'))]",
                    "[if(equals(field('properties.P'), 'a'), field('properties.Q'), 'b')]",
                    "[startsWith(field('properties.P'), 'a')]",
                    "[last(split(field('properties.Q'), '-'))]",
                    "[empty(field('properties.P'))]",
                    "[contains(field('properties.List[*]'), 'a')]",
                ]);
                self.comparison("value", json!(expression))
            }
            4 => json!({"not": self.rule(depth - 1)}),
            5 | 6 => json!({self.pick(&["allOf", "anyOf"]): [self.rule(depth - 1), self.rule(depth - 1)]}),
            _ => {
                let field = self.pick(&["properties.Rules[*]", "properties.List[*]", "$.properties.Rules[*]"]);
                let operator = self.pick(&["equals", "notEquals", "greater", "lessOrEquals"]);
                json!({"count": {"field": field, "where": self.rule(depth - 1)}, operator: self.0.u8(..3)})
            }
        }
    }

    /// A value for each parameter, and for the import.
    fn deployment(&mut self) -> (Map<String, Value>, &'static str) {
        let free = [&WORDS[..], &REGIONS[..1]].concat();
        let parameters = json!({
            "Free": self.pick(&free), "Other": self.pick(&free), "Pick": self.pick(&["a", "b", "7"]),
            "AWS::Region": self.pick(&REGIONS),
        });
        (parameters.as_object().unwrap().clone(), self.pick(&WORDS))
    }
}

fn engine_for(rule: &Value) -> Engine {
    let policies = vec![Source::new("rule.json", json!({"if": rule, "then": {"effect": "deny"}}).to_string())];
    Engine::new(Policies { policies, ..Policies::default() }).unwrap()
}

/// The one result, or null where the resource is not deployed.
fn judge(engine: &Engine, template: &str, parameters: &Map<String, Value>) -> Value {
    let options: Options = serde_json::from_value(json!({"all": true, "parameters": parameters})).unwrap();
    let report = engine.check(vec![Source::new("template.json", template)], options, &|_, _| ()).unwrap();
    assert_eq!(report.summary.errors, 0, "{template}\n{}", report.to_text(false));
    serde_json::to_value(report).unwrap()["results"][0].clone()
}

#[test]
fn no_deployment_contradicts_a_verdict() {
    let seeds = std::env::var("BYLAW_SEEDS").map_or(1500, |seeds| seeds.parse().unwrap());
    let (mut passes, mut failures, mut witnesses) = (0, 0, 0);
    for seed in 0..seeds {
        let mut generator = Generator(Rng::with_seed(seed));
        let (template, rule) = (generator.template().to_string(), generator.rule(2));
        let engine = engine_for(&rule);
        let open = judge(&engine, &template, &Map::new());
        passes += u64::from(open["verdict"] == "pass");
        failures += u64::from(open["verdict"] == "fail");
        witnesses += u64::from(open.get("failsWhen").is_some());

        for _ in 0..8 {
            let (mut parameters, export) = generator.deployment();
            parameters.extend(open["failsWhen"].as_object().cloned().unwrap_or_default());
            let concrete = template.replace(r#"{"Fn::ImportValue":"export"}"#, &json!(export).to_string());
            let verdict = judge(&engine, &concrete, &parameters)["verdict"].clone();
            let case =
                format!("seed {seed}: {rule}\n{template}\nwith {parameters:?} and {export:?}: {verdict}, not {open}");
            assert_ne!(verdict, "unknown", "{case}");
            if open["verdict"] == "fail" || open.get("failsWhen").is_some() {
                assert_eq!(verdict, "fail", "{case}");
            } else if open["verdict"] != "unknown" {
                assert_ne!(verdict, "fail", "{case}");
            }
        }
    }
    // An evaluator that always said `unknown` would be sound too.
    assert!([passes, failures, witnesses].iter().all(|count| *count > seeds / 10), "{passes} {failures} {witnesses}");
}

fn trace(engine: &Engine, template: &str, parameters: &Map<String, Value>) -> Value {
    let options: Options = serde_json::from_value(json!({"parameters": parameters})).unwrap();
    let selection = Selection { resource: Some("R".into()), ..Selection::default() };
    let report = engine.explain(vec![Source::new("template.json", template)], options, &selection, &|_, _| ());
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
        let mut generator = Generator(Rng::with_seed(seed));
        let (template, rule) = (generator.template().to_string(), generator.rule(2));
        let engine = engine_for(&rule);
        let (mut explained, checked) = (trace(&engine, &template, &Map::new()), judge(&engine, &template, &Map::new()));
        let case = format!("seed {seed}: {rule}\n{template}");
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

#[test]
fn forty_independent_choices_do_not_blur_a_verdict() {
    let names = || (0..40).map(|index| format!("P{index}"));
    let by_name =
        |value: &dyn Fn(&str) -> Value| names().map(|name| (name.clone(), value(&name))).collect::<Map<_, _>>();
    let rules: Vec<_> =
        names().map(|name| json!({"Fn::If": [name, {"From": ["a", "b"]}, {"Ref": "AWS::NoValue"}]})).collect();
    let template = json!({
        "Parameters": by_name(&|_| json!({"Type": "String"})),
        "Conditions": by_name(&|name| json!({"Fn::Equals": [{"Ref": name}, "on"]})),
        "Resources": {"R": {"Type": "X::Y::Z", "Properties": {"Rules": rules}}},
    });
    let verdict = |source: &str| {
        let field = "properties.Rules[*].From[*]";
        let rule = json!({"count": {"field": field, "where": {"field": field, "equals": source}}, "greater": 0});
        judge(&engine_for(&rule), &template.to_string(), &Map::new())
    };
    assert_eq!(verdict("c")["verdict"], "pass");
    assert_eq!(verdict("b")["failsWhen"], json!({"P0": "on"}));
}
