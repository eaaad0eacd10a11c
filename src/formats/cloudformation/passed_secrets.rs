//! Masks a value passed to a `NoEcho` parameter in the stack or stack set resource that passes it, too.

use bylaw_model::maps::HashSet;
use bylaw_model::resource::Resource;
use bylaw_model::value::{Kind, Object, Value};
use bylaw_syntax::Files;

use super::parameters;

/// Which of a template's parameters are secret.
enum SecretNames<'a> {
    /// The template could not be read, so any of them may be.
    All,
    Only(HashSet<&'a str>),
}

impl<'a> SecretNames<'a> {
    fn of(template: Option<&'a Value>) -> Self {
        match template {
            Some(root) => Self::Only(parameters::secret_parameters(root).map(|member| &*member.key).collect()),
            None => Self::All,
        }
    }

    fn is_empty(&self) -> bool {
        matches!(self, Self::Only(names) if names.is_empty())
    }

    fn contains(&self, name: &str) -> bool {
        match self {
            Self::All => true,
            Self::Only(names) => names.contains(name),
        }
    }
}

/// Masks the secret parameters of a nested stack resource. `template` is None if it could not be read.
pub fn mask_in_stack(stack: &mut Resource, template: Option<&Value>, files: &Files) {
    let secrets = SecretNames::of(template);
    if secrets.is_empty() {
        return;
    }
    let mask_parameters = |passed: &Value| {
        if passed.as_object().is_none() {
            return mask(passed, files);
        }
        map_members_where(passed, &|name| secrets.contains(name), &|value| mask(value, files))
    };
    stack.value = map_members(&stack.value, &["properties"], |properties| {
        if properties.as_object().is_none() {
            return mask(properties, files);
        }
        map_members(properties, &["Parameters"], mask_parameters)
    });
}

/// Masks the secret parameters of a stack set resource. `template` is None if it could not be read.
pub fn mask_in_stack_set(set: &mut Resource, template: Option<&Value>, files: &Files) {
    let secrets = SecretNames::of(template);
    if secrets.is_empty() {
        return;
    }
    let template_holds_secret = template.is_some_and(|root| parameters::written_secrets(root).next().is_some());
    set.value = map_members(&set.value, &["properties"], |properties| {
        if properties.as_object().is_none() {
            return mask(properties, files);
        }
        let lists = ["Parameters", "StackInstancesGroup"];
        let masked = map_members(properties, &lists, |list| mask_parameter_values(list, &secrets, files));
        map_members(&masked, &["TemplateBody"], |body| body.clone().secret_if(template_holds_secret))
    });
}

/// Masks the `ParameterValue` of each secret parameter, in a list of parameters or of instance groups.
fn mask_parameter_values(value: &Value, secrets: &SecretNames<'_>, files: &Files) -> Value {
    let may_be_secret = |key: &Value| key.as_str().is_none_or(|name| secrets.contains(name));
    if value.get("ParameterKey").is_some_and(may_be_secret) {
        return map_members(value, &["ParameterValue"], |value| mask(value, files));
    }
    match &value.kind {
        Kind::Choice(_) => mask(value, files),
        Kind::Array(_) => value.map_children(|item| mask_parameter_values(item, secrets, files)),
        _ => map_members(value, &["ParameterOverrides"], |value| mask_parameter_values(value, secrets, files)),
    }
}

/// Marks the value as secret, and keeps its text out of excerpts.
fn mask(value: &Value, files: &Files) -> Value {
    files.hide_spans_of(value);
    value.clone().secret()
}

fn map_members(value: &Value, keys: &[&str], replace: impl Fn(&Value) -> Value) -> Value {
    map_members_where(value, &|key| keys.contains(&key), &replace)
}

fn map_members_where(value: &Value, is_wanted: &dyn Fn(&str) -> bool, replace: &dyn Fn(&Value) -> Value) -> Value {
    let Some(object) = value.as_object() else { return value.clone() };
    let mut members = object.to_vec();
    for member in &mut members {
        if is_wanted(&member.key) {
            member.value = replace(&member.value);
        }
    }
    Value::from(Object::new(members).with_rest(object.rest.clone())).at(value.span).secret_if(value.is_secret())
}
