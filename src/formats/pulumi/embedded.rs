//! What a Pulumi resource is or holds in another format, so that the rules of that format judge it too.

use crate::formats::values::member_of;
use crate::formats::{Fate, Reading, Resource, kubernetes};
use crate::value::{Member, Object, Unknown, Value};

/// The resources that belong to the same stack as their holder.
pub fn open(holder: &mut Resource, reading: &Reading<'_>) -> Vec<Resource> {
    let token = holder.type_name.clone();
    let mut parts = token.splitn(3, ':');
    match (parts.next(), parts.next(), parts.next()) {
        (Some("kubernetes"), Some("helm.sh/v3"), Some("Release")) => {
            not_checked(holder, reading, "it is a Helm release; use a `Chart`, or check `helm template`");
            Vec::new()
        }
        (Some("kubernetes"), Some(module), Some(kind)) if !is_component(module) => kubernetes_objects(holder, module, kind),
        _ => Vec::new(),
    }
}

/// The objects of a chart or a file are resources of their own.
fn is_component(module: &str) -> bool {
    matches!(module.split('/').next(), Some("helm.sh" | "yaml" | "kustomize"))
}

fn not_checked(holder: &Resource, reading: &Reading<'_>, why: &str) {
    if holder.fate != Fate::Deleted {
        reading.problems.warn(holder.span, format!("the resources of `{}` were not checked: {why}", holder.label));
    }
}

fn kubernetes_objects(holder: &Resource, module: &str, kind: &str) -> Vec<Resource> {
    let inputs = member_of(&holder.value, "properties");
    let api_version = module.strip_prefix("core/").unwrap_or(module);
    match (kind.strip_suffix("List"), inputs.get("items").and_then(Value::as_array)) {
        (Some(kind), Some(items)) => items.iter().map(|it| kubernetes_object(holder, it, api_version, kind)).collect(),
        _ => vec![kubernetes_object(holder, &inputs, api_version, kind)],
    }
}

fn kubernetes_object(holder: &Resource, inputs: &Value, api_version: &str, kind: &str) -> Resource {
    let patched = kind.strip_suffix("Patch").filter(|_| inputs.get("kind").and_then(Value::as_str) != Some(kind));
    let kind = patched.unwrap_or(kind);
    let header = [("apiVersion", api_version), ("kind", kind)];
    let body = inputs.members().iter().filter(|member| header.iter().all(|(key, _)| *key != &*member.key)).cloned();
    let members = header.iter().map(|(key, text)| Member::new(*key, Value::from(*text).at(holder.span))).chain(body);
    let manifest = Value::from(Object::new(members.collect()).with_rest(inputs.as_unknown().cloned())).at(inputs.span);
    let object = kubernetes::resource(&manifest, api_version, kind);
    let metadata = |key| member_of(&member_of(&manifest, "metadata"), key);
    let name = Some(metadata("name")).filter(|name| !name.is_nothing());
    Resource {
        conventions: if holder.conventions.lists_everything {
            object.conventions
        } else {
            &kubernetes::PARTIAL_CONVENTIONS
        },
        label: holder.label.clone(),
        name: name.unwrap_or_else(|| Unknown::because("Pulumi makes up the name at deployment").into()),
        tags: metadata("labels"),
        doubt: patched.map(|_| Unknown::because("a patch holds only a part of the object").into()),
        span: holder.span,
        stack: holder.stack,
        fate: holder.fate,
        ..object
    }
}
