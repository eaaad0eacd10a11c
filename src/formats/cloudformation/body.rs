//! `body`: what rules can read about the template of a stack set.

use bylaw_model::value::{Kind, Member, Part, Shape, Value};
use bylaw_syntax::Files;

use super::macros;
use super::resources::declarations;
use crate::common::values::derived;

/// The bytes that a `TemplateBody` may have.
const INLINE_LIMIT: usize = 51_200;

/// The IAM types that must be acknowledged, and the property that gives each a custom name.
const IAM_TYPES: [(&str, Option<&str>); 8] = [
    ("AWS::IAM::AccessKey", None),
    ("AWS::IAM::Group", Some("GroupName")),
    ("AWS::IAM::InstanceProfile", Some("InstanceProfileName")),
    ("AWS::IAM::ManagedPolicy", Some("ManagedPolicyName")),
    ("AWS::IAM::Policy", None),
    ("AWS::IAM::Role", Some("RoleName")),
    ("AWS::IAM::User", Some("UserName")),
    ("AWS::IAM::UserToGroupAddition", None),
];

/// Whether an IAM resource has a custom name. None for a resource that makes none.
fn is_named_iam(declaration: &Value) -> Option<bool> {
    let has = |key| declaration.get("Properties").is_some_and(|properties| properties.get(key).is_some());
    match declaration.get("Type")?.as_str()? {
        "AWS::Serverless::Function" | "AWS::Serverless::StateMachine" => (!has("Role")).then_some(false),
        name => IAM_TYPES.iter().find(|(iam, _)| *iam == name).map(|(_, naming)| naming.is_some_and(has)),
    }
}

fn calls_macro(value: &Value) -> bool {
    value.items().iter().any(calls_macro)
        || value.members().iter().any(|member| &*member.key == macros::KEY || calls_macro(&member.value))
}

fn capabilities(root: &Value) -> Value {
    let named = declarations(root).into_iter().filter_map(is_named_iam).max();
    let iam = named.map(|named| if named { "CAPABILITY_NAMED_IAM" } else { "CAPABILITY_IAM" });
    let macros = (root.get("Transform").is_some() || calls_macro(root)).then_some("CAPABILITY_AUTO_EXPAND");
    iam.into_iter().chain(macros).map(Value::from).collect()
}

fn size(root: &Value, inline: &Value, files: &Files) -> Value {
    match &inline.kind {
        Kind::Str(text) => text.len().into(),
        Kind::Partial(parts) => match parts.iter().filter_map(Part::text).map(str::len).sum::<usize>() {
            known if known > INLINE_LIMIT => known.into(),
            _ => derived("length", std::slice::from_ref(inline), Shape::Scalar),
        },
        _ => files.get(root.span.file).map_or(0, |file| file.text.len()).into(),
    }
}

/// `inline` is the `TemplateBody`, or absent for a template in a file of its own.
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
