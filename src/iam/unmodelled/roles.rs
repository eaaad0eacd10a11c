//! Roles and role bindings, taken apart so that a narrower one is seen to be narrower.

use bylaw_model::resource::Resource;
use bylaw_model::value::Value;

use super::{Clause, body};
use crate::declared::{attribute, blocks, squashed};

/// Kubernetes has no deny, so a binding with fewer subjects, or a role with fewer verbs or resources, gives less.
pub fn kubernetes_clauses(resource: &Resource, terms: &Value) -> Option<Vec<Clause>> {
    const MOST_CLAUSES: usize = 4096;
    resource.type_name.strip_prefix("rbac.authorization.k8s.io/")?;
    let mut clauses = Vec::new();
    for subject in blocks(terms, "subjects") {
        clauses.push(Value::object([("role", attribute(terms, "roleRef")), ("subject", subject)]));
    }
    for rule in blocks(terms, "rules") {
        let (verbs, resources) = (blocks(&rule, "verbs"), blocks(&rule, "resources"));
        if verbs.is_empty() || resources.is_empty() || verbs.len().saturating_mul(resources.len()) > MOST_CLAUSES {
            clauses.push(rule);
            continue;
        }
        for (verb, resource) in verbs.iter().flat_map(|verb| resources.iter().map(move |resource| (verb, resource))) {
            let scope = ["apiGroups", "resourceNames", "nonResourceURLs"].map(|key| (key, attribute(&rule, key)));
            clauses
                .push(Value::object(scope.into_iter().chain([("verb", verb.clone()), ("resource", resource.clone())])));
        }
    }
    clauses.extend(terms.get("aggregationRule").cloned());
    // A label may add a cluster role's rules to those of another.
    let labels = resource.tags.members().iter().filter(|label| label.key.contains("aggregate"));
    clauses.extend(labels.map(|label| Value::object([(label.key.clone(), label.value.sketch())])));
    Some(clauses.into_iter().map(Clause::of).collect())
}

/// The permissions of a custom role of Google's or Azure's.
pub fn role_definition(resource: &Resource, kind: &str) -> Option<Vec<Clause>> {
    let is_google = kind.ends_with("iamcustomrole");
    if !is_google && !matches!(kind, "azurermroledefinition" | "microsoftauthorizationroledefinitions") {
        return None;
    }
    let body = body(resource);
    let of = |permission: Value, rest: Value, exceptions| Clause {
        terms: Value::object([("permission", permission.clone()), ("rest", rest)]),
        exceptions,
        permission: Some(permission),
    };
    let mut clauses = Vec::new();
    for block in body.find("permissions").map_or_else(|| blocks(&body, "permissions"), list) {
        if block.as_object().is_none() {
            let is_disabled = attribute(&body, "stage").as_str() == Some("DISABLED");
            let role = ["role_id", "resourceID", "project", "org_id"].map(|key| (key, attribute(&body, key)));
            clauses.extend((!is_disabled).then(|| of(block, Value::object(role), Vec::new())));
            continue;
        }
        let listed = |key: &str| {
            let member = block.members().iter().find(|member| squashed(&member.key) == key);
            member.map(|member| list(&member.value)).unwrap_or_default()
        };
        for (plane, exceptions) in [("actions", "notactions"), ("dataactions", "notdataactions")] {
            let rest = Value::object([("plane", plane.into()), ("condition", listed("condition").into())]);
            clauses.extend(listed(plane).into_iter().map(|action| of(action, rest.clone(), listed(exceptions))));
        }
    }
    Some(clauses)
}

fn list(value: &Value) -> Vec<Value> {
    if value.is_nothing() { Vec::new() } else { value.as_array().unwrap_or(std::slice::from_ref(value)).to_vec() }
}
