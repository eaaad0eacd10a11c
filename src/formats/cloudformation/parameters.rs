//! The `Parameters` section: what `Ref` gives for each parameter.

use std::rc::Rc;

use bylaw_model::codes::WRONG_TYPE;
use bylaw_model::diagnostic::Diagnostic;
use bylaw_model::ids::{StackId, UnknownId};
use bylaw_model::maps::HashSet;
use bylaw_model::value::{Interrupt, Kind, Member, Resolved, Setting, Shape, Span, Unknown, Value};
use bylaw_syntax::{Files, keys};

use super::loops::Scope;
use super::strings::comma_separated;
use super::template::{Template, check_letter_case};
use super::{dynamic, parameter_types, unused_parameters};
use crate::common::constraints::{Constraints, allowed_hint, why_open};
use crate::common::values::{derived, may_vanish, member_of, or_unknown, placed, quoted, stringified};
use crate::{DeclaredParameter, Supplied, codes};

const ATTRIBUTES: &[&str] = &["Type", "Default", "AllowedValues", "NoEcho"];

/// Where a stack's parameters get their values.
pub enum Arguments {
    OfRun,
    /// From the parent: mappings of names to values, of which the first that has a name wins. Any part may be unknown.
    Passed(Vec<Value>),
}

fn is_secret(declaration: &Value) -> bool {
    declaration.find("NoEcho").is_some_and(|flag| !flag.text().is_some_and(|text| text.eq_ignore_ascii_case("false")))
}

/// The `NoEcho` parameters, even of a template that is faulty.
pub fn secret_parameters(root: &Value) -> impl Iterator<Item = &Member> {
    root.find("Parameters").map(Value::members).unwrap_or_default().iter().filter(|member| is_secret(&member.value))
}

/// Which of the parameters that are passed to a template must be kept secret. If it could not be read, any may be.
pub fn secrecy(root: Option<&Value>) -> Option<impl Fn(&str) -> bool> {
    let names: Option<HashSet<&str>> = root.map(|root| secret_parameters(root).map(|member| &*member.key).collect());
    let has_any = names.as_ref().is_none_or(|names| !names.is_empty());
    has_any.then_some(move |name: &str| names.as_ref().is_none_or(|names| names.contains(name)))
}

/// The values of secret parameters that the template itself spells out.
pub fn written_secrets(root: &Value) -> impl Iterator<Item = &Value> {
    secret_parameters(root).flat_map(|member| ["Default", "AllowedValues"].map(|key| member.value.find(key))).flatten()
}

pub fn hide_secrets(root: &Value, files: &Files) {
    written_secrets(root).for_each(|secret| files.hide(secret));
}

/// A value as a parameter holds it: strings, with a decimal number spelt as it was written.
fn spelt(value: &Value, files: &Files) -> Value {
    match (&value.kind, files.written(value.span)) {
        (Kind::Float(_), Some(written)) if Value::parse_number(written).as_ref() == Some(value) => {
            Value::from(written).at(value.span).secret_like(value)
        }
        (Kind::Array(_), _) => value.map_children(|item| spelt(item, files)),
        _ => stringified(value),
    }
}

/// What `Ref` gives for a settled value.
fn conformed(stack: StackId, value: &Value, is_list: bool) -> Resolved {
    let value = dynamic::with_holes(stack, stringified(value))?;
    let is_flat = |items: &[Value]| items.iter().all(|item| item.as_array().is_none() && item.as_object().is_none());
    match &value.kind {
        Kind::Str(text) if is_list => Ok(comma_separated(text)),
        Kind::Array(items) if is_list && is_flat(items) => {
            value.try_map_children(|item| dynamic::with_holes(stack, item.clone()))
        }
        Kind::Unknown(_) | Kind::Partial(_) if is_list => Ok(derived("split", &[value], Shape::Present)),
        Kind::Str(_) | Kind::Unknown(_) | Kind::Partial(_) => Ok(value),
        _ => Err(Interrupt::failed(format!("cannot be {}", value.kind_name()))),
    }
}

struct Parameter<'a> {
    name: &'a Rc<str>,
    span: Span,
    type_name: &'a str,
    default: Option<Value>,
    constraints: Rc<Constraints>,
    secret: bool,
}

