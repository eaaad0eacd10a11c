//! Reads a policy's parameter declarations, and checks and converts the values that they are given.

use std::rc::Rc;

use bylaw_expression::Host;
use bylaw_model::diagnostic::{Diagnostic, Result};
use bylaw_model::ids::UnknownId;
use bylaw_model::value::text::{fold, same_ignoring_case};
use bylaw_model::value::{Interrupt, Kind, Member, Object, Resolved, Shape, Unknown, Value};

use crate::{as_flag, codes, keys};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Type {
    String,
    Array,
    Object,
    Boolean,
    Number,
}

impl Type {
    fn accepts(self, value: &Value) -> bool {
        match self {
            Self::String => value.scalar_text().is_some(),
            Self::Array => value.as_array().is_some(),
            Self::Object => value.as_object().is_some(),
            Self::Boolean => value.as_bool().is_some(),
            Self::Number => value.as_number().is_some(),
        }
    }

    fn in_words(self) -> &'static str {
        match self {
            Self::String => "a string",
            Self::Array => "an array",
            Self::Object => "an object",
            Self::Boolean => "a boolean",
            Self::Number => "a number",
        }
    }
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
pub enum LetterCase {
    Exact,
    Ignored,
}

/// `{name: {value: …}}`, as assignments and initiatives write parameters, as an object of the values.
pub fn plain_values(wrapped: Option<&Value>) -> Result<Value> {
    let mut plain = Vec::new();
    if let Some(wrapped) = wrapped {
        for member in keys::members(wrapped, "`parameters`")? {
            let Some(value) = member.value.as_object().and_then(|object| object.member("value", true)) else {
                let message = format!("the parameter `{}` must be written as {{\"value\": …}}", member.key);
                return Err(Diagnostic::new(codes::INVALID_POLICY_PARAMETER, member.value.span, message));
            };
            plain.push(member.with(value.value.clone()));
        }
    }
    Ok(Object::new(plain).into())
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
        keys::members(declarations, "`parameters`")?.iter().map(Self::read).collect()
    }

    fn read(member: &Member) -> Result<Parameter> {
        let declaration = &member.value;
        keys::members(declaration, &format!("the declaration of `{}`", member.key))?;
        if let Some(mistake) = declaration.as_object().and_then(|object| object.member("default", true)) {
            return Err(Diagnostic::new(
                codes::INVALID_POLICY_PARAMETER,
                mistake.key_span,
                "a parameter's default goes under `defaultValue`",
            ));
        }
        let kind =
            declaration.get_ignoring_case("type").map(|name| keys::word(name, &TYPES, "parameter type")).transpose()?;
        let allowed =
            declaration.get_ignoring_case("allowedValues").filter(|values| !values.items().is_empty()).cloned();
        let parameter = Parameter { name: member.key.clone(), kind, default: None, allowed };
        let default = declaration.get_ignoring_case("defaultValue").map(|value| parameter.convert(value));
        Ok(Parameter { default, ..parameter })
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
    pub fn accept(&self, value: &Value, case: LetterCase) -> Result<Value, String> {
        let value = self.convert(value);
        if !value.is_known() {
            return Ok(value);
        }
        if let Some(kind) = self.kind
            && !kind.accepts(&value)
        {
            return Err(format!("must be {}, not {}", kind.in_words(), value.kind_name()));
        }
        let Some(allowed) = &self.allowed else { return Ok(value) };
        let is_allowed = |value: &Value| {
            allowed.items().iter().any(|option| match (option.scalar_text(), value.scalar_text()) {
                (Some(option), Some(text)) => {
                    option == text || (case == LetterCase::Ignored && same_ignoring_case(&option, &text))
                }
                _ => option == value,
            })
        };
        if is_allowed(&value) {
            return Ok(value);
        }
        // An array is also allowed if each of its members is.
        let members = value.as_array().unwrap_or(std::slice::from_ref(&value));
        match members.iter().find(|member| !is_allowed(member)) {
            Some(refused) => Err(format!("cannot be {refused}; it allows {allowed}")),
            None => Ok(value),
        }
    }
}

/// The values of a policy's parameters. As a host, it serves expressions that may read nothing else.
#[derive(Debug, Default)]
pub struct Arguments(Vec<(Rc<str>, Value)>);

impl Arguments {
    /// Takes each parameter from the first of some objects that has it, then from its default.
    pub fn bind(declared: Option<&[Parameter]>, layers: &[(&Value, LetterCase)], policy: &str) -> Result<Self> {
        let Some(declared) = declared else {
            return Ok(Self(layers.iter().flat_map(|(layer, _)| Self::all_of(layer).0).collect()));
        };
        let mut values = Vec::new();
        for parameter in declared {
            let name = &parameter.name;
            if let Some((value, case)) =
                layers.iter().find_map(|(layer, case)| Some((layer.get_ignoring_case(name)?, *case)))
            {
                let refusal = |why| {
                    let message = format!("the parameter `{name}` of `{policy}` {why}");
                    Diagnostic::new(codes::INVALID_POLICY_PARAMETER, value.span, message)
                };
                values.push((name.clone(), parameter.accept(value, case).map_err(refusal)?));
            } else if let Some(default) = &parameter.default {
                values.push((name.clone(), default.clone()));
            }
        }
        Ok(Self(values))
    }

    pub fn all_of(supplied: &Value) -> Self {
        Self(supplied.members().iter().map(|member| (member.key.clone(), member.value.clone())).collect())
    }

    /// The value of a parameter, or an unknown if it has none.
    pub fn get(&self, name: &str) -> Value {
        if let Some((_, value)) = self.0.iter().find(|(declared, _)| same_ignoring_case(declared, name)) {
            return value.clone();
        }
        let cause = format!("policy parameter {name} has no value; set it with --policy-param {name}=VALUE");
        Unknown::new(UnknownId::of(("policy parameter", fold(name))), Shape::Present, name, cause).into()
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
