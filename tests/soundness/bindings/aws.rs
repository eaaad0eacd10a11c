use serde_json::{Map, Value, json};

use super::{Field, overlaid, policy, some_of};
use crate::checker::{Input, Scenario, assert_sound};
use crate::generator::Generator;

const ACTIONS: &[&str] = &["*", "iam:*", "iam:PassRole", "s3:GetObject"];
const TARGETS: &[&str] = &["*", "arn:aws:s3:::logs/*", "arn:aws:iam::111122223333:role/*"];
const PRINCIPALS: &[&str] = &["*", "arn:aws:iam::444455556666:root"];
const MANAGED: &str = "arn:aws:iam::aws:policy/Example";
const IMPORTED: &str = r#"{"Fn::ImportValue":"policy"}"#;
const FIELDS: &[Field] = &[
    ("effect", &["allow", "deny"]),
    ("principal", PRINCIPALS),
    ("actions[*]", ACTIONS),
    ("target", TARGETS),
    ("exceptActions[*]", ACTIONS),
    ("condition", &[]),
    ("condition.expression", &["vpc-1", "aws:SourceVpc"]),
    ("expires", &[]),
    ("public", &["true", "false"]),
];

/// Whether a statement may read parameters and conditions.
#[derive(Clone, Copy, PartialEq)]
enum Values {
    Known,
    MayBeUnknown,
}

fn value(it: &mut Generator, values: Values, parameter: &str, options: &[&str]) -> Value {
    match it.0.u8(..5) {
        0 if values == Values::MayBeUnknown => json!({"Ref": parameter}),
        1 if values == Values::MayBeUnknown => json!({"Fn::If": ["On", it.pick(options), it.pick(options)]}),
        _ => json!(it.pick(options)),
    }
}

fn statement(it: &mut Generator, values: Values, effects: &[&str], names_principals: bool) -> Value {
    let mut actions = json!([value(it, values, "Action", ACTIONS), it.pick(ACTIONS)]);
    if values == Values::MayBeUnknown && it.one_in(6) {
        actions = json!({"Ref": "Actions"});
    }
    let mut statement = json!({
        "Effect": value(it, values, "Effect", effects),
        it.pick(&["Action", "Action", "Action", "NotAction"]): actions,
    });
    if names_principals {
        statement["Principal"] = json!({"AWS": value(it, values, "Principal", PRINCIPALS)});
    } else {
        statement["Resource"] = value(it, values, "Target", TARGETS);
    }
    match it.0.u8(..6) {
        0 => statement["Condition"] = json!({"StringEquals": {"aws:SourceVpc": value(it, values, "Vpc", &["vpc-1"])}}),
        1 => {
            let time = value(it, values, "Time", &["2030-01-01T00:00:00Z"]);
            statement["Condition"] = json!({"DateLessThan": {"aws:CurrentTime": time}});
        }
        _ => {}
    }
    statement
}

pub struct Template {
    text: String,
    policy: Value,
    names_principals: bool,
}

impl Scenario for Template {
    fn generate(it: &mut Generator) -> Self {
        let (names_principals, is_managed) = (it.one_in(3), it.one_in(5));
        let document = match it.one_in(4) {
            true => serde_json::from_str(IMPORTED).unwrap(),
            false => {
                json!({"Statement": [statement(it, Values::MayBeUnknown, &["Allow", "Allow", "Deny"], names_principals)]})
            }
        };
        let resource = if is_managed {
            json!({"Type": "AWS::IAM::User", "Properties": {"ManagedPolicyArns": [MANAGED]}})
        } else if names_principals {
            json!({"Type": "AWS::KMS::Key", "Properties": {"KeyPolicy": document}})
        } else {
            json!({"Type": "AWS::IAM::User", "Properties": {"Policies": [{"PolicyDocument": document}]}})
        };
        let names = ["Action", "Effect", "Principal", "Target", "Vpc", "Time", "Switch"];
        let mut parameters: Map<_, _> =
            names.map(|name| (name.into(), json!({"Type": "String"}))).into_iter().collect();
        parameters.insert("Actions".into(), json!({"Type": "CommaDelimitedList"}));
        let template = json!({
            "Parameters": parameters,
            "Conditions": {"On": {"Fn::Equals": [{"Ref": "Switch"}, "on"]}},
            "Resources": {"R": resource},
        });
        let first = it.one_in(6).then(|| json!({"field": "properties.anyRole", "equals": true}));
        Self { text: template.to_string(), policy: policy(it, first, FIELDS), names_principals }
    }

    fn policy(&self) -> Value {
        self.policy.clone()
    }

    fn with_unknowns(&self) -> Input {
        Input::file("template.json", &self.text).with_option("context", json!({"accountId": "111122223333"}))
    }

    fn deployed(&self, it: &mut Generator, fails_when: &Map<String, Value>) -> Input {
        let parameters = json!({
            "Action": it.pick(ACTIONS), "Actions": some_of(it, ACTIONS), "Effect": it.pick(&["Allow", "Deny"]),
            "Principal": it.pick(PRINCIPALS), "Target": it.pick(TARGETS), "Vpc": it.pick(&["vpc-1", "vpc-2"]),
            "Time": "2031-01-01T00:00:00Z", "Switch": it.pick(&["on", "off"]),
        });
        let imported = json!({"Statement": [statement(it, Values::Known, &["Allow", "Deny"], self.names_principals)]});
        // An attachment counts as an allow, so the denials of a managed policy are seen only once it is supplied.
        let managed = json!({"Statement": [statement(it, Values::Known, &["Allow"], false)]});
        let input = Input::file("template.json", self.text.replace(IMPORTED, &imported.to_string()))
            .with_option("parameters", overlaid(parameters, fails_when))
            .with_option("context", json!({"accountId": "111122223333", "region": "us-east-1"}));
        let roles = self.text.contains(MANAGED).then(|| json!({"Arn": MANAGED, "Document": managed}));
        Input { roles: roles.into_iter().collect(), ..input }
    }
}

#[test]
fn no_deployment_contradicts_a_verdict() {
    let shares = assert_sound::<Template>(300);
    assert!(shares.passes > 0.2 && shares.failures > 0.03 && shares.witnesses > 0.02, "{shares:?}");
}
