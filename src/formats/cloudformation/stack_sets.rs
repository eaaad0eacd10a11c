//! The stacks that a resource deploys: for now, those of a stack set's `TemplateBody`.

use std::collections::HashSet;
use std::rc::Rc;

use super::parameters::{self, Arguments};
use super::template::{self, Stack, Template};
use super::{conditions, tags};
use crate::error::Error;
use crate::formats::values::{derived, lazily, lazy_member, may_vanish, or_unknown};
use crate::formats::{Document, Resource};
use crate::limits;
use crate::syntax::{self, Files, Parsed};
use crate::value::{Kind, Member, Object, Shape, Span, Unknown, Value, identity};

/// One region of one entry of `StackInstancesGroup`.
struct Instance {
    group: usize,
    region: Value,
    overrides: Value,
    exists: Value,
}

fn is_present(value: &Value) -> Value {
    lazily(value, |value| match may_vanish(value) {
        true => derived("exists", std::slice::from_ref(value), Shape::Scalar),
        false => (!value.is_nothing()).into(),
    })
}

pub fn any_region() -> Value {
    let mut region = Unknown::because("the regions of the stack set are known only at deployment");
    (region.shape, region.label) = (Shape::Identifier, "AWS::Region".into());
    region.into()
}

/// A set with no instances yet is judged as it would deploy to any region.
fn instances(groups: &Value) -> Vec<Instance> {
    let groups = match &groups.kind {
        Kind::Array(groups) if !groups.is_empty() => groups.to_vec(),
        _ if groups.is_known() => vec![Object::new(Vec::new()).into()],
        // Each group of a list that is yet to be chosen is unknown.
        _ => vec![derived("groups", &[groups.sketch()], Shape::Present)],
    };
    let mut instances = Vec::new();
    for (index, group) in groups.iter().enumerate() {
        let overrides = tags::PARAMETERS.as_mapping(&lazy_member(group, "ParameterOverrides"));
        let exists = is_present(group);
        let regions = lazy_member(group, "Regions");
        let regions = if regions.items().is_empty() { vec![any_region()] } else { regions.items().to_vec() };
        for region in regions {
            let exists = or_unknown(conditions::all(vec![exists.clone(), is_present(&region)]));
            instances.push(Instance { group: index + 1, region, overrides: overrides.clone(), exists });
        }
    }
    instances
}

/// The value with each `ParameterValue` of a secret parameter marked and hidden.
fn mask_arguments(value: &Value, secrets: &HashSet<&str>, files: &Files) -> Value {
    let is_secret = |key: &Value| key.as_str().is_none_or(|key| secrets.contains(key));
    match (&value.kind, value.get("ParameterKey")) {
        (Kind::Choice(_), _) => mask(value, files),
        (_, Some(key)) if is_secret(key) => with_members(value, &["ParameterValue"], |value| mask(value, files)),
        (Kind::Array(_), _) => value.map_children(|item| mask_arguments(item, secrets, files)),
        _ => with_members(value, &["ParameterOverrides"], |value| mask_arguments(value, secrets, files)),
    }
}

fn mask(value: &Value, files: &Files) -> Value {
    files.hide(value);
    value.clone().secret_if(true)
}

fn with_members(value: &Value, keys: &[&str], replace: impl Fn(&Value) -> Value) -> Value {
    let Some(object) = value.as_object() else { return value.clone() };
    let member = |member: &Member| match keys.contains(&&*member.key) {
        true => member.with(replace(&member.value)),
        false => member.clone(),
    };
    let replaced = Object::new(object.iter().map(member).collect()).with_rest(object.rest.clone());
    Value::from(replaced).at(value.span).secret_if(value.is_secret())
}

/// What is secret to the body is secret in the stack set's own properties too.
fn mask_secrets(set: &mut Resource, body: &Value, files: &Files) {
    let secrets: HashSet<&str> = parameters::secret_parameters(body).map(|member| &*member.key).collect();
    if secrets.is_empty() {
        return;
    }
    let body_spells_secret = parameters::written_secrets(body).next().is_some();
    set.value = with_members(&set.value, &["properties"], |properties| {
        if properties.as_object().is_none() {
            return mask(properties, files);
        }
        let lists = ["Parameters", "StackInstancesGroup"];
        let masked = with_members(properties, &lists, |list| mask_arguments(list, &secrets, files));
        with_members(&masked, &["TemplateBody"], |body| body.clone().secret_if(body_spells_secret))
    });
}

