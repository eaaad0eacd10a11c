//! Reads the Kubernetes objects, ARM resources and CloudFormation templates in Pulumi resources, so that rules for
//! those formats apply too.

use bylaw_model::resource::{Lifecycle, Resource};
use bylaw_model::value::{Member, Object, Unknown, Value};

use super::azure;
use super::stack_sets::{INSTANCES, Instances};
use crate::cloudformation::{HostedSecrets, Target, TemplateKeys, read_hosted};
use crate::common::values::member_of;
use crate::{Reading, codes, kubernetes};

const TEMPLATE_KEYS: TemplateKeys = TemplateKeys { body: "templateBody", parameters: "parameters" };
const SECRETS: HostedSecrets = HostedSecrets {
    holders: ["aws:cloudformation/stack:Stack", "aws:cloudformation/stackSet:StackSet"],
    keys: TEMPLATE_KEYS,
    instances: INSTANCES,
    overrides_key: "parameterOverrides",
};

/// Adds the resources of one stack, and those that they are or hold.
pub fn deploy(mut resources: Vec<Resource>, reading: &Reading<'_>) {
    let instances = Instances::among(&resources);
    let mut objects = Vec::new();
    for holder in &mut resources {
        objects.extend(read_held(holder, &instances, reading));
    }
    SECRETS.conceal(&mut resources, reading.files);
    resources.extend(objects);
    reading.add_deployment(resources);
}

/// Reads what a resource holds in another format. Kubernetes objects are returned, to be kept with their own stack.
fn read_held(holder: &mut Resource, instances: &Instances, reading: &Reading<'_>) -> Vec<Resource> {
    let token = holder.type_name.clone();
    let mut parts = token.splitn(3, ':');
    let (Some(package), Some(module), Some(name)) = (parts.next(), parts.next(), parts.next()) else {
        return Vec::new();
    };
    match (package, module, name) {
        ("kubernetes", ..) if !is_component(module) => return kubernetes_objects(holder, module, name, reading),
        ("azure-native", ..) => azure::read(holder, module, name, reading),
        _ if holder.lifecycle == Lifecycle::Deleted => {}
        ("kubernetes", _, "Release") => {
            let why = "it is a Helm release; use a `Chart`, or check `helm template`";
            reading.problems.gap(
                codes::UNREAD_TEMPLATE,
                holder.span,
                format!("the resources of `{}` were not checked: {why}", holder.origin.label),
            );
        }
        ("aws", "cloudformation/stack", _) => read_hosted(holder, TEMPLATE_KEYS, &[Target::Stack], reading),
        ("aws", "cloudformation/stackSet", _) => {
            read_hosted(holder, TEMPLATE_KEYS, &instances.targets(holder), reading)
        }
        _ => {}
    }
    Vec::new()
}

/// Whether a module has components, such as charts, whose objects Pulumi lists as separate resources.
fn is_component(module: &str) -> bool {
    matches!(module.split('/').next(), Some("helm.sh" | "yaml" | "kustomize"))
}

fn kubernetes_objects(holder: &Resource, module: &str, kind: &str, reading: &Reading<'_>) -> Vec<Resource> {
    let inputs = member_of(&holder.value, "properties");
    let api_version = module.strip_prefix("core/").unwrap_or(module);
    match (kind.strip_suffix("List"), inputs.get("items").and_then(Value::as_array)) {
        (Some(kind), Some(items)) => {
            items.iter().map(|it| kubernetes_object(holder, it, api_version, kind, reading)).collect()
        }
        _ => vec![kubernetes_object(holder, &inputs, api_version, kind, reading)],
    }
}

fn kubernetes_object(
    holder: &Resource,
    inputs: &Value,
    api_version: &str,
    kind: &str,
    reading: &Reading<'_>,
) -> Resource {
    // A custom resource's own kind may end in `Patch`.
    let is_own_kind = inputs.get("kind").and_then(Value::as_str) == Some(kind);
    let patched = if is_own_kind { None } else { kind.strip_suffix("Patch") };
    let kind = patched.unwrap_or(kind);
    let header = [("apiVersion", api_version), ("kind", kind)];
    let body = inputs.members().iter().filter(|member| header.iter().all(|(key, _)| *key != &*member.key)).cloned();
    let members = header.iter().map(|(key, text)| Member::new(*key, Value::from(*text).at(holder.span))).chain(body);
    let manifest = Value::from(Object::new(members.collect()).with_rest(inputs.as_unknown().cloned())).at(inputs.span);
    let object = kubernetes::resource(&manifest, api_version, kind, reading);
    let name = Some(object.cloud.physical_name.clone()).filter(|name| !name.is_nothing());
    let mut resource = Resource {
        conventions: if holder.conventions.lists_everything {
            object.conventions
        } else {
            &kubernetes::PARTIAL_CONVENTIONS
        },
        name: name.unwrap_or_else(|| Unknown::because("Pulumi makes up the name at deployment").into()),
        span: holder.span,
        lifecycle: holder.lifecycle,
        ..object
    };
    resource.origin.label = holder.origin.label.clone();
    resource.uncertainty.doubt = patched.map(|_| Unknown::because("a patch holds only a part of the object").into());
    resource.origin.stack = holder.origin.stack;
    resource
}
