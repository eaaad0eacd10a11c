//! The stacks that a stack set deploys.

use std::rc::Rc;

use bylaw_model::codes::OVER_LIMIT;
use bylaw_model::diagnostic::Diagnostic;
use bylaw_model::ids::{UnknownId, hash_of};
use bylaw_model::limits;
use bylaw_model::maps::HashSet;
use bylaw_model::resource::Resource;
use bylaw_model::value::{Kind, Member, Object, Shape, Unknown, Value};
use bylaw_syntax::{Files, Parsed};

use super::template::{self, Stack, Template};
use super::{body, conditions, parameters, tags};
use crate::common::values::{derived, lazily, lazy_member, may_vanish, or_unknown};
use crate::{Document, codes};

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
fn mask_arguments(value: &Value, secrets: &dyn Fn(&str) -> bool, files: &Files) -> Value {
    let is_secret = |key: &Value| key.as_str().is_none_or(secrets);
    match (&value.kind, value.get("ParameterKey")) {
        (Kind::Choice(_), _) => mask(value, files),
        (_, Some(key)) if is_secret(key) => with_members(value, &["ParameterValue"], |value| mask(value, files)),
        (Kind::Array(_), _) => value.map_children(|item| mask_arguments(item, secrets, files)),
        _ => with_members(value, &["ParameterOverrides"], |value| mask_arguments(value, secrets, files)),
    }
}

pub fn mask(value: &Value, files: &Files) -> Value {
    files.hide(value);
    value.clone().secret_if(true)
}

pub fn with_members(value: &Value, keys: &[&str], replace: impl Fn(&Value) -> Value) -> Value {
    with_members_where(value, &|key| keys.contains(&key), &replace)
}

pub fn with_members_where(value: &Value, is_wanted: &dyn Fn(&str) -> bool, replace: &dyn Fn(&Value) -> Value) -> Value {
    let Some(object) = value.as_object() else { return value.clone() };
    let member = |member: &Member| match is_wanted(&member.key) {
        true => member.with(replace(&member.value)),
        false => member.clone(),
    };
    let replaced = Object::new(object.iter().map(member).collect()).with_rest(object.rest.clone());
    Value::from(replaced).at(value.span).secret_if(value.is_secret())
}

/// What is secret to the body is secret in the stack set's own properties too.
fn mask_secrets(set: &mut Resource, body: Option<&Value>, files: &Files) {
    let Some(secrets) = parameters::secrecy(body) else { return };
    let body_spells_secret = body.is_some_and(|body| parameters::written_secrets(body).next().is_some());
    set.value = with_members(&set.value, &["properties"], |properties| {
        if properties.as_object().is_none() {
            return mask(properties, files);
        }
        let lists = ["Parameters", "StackInstancesGroup"];
        let masked = with_members(properties, &lists, |list| mask_arguments(list, &secrets, files));
        with_members(&masked, &["TemplateBody"], |body| body.clone().secret_if(body_spells_secret))
    });
}

pub fn add_body(set: &mut Resource, body: Value) {
    let body = Member { key: "body".into(), key_span: set.span, value: body.at(set.span) };
    let others = set.value.members().iter().filter(|member| member.key != body.key).cloned();
    set.value = Value::from(Object::new(others.chain([body.clone()]).collect())).at(set.value.span);
}

impl Template<'_> {
    fn parse_body(&self, set: &Resource, body: &Value) -> Option<Rc<Parsed>> {
        let error = match bylaw_syntax::parse_embedded(body, self.reading.files) {
            _ if self.stack.outer_files.len() >= limits::EMBEDDING => Diagnostic::new(
                OVER_LIMIT,
                body.span,
                format!("templates are nested more than {} deep", limits::EMBEDDING),
            ),
            Ok(parsed) if parsed.documents.len() == 1 => return Some(parsed.into()),
            Ok(_) => Diagnostic::new(codes::INVALID_EMBEDDED_DOCUMENT, body.span, "it must hold one template"),
            Err(error) => error,
        };
        self.refuse_body(set, body.as_str().is_some(), error);
        None
    }

    fn refuse_body(&self, set: &Resource, is_certain: bool, error: Diagnostic) {
        if is_certain {
            let message = format!("in the `TemplateBody` of `{}`: {}", set.origin.label, error.message);
            self.reading.problems.error(Diagnostic::new(error.code, error.span.or(set.span), message));
        } else {
            self.not_checked(set, error.span, &format!("its `TemplateBody` cannot be read: {}", error.message));
        }
    }

    /// The resources of each instance of a stack set.
    pub fn stack_set(&self, set: &mut Resource) -> Vec<Vec<Resource>> {
        let properties = lazy_member(&set.value, "properties");
        let inline = lazy_member(&properties, "TemplateBody").sketch();
        let parsed = if inline.is_nothing() { self.open_template(set) } else { self.parse_body(set, &inline) };
        let Some((parsed, root)) = parsed.as_ref().and_then(|parsed| Some((parsed, parsed.documents.first()?))) else {
            add_body(set, Unknown::because(format!("the template of `{}` was not read", set.origin.label)).into());
            mask_secrets(set, None, self.reading.files);
            return Vec::new();
        };
        add_body(set, body::describe(root, &inline, self.reading.files));
        mask_secrets(set, Some(root), self.reading.files);
        let arguments = tags::PARAMETERS.as_mapping(&lazy_member(&properties, "Parameters"));
        let parent = self.stack_under(set, Vec::new()).parent.unwrap_or_default();
        let mut seen = HashSet::default();
        let mut expanded = Vec::new();
        for Instance { group, region, overrides, exists } in instances(&lazy_member(&properties, "StackInstancesGroup"))
        {
            let [anywhere, here] = [None, Some(&region)].map(|region| hash_of((&overrides, &exists, region)));
            if seen.contains(&anywhere) || seen.contains(&here) {
                continue;
            }
            if !self.spend(set.span, 1, root.size()) {
                break;
            }
            let stack = Stack {
                region: Some(region.clone()),
                environment: UnknownId::fresh(),
                exists: or_unknown(conditions::all(vec![set.exists.clone(), exists])),
                ..self.stack_under(set, vec![overrides, arguments.clone()])
            };
            let expansion = match template::expand(&Document { root, parsed }, self.reading, &stack, self.budget) {
                Ok(expansion) => expansion,
                Err(error) => {
                    match inline.is_nothing() {
                        true => self.reading.problems.error(error),
                        false => self.refuse_body(set, root.is_known(), error),
                    }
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
        let inner = resource.origin.parent.as_deref().and_then(|parent| parent.strip_prefix(set)).unwrap_or_default();
        resource.origin.parent = Some(Rc::from(format!("{set} ({instance}){inner}")));
        resource.views.iter_mut().for_each(|view| view.origin.parent.clone_from(&resource.origin.parent));
    }
}
