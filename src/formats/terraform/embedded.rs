//! The manifests, templates and ARM resources that Terraform resources deploy.

use bylaw_model::maps::HashMap;
use bylaw_model::resource::{Lifecycle, Resource};
use bylaw_model::value::{Shape, Value};

use super::{NOTHING, at, blocks, tags, text_of};
use crate::cloudformation::{self, HostedSecrets, Target, TemplateKeys};
use crate::common::values::{concealed, derived, lazy_member};
use crate::{Reading, arm, codes, kubernetes};

const TEMPLATE_KEYS: TemplateKeys = TemplateKeys { body: "template_body", parameters: "parameters" };
const SET_INSTANCES: [&str; 2] = ["aws_cloudformation_stack_set_instance", "aws_cloudformation_stack_instances"];
const SECRETS: HostedSecrets = HostedSecrets {
    holders: ["aws_cloudformation_stack", "aws_cloudformation_stack_set"],
    keys: TEMPLATE_KEYS,
    instances: SET_INSTANCES,
    overrides_key: "parameter_overrides",
};

/// Adds the resources of one configuration, and those that they hold.
pub fn deploy(mut resources: Vec<Resource>, reading: &Reading<'_>) {
    let instances = SetInstances::among(&resources);
    for resource in &mut resources {
        match &*resource.type_name.clone() {
            "kubernetes_manifest" => manifest(resource, reading),
            "azapi_resource" => azapi(resource, reading),
            _ if resource.lifecycle == Lifecycle::Deleted => {}
            "aws_cloudformation_stack" => {
                cloudformation::read_hosted(resource, TEMPLATE_KEYS, &[Target::Stack], reading)
            }
            "aws_cloudformation_stack_set" => {
                cloudformation::read_hosted(resource, TEMPLATE_KEYS, &instances.targets(resource), reading);
            }
            _ => {}
        }
    }
    SECRETS.conceal(&mut resources, reading.files);
    reading.add_deployment(resources);
}

fn manifest(holder: &mut Resource, reading: &Reading<'_>) {
    let manifest = at(at(&holder.value, "properties"), "manifest").clone();
    if holder.lifecycle != Lifecycle::Deleted {
        kubernetes::read_hosted(&manifest, holder, reading);
    }
    if lazy_member(&manifest, "kind").as_str().is_none_or(|kind| kind == "Secret") {
        for path in [&["properties", "manifest"][..], &["properties", "object"], &["before"]] {
            holder.value = concealed(&holder.value, path, reading.files);
        }
    }
}

fn azapi(holder: &Resource, reading: &Reading<'_>) {
    let properties = at(&holder.value, "properties");
    let Some(type_name) = text_of(properties, "type").filter(|_| !at(properties, "type").is_secret()) else {
        let message =
            format!("`{}` was not checked as an Azure resource: its `type` is not known", holder.origin.label);
        return reading.problems.gap(codes::UNRESOLVED_RESOURCE, holder.span, message);
    };
    let own = |key| at(properties, key).clone();
    let identity = blocks(at(properties, "identity")).first().map(|identity| {
        let ids = lazy_member(identity, "identity_ids");
        let entry = |id: &Value| Some(Value::object([(id.as_str()?, Value::object::<&str>([]))]));
        let assigned = match ids.items().iter().map(entry).collect::<Option<Vec<_>>>() {
            Some(entries) if ids.is_known() => {
                if entries.is_empty() {
                    Value::ABSENT
                } else {
                    tags::merged(entries).secret_if(ids.holds_secret())
                }
            }
            _ => derived("identities", &[ids.sketch()], Shape::Present),
        };
        Value::object([("type", lazy_member(identity, "type")), ("userAssignedIdentities", assigned)])
    });
    let hosted = arm::Hosted {
        type_name,
        name: own("name"),
        parent_id: own("parent_id"),
        location: own("location"),
        tags: holder.tags.clone(),
        body: tags::merged(vec![decoded(own("body"), reading), Value::object(identity.map(|it| ("identity", it)))]),
    };
    reading.add_shared(hosted.resource(holder, reading));
}

/// Before version 2 of the provider, a body is JSON text.
fn decoded(body: Value, reading: &Reading<'_>) -> Value {
    if body.as_object().is_some() || body.is_nothing() {
        return body;
    }
    let body = body.sketch();
    let parsed = bylaw_syntax::parse_embedded(&body, reading.files).ok().and_then(|it| it.documents.into_iter().next());
    let object = parsed.into_iter().chain([body.clone()]).find(|it| it.as_object().is_some());
    object.unwrap_or_else(|| derived("jsondecode", &[body], Shape::Present))
}

/// The properties of each stack set instance, by the address or the name of its set, or by none if that is unknown.
struct SetInstances(HashMap<Option<String>, Vec<Value>>);

impl SetInstances {
    fn among(resources: &[Resource]) -> Self {
        let mut by_set: HashMap<_, Vec<_>> = HashMap::default();
        for instance in
            resources.iter().filter(|it| SET_INSTANCES.contains(&&*it.type_name) && it.lifecycle != Lifecycle::Deleted)
        {
            let properties = at(&instance.value, "properties");
            let name = at(properties, "stack_set_name");
            let address = name.as_unknown().and_then(|unknown| Some(&*unknown.link.as_ref()?.resource));
            by_set.entry(name.as_str().or(address).map(str::to_owned)).or_default().push(properties.clone());
        }
        Self(by_set)
    }

    /// A set with no instance that is certainly its own is also judged as it would deploy to any region.
    fn targets(&self, set: &Resource) -> Vec<Target> {
        let keys = [Some(&*set.origin.label), text_of(at(&set.value, "properties"), "name")].into_iter().flatten();
        let own: Vec<&Value> = keys.filter_map(|key| self.0.get(&Some(key.to_owned()))).flatten().collect();
        let unplaced = own.is_empty().then_some(NOTHING);
        let mut targets = Vec::new();
        for instance in own.into_iter().chain(unplaced).chain(self.0.get(&None).into_iter().flatten()) {
            let regions =
                ["stack_set_instance_region", "regions", "region"].into_iter().find_map(|key| instance.get(key));
            let regions = regions.filter(|it| it.is_known()).map(blocks).filter(|it| !it.is_empty());
            targets.extend(regions.unwrap_or(&[Value::ABSENT]).iter().map(|region| Target::SetInstance {
                region: region.clone(),
                overrides: at(instance, "parameter_overrides").clone(),
            }));
        }
        targets
    }
}
