//! The parameters of a policy, and the values that they are given.

use std::rc::Rc;

use bylaw_expression::Host;
use bylaw_model::codes::UNCODED;
use bylaw_model::diagnostic::{Diagnostic, Result};
use bylaw_model::ids::UnknownId;
use bylaw_model::value::text::{fold, same_ignoring_case};
use bylaw_model::value::{Interrupt, Kind, Member, Object, Resolved, Shape, Unknown, Value};

use crate::{as_flag, keys};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Type {
    String,
    Array,
    Object,
    Boolean,
    Number,
}

const TYPES: [(&str, Type); 9] = [
    ("string", Type::String),
    ("array", Type::Array),
    ("object", Type::Object),
    ("boolean", Type::Boolean),
    ("integer", Type::Number),
    ("float", Type::Number),
    ("dateTime", Type::String),
    ("int", Type::Number),
    ("bool", Type::Boolean),
];

pub fn parameter_types() -> impl Iterator<Item = &'static str> {
    TYPES.iter().map(|(name, _)| *name)
}

/// Whether an allowed value must be given in its own letter case, as it must in an assignment.
#[derive(Clone, Copy, PartialEq)]
pub enum Case {
    Exact,
    Ignored,
}

/// `{name: {value: …}}`, as assignments and initiatives write parameters, as an object of the values.
pub fn plain_values(wrapped: Option<&Value>) -> Result<Value> {
    let plain = |member: &Member| match member.value.as_object().map(|object| object.member("value", true)) {
        Some(Some(value)) => Ok(member.with(value.value.clone())),
        _ => Err(Diagnostic::new(
            UNCODED,
            member.value.span,
            format!("the parameter `{}` must be written as {{\"value\": …}}", member.key),
        )),
    };
    let members = wrapped.map_or(Ok(&[][..]), |wrapped| keys::members(wrapped, "`parameters`"))?;
    Ok(Object::new(members.iter().map(plain).collect::<Result<_>>()?).into())
}

#[derive(Debug)]
pub struct Parameter {
    pub name: Rc<str>,
    kind: Option<Type>,
    pub default: Option<Value>,
    pub allowed: Option<Value>,
}

impl Parameter {
    pub fn read_all(declarations: &Value) -> Result<Vec<Parameter>> {
        let read = |member: &Member| {
            let declaration = &member.value;
            keys::members(declaration, &format!("the declaration of `{}`", member.key))?;
            if let Some(mistake) = declaration.as_object().and_then(|object| object.member("default", true)) {
                return Err(Diagnostic::new(
                    UNCODED,
                    mistake.key_span,
                    "a parameter's default goes under `defaultValue`",
                ));
            }
            let kind = declaration.find("type").map(|name| keys::word(name, &TYPES, "parameter type")).transpose()?;
            let allowed = declaration.find("allowedValues").filter(|values| !values.items().is_empty()).cloned();
            let parameter = Parameter { name: member.key.clone(), kind, default: None, allowed };
            let default = declaration.find("defaultValue").map(|value| parameter.convert(value));
            Ok(Parameter { default, ..parameter })
        };
        keys::members(declarations, "`parameters`")?.iter().map(read).collect()
    }

    /// A value as the declared type, where it was given as text or as the one member of an array.
    fn convert(&self, value: &Value) -> Value {
        let converted = match (self.kind, &value.kind) {
            (Some(Type::Number), Kind::Str(_)) => value.spelt_number(),
            (Some(Type::Boolean), Kind::Str(_)) => as_flag(value).map(Value::from),
            (Some(Type::Array), Kind::Str(text)) if text.is_empty() => Some(Vec::new().into()),
            (Some(Type::Array), Kind::Str(_)) => Some(vec![value.clone()].into()),
            _ => None,
        };
        converted.map_or_else(|| value.clone(), |converted| converted.at(value.span))
    }

