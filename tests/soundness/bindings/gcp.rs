use serde_json::{Map, Value, json};

use super::{Field, overlaid, policy, some_of};
use crate::checker::{Input, Scenario, assert_sound};
use crate::generator::Generator;

const MEMBERS: &[&str] = &["allUsers", "user:ana@example.com", "group:ops@example.org", "ana"];
const ROLES: &[&str] = &["roles/owner", "roles/storage.admin"];
const PERMISSIONS: &[&str] = &["iam.serviceAccounts.actAs", "storage.objects.get"];
const FIELDS: &[Field] = &[
    ("principal", MEMBERS),
    ("role", ROLES),
    ("actions[*]", PERMISSIONS),
    ("target", &["projects/a", "projects/b"]),
    ("domain", &["example.com", "example.org"]),
    ("level", &["project", "folder"]),
    ("malformed[*]", &["ana"]),
    ("public", &["true", "false"]),
];

fn value(it: &mut Generator, variable: &str, options: &[&str]) -> Value {
    match it.0.u8(..5) {
        0 => json!(format!("${{var.{variable}}}")),
        1 => json!(format!("${{var.flag ? \"{}\" : \"{}\"}}", it.pick(options), it.pick(options))),
        _ => json!(it.pick(options)),
    }
}

pub struct Configuration {
    document: Value,
    policy: Value,
}

impl Scenario for Configuration {
    fn generate(it: &mut Generator) -> Self {
        let (project, role) = (value(it, "project", &["a", "b"]), value(it, "role", ROLES));
        let (type_name, body) = match it.0.u8(..6) {
            0 => ("google_project_iam_policy", json!({"project": project, "policy_data": "${var.policy}"})),
            1 => ("google_project_iam_binding", json!({"project": project, "role": role, "members": "${var.members}"})),
            2 => {
                ("google_project_iam_member", json!({"project": project, "role": role, "member": "user:${var.email}"}))
            }
            _ => {
                let member = value(it, "member", MEMBERS);
                ("google_project_iam_member", json!({"project": project, "role": role, "member": member}))
            }
        };
        let names = ["project", "role", "member", "email", "policy"];
        let mut variables: Map<_, _> = names.map(|name| (name.into(), json!({"type": "string"}))).into_iter().collect();
        variables.insert("flag".into(), json!({"type": "bool"}));
        variables.insert("members".into(), json!({"type": "list(string)"}));
        let document = json!({"variable": variables, "resource": {type_name: {"r": body}}});
        // Asks whether two fields are one value, which they must not be merely because both are unknown.
        let first =
            it.one_in(6).then(|| json!({"field": "properties.role", "notEquals": "[field('properties.principal')]"}));
        Self { document, policy: policy(it, first, FIELDS) }
    }

    fn policy(&self) -> Value {
        self.policy.clone()
    }

    fn with_unknowns(&self) -> Input {
        Input::file("main.tf.json", &self.document)
    }

    fn deployed(&self, it: &mut Generator, fails_when: &Map<String, Value>) -> Input {
        let policy = json!({"bindings": [{"role": it.pick(ROLES), "members": some_of(it, MEMBERS)}]});
        let variables = json!({
            "project": it.pick(&["a", "b"]), "role": it.pick(ROLES), "member": it.pick(MEMBERS), "flag": it.0.bool(),
            "email": it.pick(&["ana@example.com", "ana"]), "members": some_of(it, MEMBERS), "policy": policy.to_string(),
        });
        let roles = ROLES.iter().map(|name| json!({"name": name, "includedPermissions": some_of(it, PERMISSIONS)}));
        let roles = roles.collect();
        Input { roles, ..self.with_unknowns().with_option("parameters", overlaid(variables, fails_when)) }
    }
}

#[test]
fn no_deployment_contradicts_a_verdict() {
    let shares = assert_sound::<Configuration>(200);
    assert!(shares.passes > 0.2 && shares.failures > 0.03, "{shares:?}");
}
