//! Builds the role that SAM generates for a function or a state machine from its `Policies`.

use bylaw_model::ids::UnknownId;
use bylaw_model::resource::Resource;
use bylaw_model::value::{Unknown, Value};

use super::choices::items;
use super::entities::property;
use super::types::ROLE;
use crate::Alternative;

pub struct ImpliedRole {
    pub role: Resource,
    /// The unknowns that stand for the documents of SAM's policy templates.
    pub policy_templates: Vec<UnknownId>,
}

pub fn implied_role(resource: &Resource) -> Option<ImpliedRole> {
    let is_sam = matches!(&*resource.type_name, "AWS::Serverless::Function" | "AWS::Serverless::StateMachine");
    if !is_sam
        || property(resource, "Role").without_choices().scalar_text().is_some()
        || property(resource, "Policies").is_nothing()
    {
        return None;
    }
    let (mut managed, mut inline, mut policy_templates) = (Vec::new(), Vec::new(), Vec::new());
    for Alternative { value, when } in items(&property(resource, "Policies"), &true.into()) {
        let if_chosen =
            |value| Value::branch(when, value, Value::ABSENT).unwrap_or_else(|why| Unknown::because(why).into());
        if value.as_object().is_none() {
            managed.push(if_chosen(value));
        } else if value.get("Statement").is_some() {
            inline.push(if_chosen(Value::object([("PolicyDocument", value)])));
        } else {
            let template = Unknown::because("SAM's policy templates are not expanded");
            policy_templates.push(template.id);
            inline.push(if_chosen(Value::object([("PolicyDocument", Value::from(template).at(value.span))])));
        }
    }
    let properties = Value::object([
        ("ManagedPolicyArns", managed.into()),
        ("Policies", inline.into()),
        ("PermissionsBoundary", property(resource, "PermissionsBoundary")),
    ]);
    let value = Value::object([("properties", properties)]);
    let mut role = Resource { type_name: ROLE.into(), value, ..resource.clone() };
    role.origin.label = format!("{}Role", resource.origin.label).into();
    Some(ImpliedRole { role, policy_templates })
}