impl Template<'_> {
    /// The resources of each stack that a resource deploys.
    pub fn stacks_of(&self, resource: &mut Resource) -> Vec<Vec<Resource>> {
        match &*resource.type_name {
            "AWS::CloudFormation::StackSet" => return self.stack_set(resource),
            "AWS::CloudFormation::Stack" | "AWS::Serverless::Application" => {
                self.not_checked(resource, resource.span, "it is a nested stack");
            }
            name if name.ends_with("::MODULE") => self.not_checked(resource, resource.span, "it is a module"),
            _ => {}
        }
        Vec::new()
    }

    fn not_checked(&self, holder: &Resource, span: Span, why: &str) {
        let message = format!("the resources of `{}` were not checked: {why}", holder.label);
        self.reading.problems.warn(span.or(holder.span), message);
    }

    fn parse_body(&self, set: &Resource) -> Option<Parsed> {
        let body = lazy_member(&lazy_member(&set.value, "properties"), "TemplateBody").sketch();
        if body.is_nothing() {
            self.not_checked(set, set.span, "its template is not in a `TemplateBody`");
            return None;
        }
        let error = match syntax::parse_embedded(&body, self.reading.files) {
            _ if self.stack.depth >= limits::EMBEDDING => {
                Error::new(body.span, format!("templates are nested more than {} deep", limits::EMBEDDING))
            }
            Ok(parsed) if parsed.documents.len() == 1 => return Some(parsed),
            Ok(_) => Error::new(body.span, "it must hold one template"),
            Err(error) => error,
        };
        self.refuse_body(set, body.as_str().is_some(), error);
        None
    }

    fn refuse_body(&self, set: &Resource, is_certain: bool, error: Error) {
        if is_certain {
            let message = format!("in the `TemplateBody` of `{}`: {}", set.label, error.message);
            self.reading.problems.error(Error::new(error.span.or(set.span), message));
        } else {
            self.not_checked(set, error.span, &format!("its `TemplateBody` cannot be read: {}", error.message));
        }
    }

    fn stack_set(&self, set: &mut Resource) -> Vec<Vec<Resource>> {
        let Some(parsed) = self.parse_body(set) else { return Vec::new() };
        let Some(root) = parsed.documents.first() else { return Vec::new() };
        let properties = lazy_member(&set.value, "properties");
        mask_secrets(set, root, self.reading.files);
        let arguments = tags::PARAMETERS.as_mapping(&lazy_member(&properties, "Parameters"));
        let parent =
            self.stack.parent.as_ref().map_or(set.label.clone(), |outer| format!("{outer}/{}", set.label).into());
        let mut seen = HashSet::new();
        let mut expanded = Vec::new();
        for Instance { group, region, overrides, exists } in instances(&lazy_member(&properties, "StackInstancesGroup"))
        {
            let [anywhere, here] = [None, Some(&region)].map(|region| identity((&overrides, &exists, region)));
            if seen.contains(&anywhere) || seen.contains(&here) {
                continue;
            }
            if !self.spend(set.span, 1, root.size()) {
                break;
            }
            let stack = Stack {
                arguments: Arguments::Passed(vec![overrides, arguments.clone()]),
                region: Some(region.clone()),
                parent: Some(parent.clone()),
                exists: or_unknown(conditions::all(vec![set.exists.clone(), exists])),
                doubt: set.doubt.clone(),
                depth: self.stack.depth + 1,
            };
            let expansion =
                match template::expand(&Document { root, parsed: &parsed }, self.reading, &stack, self.budget) {
                    Ok(expansion) => expansion,
                    Err(error) => {
                        self.refuse_body(set, root.is_known(), error);
                        break;
                    }
                };
            seen.insert(if expansion.read_region { here } else { anywhere });
            let instance = match region.as_str().filter(|_| expansion.read_region && !region.is_secret()) {
                Some(region) => format!("group {group}, {region}"),
                None => format!("group {group}"),
            };
            expanded.push((instance, expansion.deployments));
        }
        if expanded.len() > 1 {
            expanded.iter_mut().for_each(|(instance, deployments)| name_instance(deployments, &parent, instance));
        }
        expanded.into_iter().flat_map(|(_, deployments)| deployments).collect()
    }
}

pub fn name_instance(deployments: &mut [Vec<Resource>], set: &str, instance: &str) {
    for resource in deployments.iter_mut().flatten() {
        let inner = resource.parent.as_deref().and_then(|parent| parent.strip_prefix(set)).unwrap_or_default();
        resource.parent = Some(Rc::from(format!("{set} ({instance}){inner}")));
    }
}
