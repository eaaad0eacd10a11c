//! Converts lists of key-value pairs, such as `Tags`, to mappings, so that a value can be looked up by its key.

use std::rc::Rc;

use bylaw_model::maps::HashMap;
use bylaw_model::value::{Interrupt, Kind, Member, Object, Resolved, Shape, Span, Unknown, Value, World};

use crate::common::values::{derived, lazily, member_of, or_unknown};

/// How the items of a list name their two parts.
pub struct Pairs {
    /// The spellings of the key's name, the usual one first. `values` has the matching spellings of the value's name.
    keys: &'static [&'static str],
    values: &'static [&'static str],
    /// The value of an item that has none.
    missing: fn() -> Value,
}

pub const TAGS: Pairs =
    Pairs { keys: &["Key", "key", "TagKey"], values: &["Value", "value", "TagValue"], missing: || "".into() };

pub const PARAMETERS: Pairs = Pairs {
    keys: &["ParameterKey"],
    values: &["ParameterValue"],
    missing: || Unknown::because("a parameter is passed with no `ParameterValue`").into(),
};

/// The item's value under the first of `names` that it has.
fn part(item: &Value, names: &[&str]) -> Value {
    if let Some(written) = names.iter().find_map(|name| item.get(name)) {
        return written.clone();
    }
    // An item that is not known gives an unknown.
    names.first().map(|usual| member_of(item, usual)).unwrap_or_default()
}

/// The keys that an item can have, over every way in which its choices can go.
#[derive(Default)]
struct PossibleKeys {
    known: Vec<(Rc<str>, Span)>,
    unknown: Option<Rc<Unknown>>,
    tries: usize,
}

impl Pairs {
    /// What an item calls its key and its value.
    pub fn names_in(&self, item: &Value) -> (&'static str, &'static str) {
        let mut spellings = self.keys.iter().copied().zip(self.values.iter().copied());
        let used = spellings.clone().find(|(key, _)| item.get(key).is_some());
        used.or(spellings.next()).unwrap_or_default()
    }

    /// Converts a list to a mapping. Each key depends only on the items that can have it, so that reading one tag does
    /// not branch on the conditions of all the others.
    pub fn as_mapping(&'static self, list: &Value) -> Value {
        lazily(list, |list| match &list.kind {
            Kind::Array(items) => self.mapping_of(items).at(list.span),
            Kind::Object(_) => list.clone(),
            Kind::Unknown(_) | Kind::Partial(_) => {
                derived("keys", std::slice::from_ref(list), Shape::Any).at(list.span)
            }
            _ => Value::ABSENT,
        })
    }

    fn mapping_of(&'static self, items: &[Value]) -> Value {
        let mut keys_in_order = Vec::new();
        let mut items_by_key: HashMap<Rc<str>, Vec<Value>> = HashMap::default();
        let mut rest: Option<Rc<Unknown>> = None;
        for item in items {
            let mut keys = PossibleKeys::default();
            self.find_keys(item, &World::default(), &mut keys);
            if let Some(unknown) = keys.unknown {
                rest = Some(match rest {
                    Some(earlier) => {
                        Unknown::derived("keys", &[Value::from(earlier), unknown.into()], Shape::Any).into()
                    }
                    None => unknown,
                });
            }
            for (key, span) in keys.known {
                let items_with_key = items_by_key.entry(key.clone()).or_default();
                if items_with_key.is_empty() {
                    keys_in_order.push((key, span));
                }
                items_with_key.push(item.clone());
            }
        }
        let member = |(key, key_span): (Rc<str>, Span)| {
            let value = self.value_of(key.clone(), items_by_key.remove(&key).unwrap_or_default()).or_at(key_span);
            Member { key, key_span, value }
        };
        Object::new(keys_in_order.into_iter().map(member).collect()).with_rest(rest).into()
    }

    /// None if the item is `AWS::NoValue`.
    fn key_of(&self, item: &Value, world: &World) -> Resolved<Option<Value>> {
        let item = world.observe(item)?;
        if item.is_nothing() { Ok(None) } else { world.observe(&part(&item, self.keys)).map(Some) }
    }

    fn find_keys(&self, item: &Value, world: &World, keys: &mut PossibleKeys) {
        const MAX_TRIES: usize = 64;
        keys.tries += 1;
        match self.key_of(item, world) {
            Ok(None) | Err(Interrupt::Undeployable) => {}
            Ok(Some(key)) => match key.scalar_text() {
                Some(text) if !key.is_secret() => {
                    if !keys.known.iter().any(|(known, _)| **known == *text) {
                        keys.known.push((text.into(), key.span));
                    }
                }
                _ if key.is_known() => keys.unknown = Some(Unknown::because("a key is secret or missing").into()),
                _ => keys.unknown = Some(Unknown::derived("keys", &[key, item.clone()], Shape::Any).into()),
            },
            Err(Interrupt::Split(question)) if keys.tries < MAX_TRIES => {
                for answer in &question.cases {
                    world.assume(&question.unknown, answer);
                    self.find_keys(item, world, keys);
                    world.retract();
                }
            }
            Err(interrupt) => keys.unknown = Some(Unknown::because(interrupt.to_string()).into()),
        }
    }

    fn value_of(&'static self, key: Rc<str>, items_with_key: Vec<Value>) -> Value {
        or_unknown(Value::defer(items_with_key, move |items_with_key, world| {
            let mut found = Value::ABSENT;
            for item in items_with_key {
                let Some(item_key) = self.key_of(item, world)? else { continue };
                if !item_key.is_known() {
                    let inputs = [item_key, key.clone().into(), items_with_key.to_vec().into()];
                    return Ok(derived("keys", &inputs, Shape::Any));
                }
                if item_key.scalar_text().as_deref() != Some(&key) {
                    continue;
                }
                let value = world.observe(&part(&world.observe(item)?, self.values))?;
                let value = if value.is_nothing() { (self.missing)() } else { value };
                if !found.is_absent() && found != value {
                    let mut either = Unknown::because(format!("`{key}` is given twice, with different values"));
                    either.shape = Shape::Present;
                    return Ok(either.into());
                }
                found = value.secret_if(found.is_secret());
            }
            Ok(found)
        }))
    }
}
