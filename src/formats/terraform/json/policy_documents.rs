//! The text that the data source `aws_iam_policy_document` makes.

use bylaw_model::value::Value;

use super::collections::{Repeats, object_of};
use super::unknowns::unknown_unless;
use crate::terraform::{at, blocks};

const LISTS: [(&str, &str); 4] =
    [("Action", "actions"), ("NotAction", "not_actions"), ("Resource", "resources"), ("NotResource", "not_resources")];
const MERGING: [&str; 4] = ["source_policy_documents", "override_policy_documents", "source_json", "override_json"];

pub fn json(properties: &Value) -> Value {
    unknown_unless("aws_iam_policy_document", vec![properties.clone()], |inputs| {
        let properties = inputs.first().filter(|it| MERGING.iter().all(|key| blocks(at(it, key)).is_empty()))?;
        let statements = blocks(at(properties, "statement")).iter().map(statement).collect::<Option<Value>>()?;
        let version = properties.get("version").cloned().unwrap_or_else(|| "2012-10-17".into());
        let document = [("Version", version), ("Id", at(properties, "policy_id").clone()), ("Statement", statements)];
        with_policy_variables(&Value::object(document)).to_json_text().ok()
    })
}

fn statement(block: &Value) -> Option<Value> {
    block.as_object()?;
    let effect = block.get("effect").cloned().unwrap_or_else(|| "Allow".into());
    let mut members = vec![("Sid", at(block, "sid").clone()), ("Effect", effect)];
    members.extend(
        LISTS
            .iter()
            .filter(|(_, key)| !blocks(at(block, key)).is_empty())
            .map(|(name, key)| (*name, at(block, key).clone())),
    );
    for (name, key) in [("Principal", "principals"), ("NotPrincipal", "not_principals")] {
        let principals = grouped(blocks(at(block, key)).iter(), "type", "identifiers")?;
        members.push((name, if principals.get("*").is_some() { "*".into() } else { principals }));
    }
    let conditions = blocks(at(block, "condition"))
        .iter()
        .map(|it| Some((it.get("test").filter(|test| test.is_known())?.clone(), it.clone())));
    let by_test = object_of(conditions.collect::<Option<_>>()?, Repeats::Grouped);
    let by_test = by_test.try_map_children(|it| grouped(it.items().iter(), "variable", "values").ok_or(())).ok()?;
    members.push(("Condition", if by_test.members().is_empty() { Value::ABSENT } else { by_test }));
    Some(Value::object(members))
}

/// The lists under one key of some blocks, joined by the text under another. Absent for no blocks.
fn grouped<'a>(all: impl Iterator<Item = &'a Value>, by: &str, list: &str) -> Option<Value> {
    let mut pairs = Vec::new();
    for block in all {
        let key = block.get(by).filter(|key| key.is_known())?;
        pairs.extend(block.get(list)?.as_array()?.iter().map(|item| (key.clone(), item.clone())));
    }
    Some(if pairs.is_empty() { Value::ABSENT } else { object_of(pairs, Repeats::Grouped) })
}

/// The provider takes `&{aws:username}` for `${aws:username}`.
fn with_policy_variables(value: &Value) -> Value {
    value.as_str().map_or_else(|| value.map_children(with_policy_variables), |text| text.replace("&{", "${").into())
}
