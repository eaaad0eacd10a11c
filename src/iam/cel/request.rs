//! Evaluates the attributes and Google's own functions in a CEL condition, which read the request's context.

use bylaw_model::value::{Kind, Value};

use super::functions::mismatch;
use super::time::parse_timestamp;
use super::tree::Datum::{self, Bool, List, Text};

/// A value read from the context, or `None` if the context does not give it.
type Read = Result<Option<Datum>, String>;

pub struct Request<'a> {
    context: &'a Value,
    /// Whether what the context lacks is absent, and not unknown.
    pub is_complete: bool,
}

impl<'a> Request<'a> {
    pub fn complete(context: &'a Value) -> Self {
        Self { context, is_complete: true }
    }

    pub fn partial(context: &'a Value) -> Self {
        Self { context, is_complete: false }
    }

    /// Looks up a path in the context. A null means that the attribute is known to be absent.
    fn lookup<'k>(&self, keys: impl IntoIterator<Item = &'k str>) -> Option<&'a Value> {
        let mut value = self.context;
        for key in keys {
            match value.as_object().and_then(|object| object.member(key, false)) {
                Some(member) if member.value.is_nothing() => return Some(&member.value),
                Some(member) => value = &member.value,
                None if self.is_complete => return Some(const { &Value::ABSENT }),
                None => return None,
            }
        }
        if value.is_known() { Some(value) } else { None }
    }

    pub fn has(&self, path: &str) -> Option<Datum> {
        self.lookup(path.split('.')).map(|value| Bool(!value.is_nothing()))
    }

    pub fn attribute(&self, path: &str) -> Read {
        let Some(value) = self.lookup(path.split('.')) else { return Ok(None) };
        Ok(Some(match value.as_str() {
            _ if value.is_nothing() => return Err(format!("the request has no `{path}`")),
            Some(text) if path == "request.time" => Datum::Timestamp(parse_timestamp(text)?),
            _ => datum(value, path)?,
        }))
    }

    pub fn call(&self, name: &str, arguments: &[Datum]) -> Read {
        const RULE: &str = "forwardingRuleCreation";
        Ok(match (name, arguments) {
            ("resource.hasTagKey", [Text(key)]) => self.has_tag(&[("key", key)]),
            ("resource.hasTagKeyId", [Text(key)]) => self.has_tag(&[("keyId", key)]),
            ("resource.matchTag", [Text(key), Text(value)]) => self.has_tag(&[("key", key), ("value", value)]),
            ("resource.matchTagId", [Text(key), Text(value)]) => self.has_tag(&[("keyId", key), ("valueId", value)]),
            ("api.getAttribute", [Text(key), default]) => match self.lookup(["api", key]) {
                Some(value) if value.is_nothing() => Some(default.clone()),
                value => value.map(|value| datum(value, key)).transpose()?,
            },
            ("compute.isForwardingRuleCreationOperation", []) => self.has(RULE),
            ("compute.matchLoadBalancingSchemes", [List(schemes)]) => self
                .lookup([RULE, "loadBalancingScheme"])
                .map(|scheme| Bool(scheme.as_str().is_some_and(|scheme| schemes.contains(&Text(scheme.into()))))),
            _ => return Err(mismatch(name, arguments)),
        })
    }

    /// A tag may be given by its names alone or by its ids alone, which leaves the others open.
    fn has_tag(&self, wanted: &[(&str, &str)]) -> Option<Datum> {
        let mut found = Some(Bool(false));
        for tag in self.lookup(["tags"])?.items() {
            let agrees = |(field, text): &(&str, &str)| tag.get(field).map(|given| given.as_str() == Some(text));
            if wanted.iter().all(|it| agrees(it) == Some(true)) {
                return Some(Bool(true));
            }
            if !self.is_complete && wanted.iter().all(|it| agrees(it) != Some(false)) {
                found = None;
            }
        }
        found
    }
}

fn datum(value: &Value, name: &str) -> Result<Datum, String> {
    Ok(match &value.kind {
        Kind::Null => Datum::Null,
        Kind::Bool(value) => Bool(*value),
        Kind::Int(value) => Datum::Int(*value),
        Kind::Str(text) => Text(text.clone()),
        Kind::Array(items) => List(items.iter().map(|item| datum(item, name)).collect::<Result<_, _>>()?),
        _ => return Err(format!("a condition cannot read `{name}`, which holds {}", value.kind_name())),
    })
}
