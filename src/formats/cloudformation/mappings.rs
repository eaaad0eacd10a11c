//! `Fn::FindInMap`.

use bylaw_model::diagnostic::did_you_mean;
use bylaw_model::value::{Resolved, Shape, Span, Unknown, Value, World};

use super::intrinsics::{Outcome, defer_at, usage};
use super::loops::Scope;
use super::template::Template;
use crate::codes;
use crate::common::values::{derived, member_of, quoted, refusal, stringified};

/// What a resolved mapping holds under a settled key. An unknown key is tried against each of the mapping's.
fn look_up(mapping: &Value, key: &Value, world: &World) -> Resolved {
    if let Some(key) = key.as_str().filter(|_| mapping.is_known() || !key.is_secret()) {
        return Ok(member_of(mapping, key));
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
    let key = key.as_str().filter(|_| !key.is_secret());
    key.map(|key| did_you_mean(key, mapping.members().iter().map(|member| &*member.key))).unwrap_or_default()
}

impl Template<'_> {
    pub fn find_in_map(&self, path: [&Value; 3], options: &[Value], span: Span, scope: &Scope) -> Outcome {
        let default = match options {
            [] => None,
            [options] => {
                let default = options.as_object().and_then(|options| options.member("DefaultValue", false));
                Some(self.evaluate(&default.ok_or_else(|| usage("Fn::FindInMap"))?.value, &scope.undecided_if(true)))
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
                return Ok(self.unreadable(codes::UNDECLARED_NAME, span, &message).into());
            }
            Some(map) if !name.is_secret() => (map, vec![first, second]),
            _ => (self.mappings.clone(), vec![name, first, second]),
        };
        let depth = keys.len();
        defer_at(span, std::iter::once(mapping).chain(keys).chain(default).collect(), move |inputs, world| {
            let mut found = inputs.first().cloned().unwrap_or_default();
            let mut secret = false;
            for key in inputs.iter().skip(1).take(depth) {
                let (mapping, key) = (world.resolve(&found)?, stringified(&world.settle(key)?));
                secret |= key.holds_secret();
                found = look_up(&mapping, &key, world)?;
                if found.is_absent() {
                    let missing = || format!("`Fn::FindInMap` finds no key {}{}", quoted(&key), hint(&key, &mapping));
                    found = inputs.get(depth + 1).cloned().ok_or_else(|| refusal(world, missing()))?;
                    break;
                }
            }
            Ok(found.secret_if(secret))
        })
    }
}