impl Parameter<'_> {
    fn is_list(&self) -> bool {
        self.type_name.contains("List<") || self.type_name.contains("CommaDelimitedList")
    }

    /// The value given is only the name of a key in Parameter Store.
    fn is_stored(&self) -> bool {
        self.type_name.starts_with("AWS::SSM::Parameter::Value")
    }

    fn unknown(&self, stack: StackId, why: &str) -> Unknown {
        let shape = match self.type_name {
            _ if self.is_list() => Shape::Present,
            name if name.trim_start_matches("AWS::SSM::Parameter::Value<").starts_with("AWS::") => Shape::Identifier,
            _ => Shape::Scalar,
        };
        let cause = format!("parameter {} {why}", self.name);
        Unknown::new(UnknownId::of((stack, "parameter", self.name)), shape, self.name.clone(), cause)
    }

    fn allowed_hint(&self) -> String {
        allowed_hint(&self.constraints.allowed, self.secret)
    }

    /// The value of a parameter that whoever deploys is free to set.
    fn open(&self, stack: StackId, any_parameters: bool) -> Value {
        let (name, is_list, constraints) = (self.name, self.is_list(), self.constraints.clone());
        let options = if is_list { Vec::new() } else { constraints.allowed.clone() };
        let is_dynamic = |value: &Value| value.as_str().is_some_and(|text| text.contains(dynamic::OPENING));
        let is_indirect = options.iter().any(is_dynamic);
        let value = match options.as_slice() {
            [only] => only.clone(),
            _ => {
                let default = self.default.iter().filter(|_| !self.secret).cloned();
                let typed = parameter_types::sample(self.type_name).map(Value::from);
                let samples = default
                    .chain(typed)
                    .chain(constraints.samples())
                    .filter_map(|s| conformed(stack, &s, is_list).ok());
                let samples = samples.filter(Value::is_known).map(|sample| placed(&sample, Span::NONE)).collect();
                let accepts = Box::new(move |value: &Value| match value.as_array() {
                    Some(items) => is_list && items.iter().all(|item| constraints.accept(item)),
                    None => !is_list && constraints.accept(value),
                });
                let why = why_open(name, any_parameters && self.default.is_some(), &self.allowed_hint());
                let is_deployable = self.deployable_test();
                let setting =
                    Setting { name: name.clone(), options, samples, accepts, is_deployable, secret: self.secret };
                self.unknown(stack, &why).set_by(setting).into()
            }
        };
        if is_indirect { or_unknown(self.conform(stack, value)) } else { value }
    }

    fn deployable_test(&self) -> Box<dyn Fn(&Value) -> bool> {
        let (is_list, constraints, type_name) = (self.is_list(), self.constraints.clone(), self.type_name.to_owned());
        let default = self.default.clone();
        let is_item = move |item: &Value| {
            let Some(text) = item.as_str() else { return false };
            // The author has deployed the default, even where its pattern cannot be matched here.
            let meets_constraints = constraints.surely_accept(item) || default.as_ref() == Some(item);
            meets_constraints && parameter_types::has_form(&type_name, text) && !(is_list && text.contains(','))
        };
        Box::new(move |value| match value.as_array() {
            Some(items) => is_list && !items.is_empty() && items.iter().all(&is_item),
            None => !is_list && is_item(value),
        })
    }

    fn conform(&self, stack: StackId, value: Value) -> Result<Value, Rc<str>> {
        let is_list = self.is_list();
        Value::compute(vec![value], move |inputs| conformed(stack, inputs.first().unwrap_or(&Value::ABSENT), is_list))
    }
}