    /// A supplied value as the rule will see it, or why it cannot be given.
    pub fn accept(&self, value: &Value, case: Case) -> Result<Value, String> {
        let value = self.convert(value);
        let wanted = match (self.kind, &value.kind) {
            _ if !value.is_known() => return Ok(value),
            (None, _) | (Some(Type::Array), Kind::Array(_)) | (Some(Type::Object), Kind::Object(_)) => None,
            (Some(Type::Array), _) => Some("an array"),
            (Some(Type::Object), _) => Some("an object"),
            (Some(Type::Boolean), _) => value.as_bool().is_none().then_some("a boolean"),
            (Some(Type::Number), _) => value.as_number().is_none().then_some("a number"),
            (Some(Type::String), _) => value.text().is_none().then_some("a string"),
        };
        if let Some(wanted) = wanted {
            return Err(format!("must be {wanted}, not {}", value.kind_name()));
        }
        let Some(allowed) = &self.allowed else { return Ok(value) };
        let is_allowed = |value: &Value| {
            allowed.items().iter().any(|option| match (option.text(), value.text()) {
                (Some(option), Some(text)) => {
                    option == text || (case == Case::Ignored && same_ignoring_case(&option, &text))
                }
                _ => option == value,
            })
        };
        let members = value.as_array().filter(|_| !is_allowed(&value)).unwrap_or(std::slice::from_ref(&value));
        match members.iter().find(|member| !is_allowed(member)) {
            Some(stranger) => Err(format!("cannot be {stranger}; it allows {allowed}")),
            None => Ok(value),
        }
    }
}

/// The values of a policy's parameters. As a host, it serves expressions that may read nothing else.
#[derive(Debug, Default)]
pub struct Arguments(Vec<(Rc<str>, Value)>);

impl Arguments {
    /// Takes each parameter from the first of some objects that has it, then from its default.
    pub fn bind(declared: Option<&[Parameter]>, layers: &[(&Value, Case)], policy: &str) -> Result<Self> {
        let Some(declared) = declared else {
            return Ok(Self(layers.iter().flat_map(|(layer, _)| Self::all_of(layer).0).collect()));
        };
        let mut values = Vec::new();
        for parameter in declared {
            let name = &parameter.name;
            let value = layers.iter().find_map(|(layer, case)| {
                let value = layer.find(name)?;
                let refusal =
                    |why| Diagnostic::new(UNCODED, value.span, format!("the parameter `{name}` of `{policy}` {why}"));
                Some(parameter.accept(value, *case).map_err(refusal))
            });
            values.extend(value.transpose()?.or_else(|| parameter.default.clone()).map(|value| (name.clone(), value)));
        }
        Ok(Self(values))
    }

    pub fn all_of(supplied: &Value) -> Self {
        Self(supplied.members().iter().map(|member| (member.key.clone(), member.value.clone())).collect())
    }

    pub fn get(&self, name: &str) -> Value {
        let found = self.0.iter().find(|(declared, _)| same_ignoring_case(declared, name));
        found.map(|(_, value)| value.clone()).unwrap_or_else(|| {
            let cause = format!("policy parameter {name} has no value; set it with --policy-param {name}=VALUE");
            Unknown::new(UnknownId::of(("policy parameter", fold(name))), Shape::Present, name, cause).into()
        })
    }
}

impl Host for Arguments {
    fn call(&self, function: &str, arguments: &[Value]) -> Resolved {
        match (function, arguments.first().and_then(Value::as_str)) {
            ("parameters", Some(name)) => Ok(self.get(name)),
            ("parameters", None) if arguments.iter().all(Value::is_known) => {
                Err(Interrupt::failed("`parameters` needs a name"))
            }
            ("parameters", None) => Ok(Unknown::derived(function, arguments, Shape::Any).into()),
            _ => Ok(Unknown::because(format!("`{function}()` has no value until there is a resource")).into()),
        }
    }
}
