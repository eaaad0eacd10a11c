//! Builds the `body` field, through which rules read the size, parameters and capabilities of a stack set's template.

use bylaw_model::resource::Resource;
use bylaw_model::value::{Kind, Member, Object, Part, Shape, Unknown, Value};
use bylaw_syntax::Files;

use super::macros;
use super::resources::declarations;
use crate::common::values::derived;

/// The bytes that a `TemplateBody` may have.
const INLINE_LIMIT: usize = 51_200;

/// A type of resource that whoever deploys must acknowledge with a capability.
struct IamType {
    name: &'static str,
    /// The property that gives the resource a custom name.
    name_property: Option<&'static str>,
}

const IAM_TYPES: &[IamType] = &[
    IamType { name: "AWS::IAM::AccessKey", name_property: None },
    IamType { name: "AWS::IAM::Group", name_property: Some("GroupName") },
    IamType { name: "AWS::IAM::InstanceProfile", name_property: Some("InstanceProfileName") },
    IamType { name: "AWS::IAM::ManagedPolicy", name_property: Some("ManagedPolicyName") },
    IamType { name: "AWS::IAM::Policy", name_property: None },
    IamType { name: "AWS::IAM::Role", name_property: Some("RoleName") },
    IamType { name: "AWS::IAM::User", name_property: Some("UserName") },
    IamType { name: "AWS::IAM::UserToGroupAddition", name_property: None },
];

/// The capability needed to deploy IAM resources. `Named` also covers `Unnamed`.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum IamCapability {
    Unnamed,
    Named,
}

/// The capability that deploying a resource needs. None if it creates no IAM resource.
fn iam_capability(declaration: &Value) -> Option<IamCapability> {
    let has = |key| declaration.get("Properties").is_some_and(|properties| properties.get(key).is_some());
    let type_name = declaration.get("Type")?.as_str()?;
    if matches!(type_name, "AWS::Serverless::Function" | "AWS::Serverless::StateMachine") {
        // SAM generates a role unless it is given one.
        return if has("Role") { None } else { Some(IamCapability::Unnamed) };
    }
    let iam_type = IAM_TYPES.iter().find(|iam_type| iam_type.name == type_name)?;
    Some(if iam_type.name_property.is_some_and(has) { IamCapability::Named } else { IamCapability::Unnamed })
}

fn calls_macro(value: &Value) -> bool {
    value.items().iter().any(calls_macro)
        || value.members().iter().any(|member| &*member.key == macros::KEY || calls_macro(&member.value))
}

fn capabilities(root: &Value) -> Value {
    let mut needed: Vec<Value> = Vec::new();
    match declarations(root).into_iter().filter_map(iam_capability).max() {
        Some(IamCapability::Named) => needed.push("CAPABILITY_NAMED_IAM".into()),
        Some(IamCapability::Unnamed) => needed.push("CAPABILITY_IAM".into()),
        None => {}
    }
    if root.get("Transform").is_some() || calls_macro(root) {
        needed.push("CAPABILITY_AUTO_EXPAND".into());
    }
    needed.into()
}

fn size(root: &Value, inline: &Value, files: &Files) -> Value {
    match &inline.kind {
        Kind::Str(text) => text.len().into(),
        Kind::Partial(parts) => {
            let known_size: usize = parts.iter().filter_map(Part::text).map(str::len).sum();
            // The known text may be enough to show that the template is too large.
            if known_size > INLINE_LIMIT {
                known_size.into()
            } else {
                derived("length", std::slice::from_ref(inline), Shape::Scalar)
            }
        }
        _ => files.get(root.span.file).map_or(0, |file| file.text.len()).into(),
    }
}

/// Builds the `body` field. `inline` is the `TemplateBody`, or absent for a template in a file of its own.
pub fn describe(root: &Value, inline: &Value, files: &Files) -> Value {
    let declared = root.get("Parameters").map(Value::members).unwrap_or_default();
    let name = |parameter: &Member| Value::from(parameter.key.clone()).at(parameter.key_span);
    Value::object([
        ("size", size(root, inline, files)),
        ("parameters", declared.iter().map(name).collect()),
        ("requiredParameters", declared.iter().filter(|it| it.value.get("Default").is_none()).map(name).collect()),
        ("capabilities", capabilities(root)),
    ])
}

/// Sets the `body` of a resource that deploys a template.
pub fn attach(holder: &mut Resource, body: Value) {
    let mut members = holder.value.members().to_vec();
    members.retain(|member| &*member.key != "body");
    members.push(Member { key: "body".into(), key_span: holder.span, value: body.at(holder.span) });
    holder.value = Value::from(Object::new(members)).at(holder.value.span);
}

/// The `body` of a resource whose template could not be read.
pub fn unknown(holder: &Resource) -> Value {
    Unknown::because(format!("the template of `{}` was not read", holder.origin.label)).into()
}
