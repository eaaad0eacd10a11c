use serde_json::{Map, Value, json};

use super::{Field, overlaid, policy, some_of};
use crate::checker::{Input, Scenario, assert_sound};
use crate::generator::Generator;

const OWNER: &str = "8e3af657-a8ff-443c-a75c-2fe8c4bcb635";
/// A custom role that only the exported roles describe.
const EXPORTED: &str = "11111111-1111-1111-1111-111111111111";
/// A custom role that the template defines.
const DEFINED: &str = "22222222-2222-2222-2222-222222222222";
const ROLES: &[&str] = &[OWNER, EXPORTED, DEFINED];
const PRINCIPALS: &[&str] = &["00000000-0000-0000-0000-000000000000", "33333333-3333-3333-3333-333333333333"];
const ACTIONS: &[&str] = &["*", "*/read", "Microsoft.Storage/*"];
const CONDITIONS: &[&str] = &["", "@Resource[name] StringEquals 'logs'"];
const SCOPES: &[&str] = &["/subscriptions/s", "/subscriptions/s/resourceGroups/g"];
const FIELDS: &[Field] = &[
    ("principal", PRINCIPALS),
    ("role", &["Owner", "Defined"]),
    ("roleId", ROLES),
    ("customRole", &["true", "false"]),
    ("actions[*]", &["*", "*/read", "data:*", "data:"]),
    ("exceptActions[*]", ACTIONS),
    ("condition", &[]),
    ("condition.expression", &["logs"]),
    ("scopeKind", &["subscription", "resourceGroup"]),
    ("public", &["true", "false"]),
];

/// An expression without its brackets.
fn value(it: &mut Generator, parameter: &str, options: &[&str]) -> String {
    match it.0.u8(..5) {
        0 => format!("parameters('{parameter}')"),
        1 => format!("if(parameters('flag'), {}, {})", quoted(it.pick(options)), quoted(it.pick(options))),
        _ => quoted(it.pick(options)),
    }
}

fn quoted(text: &str) -> String {
    format!("'{}'", text.replace('\'', "''"))
}

fn actions(it: &mut Generator) -> Value {
    match it.0.u8(..4) {
        0 => json!("[parameters('actions')]"),
        1 => json!([format!("[concat(parameters('action'), '{}')]", it.pick(&["", "/read"]))]),
        _ => it.several(2, |it| json!(it.pick(ACTIONS))),
    }
}

pub struct Template {
    template: Value,
    policy: Value,
}

impl Scenario for Template {
    fn generate(it: &mut Generator) -> Self {
        let role = value(it, "role", ROLES);
        let assignment = json!({
            "type": "Microsoft.Authorization/roleAssignments", "apiVersion": "2022-04-01", "name": "assignment",
            "scope": format!("[{}]", value(it, "scope", SCOPES)),
            "properties": {
                "principalId": format!("[{}]", value(it, "principal", PRINCIPALS)),
                "roleDefinitionId": format!("[subscriptionResourceId('Microsoft.Authorization/roleDefinitions', {role})]"),
                "condition": format!("[{}]", value(it, "condition", CONDITIONS)),
            },
        });
        let permissions = json!([{"actions": actions(it), "notActions": actions(it), "dataActions": actions(it)}]);
        let definition = json!({
            "type": "Microsoft.Authorization/roleDefinitions", "apiVersion": "2022-04-01", "name": DEFINED,
            "properties": {"roleName": "Defined", "permissions": permissions},
        });
        let names = ["role", "scope", "principal", "condition", "action"];
        let mut parameters: Map<_, _> =
            names.map(|name| (name.into(), json!({"type": "string"}))).into_iter().collect();
        parameters.insert("flag".into(), json!({"type": "bool"}));
        parameters.insert("actions".into(), json!({"type": "array"}));
        let template = json!({
            "$schema": "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#",
            "parameters": parameters,
            "resources": [assignment, definition],
        });
        Self { template, policy: policy(it, None, FIELDS) }
    }

    fn policy(&self) -> Value {
        self.policy.clone()
    }

    fn with_unknowns(&self) -> Input {
        Input::file("template.json", &self.template)
    }

    fn deployed(&self, it: &mut Generator, fails_when: &Map<String, Value>) -> Input {
        let parameters = json!({
            "role": it.pick(ROLES), "scope": it.pick(SCOPES), "principal": it.pick(PRINCIPALS), "flag": it.0.bool(),
            "condition": it.pick(CONDITIONS), "action": it.pick(ACTIONS), "actions": some_of(it, ACTIONS),
        });
        let parameters = overlaid(parameters, fails_when);
        let mut export = |guid: &str, name: &str, role_type: &str| {
            let permissions = json!([{"actions": some_of(it, ACTIONS), "notActions": some_of(it, ACTIONS)}]);
            json!({"name": guid, "roleName": name, "roleType": role_type, "permissions": permissions})
        };
        let mut roles = vec![export(OWNER, "Owner", "BuiltInRole"), export(EXPORTED, "Exported", "CustomRole")];
        // A witness may name yet another role.
        let named = parameters["role"].as_str().unwrap();
        if !ROLES.contains(&named) {
            roles.push(export(named, "Another", "CustomRole"));
        }
        let context = json!({"subscription": {"subscriptionId": "s"}, "resourceGroup": {"name": "g"}});
        Input { roles, ..self.with_unknowns().with_option("parameters", parameters).with_option("context", context) }
    }
}

#[test]
fn no_deployment_contradicts_a_verdict() {
    let shares = assert_sound::<Template>(200);
    assert!(shares.passes > 0.2 && shares.failures > 0.03 && shares.witnesses > 0.02, "{shares:?}");
}