impl Template<'_> {
    pub fn declare_parameters(&mut self, root: &Value, section: &Value) {
        let overridden = match self.stack.arguments {
            Arguments::OfRun => unused_parameters::overridden(root, self.reading),
            Arguments::Passed(_) => HashSet::default(),
        };
        let declare = |member: &Member| {
            let value = placed(&self.parameter(member, &overridden), Span::NONE);
            (member.key.clone(), value.secret_if(is_secret(&member.value)))
        };
        self.parameters = section.members().iter().map(declare).collect();
    }

    fn parameter(
        &self,
        Member { key: name, key_span, value: declaration }: &Member,
        overridden: &HashSet<Rc<str>>,
    ) -> Value {
        let files = self.reading.files;
        let supplied = match self.stack.arguments {
            Arguments::OfRun => self.reading.parameters.get(name),
            Arguments::Passed(_) => None,
        };
        let secret = is_secret(declaration);
        if let (Some(Supplied::Value(value)), true) = (supplied, secret) {
            files.hide(value);
        }
        if let Err(error) = check_letter_case(declaration, ATTRIBUTES) {
            return self.fault(error.code, error.span, &Scope::default(), &error.message);
        }
        if declaration.as_object().is_none() {
            return self.fault(
                WRONG_TYPE,
                *key_span,
                &Scope::default(),
                &format!("parameter `{name}` must be a mapping with a `Type`"),
            );
        }
        let type_name = declaration.get("Type").and_then(Value::as_str).unwrap_or("String");
        let allowed = declaration.get("AllowedValues").map(|allowed| spelt(allowed, files)).unwrap_or_default();
        let allowed = Some(allowed.items()).filter(|items| items.iter().all(|item| item.as_str().is_some()));
        let allowed = allowed.unwrap_or_default().to_vec();
        let parameter = Parameter {
            name,
            span: *key_span,
            type_name,
            default: declaration.get("Default").map(|default| spelt(default, files)),
            constraints: Constraints::new(declaration, type_name.contains("Number"), allowed).into(),
            secret,
        };
        if matches!(self.stack.arguments, Arguments::OfRun) {
            self.reading.declared.borrow_mut().push(DeclaredParameter {
                name: name.clone(),
                span: *key_span,
                type_name: Some(type_name.into()),
                default: parameter.default.clone(),
                allowed: parameter.constraints.allowed.clone(),
                secret,
                description: keys::optional_text(declaration, "Description"),
            });
        }
        match (&self.stack.arguments, supplied, &parameter.default) {
            _ if parameter.is_stored() => {
                parameter.unknown(self.id, "is read from Parameter Store at deployment").into()
            }
            (Arguments::Passed(layers), ..) => self.passed(&parameter, layers),
            (_, Some(Supplied::Value(value)), _) => self.checked(&parameter, spelt(value, files)).supplied_if(true),
            (_, Some(Supplied::Elsewhere(what)), _) => parameter.unknown(self.id, &format!("is set to {what}")).into(),
            _ if overridden.contains(name) => parameter.unknown(self.id, "is set by a file that was not used").into(),
            (_, None, Some(default)) if !self.reading.any_parameters => self.conformed(&parameter, default.clone()),
            _ => parameter.open(self.id, self.reading.any_parameters),
        }
    }

    fn conformed(&self, parameter: &Parameter<'_>, value: Value) -> Value {
        let span = value.span.or(parameter.span);
        parameter.conform(self.id, value).unwrap_or_else(|why| {
            self.fault(
                codes::INVALID_TEMPLATE_PARAMETER,
                span,
                &Scope::default(),
                &format!("the value of parameter `{}` {why}", parameter.name),
            )
        })
    }

    /// A value from outside the template, held against `AllowedValues`.
    fn checked(&self, parameter: &Parameter<'_>, given: Value) -> Value {
        let span = given.span.or(parameter.span);
        let value = self.conformed(parameter, given);
        let items = value.as_array().unwrap_or(std::slice::from_ref(&value));
        if let Some(refused) = items.iter().find(|item| item.as_str().is_some_and(|s| !parameter.constraints.lists(s)))
        {
            let refused = quoted(&refused.clone().secret_if(parameter.secret));
            let message =
                format!("parameter `{}` does not allow {refused}{}", parameter.name, parameter.allowed_hint());
            self.reading.problems.error(Diagnostic::new(codes::INVALID_TEMPLATE_PARAMETER, span, message));
        }
        value
    }

    fn passed(&self, parameter: &Parameter<'_>, layers: &[Value]) -> Value {
        let name = parameter.name.clone();
        let unset = || parameter.unknown(self.id, "has no default and is not passed to its stack").into();
        let fallback = parameter.default.clone().unwrap_or_else(unset);
        let inputs = std::iter::once(fallback).chain(layers.iter().cloned()).collect();
        let value = or_unknown(Value::defer(inputs, move |inputs, world| {
            for layer in inputs.iter().skip(1) {
                match world.observe(&member_of(&world.observe(layer)?, &name))? {
                    value if value.is_nothing() => {}
                    // Passed or not, the parameter has some value.
                    value if may_vanish(&value) => return Ok(derived(&name, &[value], Shape::Scalar)),
                    value => return Ok(value),
                }
            }
            Ok(inputs.first().cloned().unwrap_or_default())
        }));
        match parameter.default.as_ref() == Some(&value) {
            true => self.conformed(parameter, value),
            false => self.checked(parameter, spelt(&value, self.reading.files)),
        }
    }
}
