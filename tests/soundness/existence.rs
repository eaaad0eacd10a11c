//! `auditIfNotExists` on ARM templates whose related resources have unknown names, scopes and conditions.

use serde_json::{Map, Value, json};

use crate::arm::{deployment, expression, string, template, test};
use crate::checker::{Input, Scenario, assert_sound};
use crate::generator::Generator;
use crate::rules::Fields;

const PARENT: &str = "Example.Things/things";
const CHILD: &str = "Example.Things/things/settings";
const EXTENSION: &str = "Microsoft.Insights/diagnosticSettings";
const SIBLING: &str = "Example.Things/watchers";
const NAMES: [&str; 3] = ["a", "b", "default"];
const FIELDS: Fields = Fields {
    fields: &["properties.p", "properties.q"],
    expressions: &["[field('properties.p')]"],
    arrays: &["properties.list[*]"],
    operands: &["[field('properties.p')]"],
};

fn name(it: &mut Generator) -> String {
    match it.0.u8(..6) {
        0 => "parameters('name')".into(),
        1 => format!("if({}, 'a', 'b')", test(it, 0)),
        _ => format!("'{}'", it.pick(&NAMES)),
    }
}

fn related(it: &mut Generator, type_name: &str, parent: &str) -> Value {
    let owner = if it.one_in(4) { name(it) } else { parent.to_owned() };
    let mut resource = json!({
        "type": type_name, "apiVersion": "2024-01-01", "name": expression(&name(it)),
        "properties": {
            "p": expression(&string(it, 1)),
            "q": expression(&string(it, 0)),
            "list": it.several(2, |it| expression(&string(it, 0))),
        },
    });
    if type_name == CHILD {
        resource["name"] = expression(&format!("concat({owner}, '/', {})", name(it)));
    } else if type_name == EXTENSION {
        resource["scope"] = match it.0.u8(..4) {
            0 => expression("parameters('scope')"),
            1 => expression(&format!("resourceId('{PARENT}', {owner})")),
            _ => expression(&format!("concat('{PARENT}/', {owner})")),
        };
    }
    if it.one_in(3) {
        resource["condition"] = expression(&test(it, 1));
    }
    resource
}

struct Search {
    template: Value,
    details: Value,
}

impl Scenario for Search {
    fn generate(it: &mut Generator) -> Self {
        let (type_name, parent_name) = (it.pick(&[CHILD, EXTENSION, SIBLING]), name(it));
        let mut resources = vec![json!({
            "type": PARENT, "apiVersion": "2024-01-01", "name": expression(&parent_name), "location": "westus",
            "properties": {"p": expression(&string(it, 1))},
        })];
        for _ in 0..it.0.u8(1..3) {
            resources.push(related(it, type_name, &parent_name));
        }
        let mut template = template(resources.into());
        template["parameters"]["name"] = json!({"type": "string", "minLength": 1});
        template["parameters"]["scope"] = json!({"type": "string", "minLength": 1});

        let mut details = json!({"type": type_name});
        if it.one_in(3) {
            details["name"] = json!(it.pick(&["a", "default", "[field('name')]"]));
        }
        if !it.one_in(3) {
            details["existenceCondition"] = it.rule(&FIELDS, 1);
        }
        Self { template, details }
    }

    fn policy(&self) -> Value {
        json!({"if": {"field": "type", "equals": PARENT}, "then": {"effect": "auditIfNotExists", "details": self.details}})
    }

    fn with_unknowns(&self) -> Input {
        Input::file("template.json", &self.template).with_option("complete", true)
    }

    fn deployed(&self, it: &mut Generator, fails_when: &Map<String, Value>) -> Input {
        let scope = format!("/subscriptions/s/resourceGroups/g/providers/{PARENT}/{}", it.pick(&NAMES));
        let mut parameters = Map::from_iter([("name".into(), json!(it.pick(&NAMES))), ("scope".into(), json!(scope))]);
        parameters.extend(fails_when.clone());
        deployment(it, &self.template, &parameters).with_option("complete", true)
    }
}

#[test]
fn no_deployment_contradicts_a_verdict() {
    let shares = assert_sound::<Search>(300);
    assert!(shares.passes > 0.1 && shares.failures > 0.1 && shares.witnesses > 0.03, "{shares:?}");
}
