//! Evaluates `Fn::FindInMap`, including lookups with unknown keys.

use bylaw_model::diagnostic::did_you_mean;
use bylaw_model::value::{Resolved, Shape, Span, Unknown, Value, World};

use super::intrinsics::{Evaluated, defer_at, usage};
use super::loops::Scope;
use super::template::Template;
use crate::codes;
use crate::common::values::{derived, member_of, quoted, refusal, stringified};

/// What a resolved mapping holds under a settled key. An unknown key is tried against each of the mapping's.
fn look_up(mapping: &Value, key: &Value, world: &World) -> Resolved {
    // A secret key must not end up in the label of an unknown.
    if let Some(text) = key.as_str()
        && (mapping.is_known() || !key.is_secret())
    {
        return Ok(member_of(mapping, text));
    }
    for member in mapping.members() {
        if world.equal(key, &member.key.clone().into())? {
            return Ok(member.value.clone());
        }
    }
    let is_open = mapping.as_object().map_or(!mapping.is_known(), |object| object.rest.is_some());
    Ok(if is_open { derived("map", &[mapping.clone(), key.clone()], Shape::Any) } else { Value::ABSENT })
}

fn hint(key: &Value, mapping: &Value) -> String {
    match key.as_str() {
        Some(text) if !key.is_secret() => did_you_mean(text, mapping.members().iter().map(|member| &*member.key)),
        _ => String::new(),
    }
}

/// Looks up each key in what the one before it gave.
fn follow_keys(mapping: &Value, keys: &[Value], default: Option<&Value>, world: &World) -> Resolved {
    let mut found = mapping.clone();
    let mut is_secret = false;
    for key in keys {
        let mapping = world.resolve(&found)?;
        let key = stringified(&world.settle(key)?);
        is_secret |= key.holds_secret();
        found = look_up(&mapping, &key, world)?;
        if found.is_absent() {
            let Some(default) = default else {
                let message = format!("`Fn::FindInMap` finds no key {}{}", quoted(&key), hint(&key, &mapping));
                return Err(refusal(world, message));
            };
            return Ok(default.clone().secret_if(is_secret));
        }
    }
    Ok(found.secret_if(is_secret))
}

impl Template<'_> {
    pub fn find_in_map(&self, path: [&Value; 3], options: &[Value], span: Span, scope: &Scope) -> Evaluated {
        let default = match options {
            [] => None,
            [options] => {
                let default = options.as_object().and_then(|options| options.member("DefaultValue", false));
                Some(self.evaluate(&default.ok_or_else(|| usage("Fn::FindInMap"))?.value, &scope.lenient()))
            }
            _ => return Err(usage("Fn::FindInMap")),
        };
        let [name, first, second] = path.map(|key| self.name(key, scope));
        if let Some(item) = [&name, &first, &second].iter().find_map(|key| scope.unknown_in(key.as_str()?)) {
            return Ok(Unknown::distinct("map", &[item.into()], Shape::Any).into());
        }
        let (mapping, keys) = match name.as_str().map(|name| member_of(&self.mappings, name)) {
            Some(map) if map.is_absent() => {
                let message = format!("map {} is not declared{}", quoted(&name), hint(&name, &self.mappings));
                return Ok(self.warn_as_unknown(codes::UNDECLARED_NAME, span, &message).into());
            }
            Some(map) if !name.is_secret() => (map, vec![first, second]),
            _ => (self.mappings.clone(), vec![name, first, second]),
        };
        let key_count = keys.len();
        let inputs = std::iter::once(mapping).chain(keys).chain(default).collect();
        defer_at(span, inputs, move |inputs, world| {
            let [mapping, rest @ ..] = inputs else { return Ok(Value::ABSENT) };
            let Some((keys, default)) = rest.split_at_checked(key_count) else { return Ok(Value::ABSENT) };
            follow_keys(mapping, keys, default.first(), world)
        })
    }
}
