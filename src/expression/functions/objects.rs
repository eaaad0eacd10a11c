//! Functions that build objects or list what is in them.

use std::rc::Rc;

use bylaw_model::maps::{HashMap, HashSet};
use bylaw_model::value::text::fold;
use bylaw_model::value::{Interrupt, Kind, Member, Object, Resolved, Shape, Unknown, Value, World};

use super::arrays;
use super::comparison::culture_order;
use crate::call::{Call, CallContext, or_null};

pub fn create_object(context: CallContext, arguments: Vec<Value>) -> Resolved {
    from_pairs(context, arguments.iter().map(or_null).collect())
}

/// Builds an object from alternating keys and values. Members with unknown keys are represented by [`Object::rest`].
pub fn from_pairs(context: CallContext, pairs: Vec<Value>) -> Resolved {
    Ok(Value::defer(pairs, move |pairs, world| {
        let mut members = Vec::new();
        let mut unplaced = Vec::new();
        let mut seen = HashSet::default();
        let mut secret = false;
        for [key, value] in pairs.as_chunks().0 {
            let key_span = key.span;
            let key = world.resolve(key)?;
            secret |= key.is_secret();
            match &key.kind {
                Kind::Str(name) => {
                    let is_new = seen.insert(name.clone());
                    if !is_new {
                        return Err(Interrupt::failed(format!("an object is given the key {key} twice")));
                    }
                    members.push(Member { key: name.clone(), key_span, value: value.clone() });
                }
                Kind::Unknown(_) | Kind::Partial(_) => unplaced.extend([key, value.clone()]),
                _ => return Err(Interrupt::failed(format!("a key must be a string, not {}", key.kind_name()))),
            }
        }
        let rest = if unplaced.is_empty() {
            None
        } else {
            Some(Unknown::derived(context.name, &unplaced, Shape::Present).into())
        };
        Ok(Value::from(Object::new(members).with_rest(rest)).secret_if(secret))
    })?)
}

/// The members that do not turn out to be absent. None if the keys are not all known.
fn listed(call: &Call, world: &World) -> Resolved<Option<Vec<Member>>> {
    let object = call.get(0);
    match &object.kind {
        Kind::Object(members) if members.rest.is_none() => {}
        Kind::Object(_) | Kind::Unknown(_) => return Ok(None),
        _ if call.treats_as_empty(object) => {}
        _ => return Err(call.wrong_kind("an object", object)),
    }
    let mut members = Vec::new();
    for member in object.members() {
        if !call.is_left_out(&member.value, world)? {
            members.push(member.clone());
        }
    }
    Ok(Some(members))
}

fn key_of(member: &Member) -> Value {
    Value::from(member.key.clone()).at(member.key_span)
}

pub fn keys(call: &Call, world: &World) -> Resolved {
    let Some(members) = listed(call, world)? else { return Ok(call.unknown(Shape::Present)) };
    Ok(members.iter().map(key_of).collect())
}

pub fn items(call: &Call, world: &World) -> Resolved {
    let Some(mut members) = listed(call, world)? else { return Ok(call.unknown(Shape::Present)) };
    members.sort_by(|a, b| culture_order(&a.key, &b.key));
    Ok(members.iter().map(|member| Value::object([("key", key_of(member)), ("value", member.value.clone())])).collect())
}

pub fn union(call: &Call, world: &World) -> Resolved {
    if call.arguments.iter().any(|argument| argument.as_object().is_some()) {
        return merge_all(call.context, call.arguments, Depth::Deep);
    }
    let arguments = &call.arguments.iter().map(|array| world.settle(array)).collect::<Resolved<Vec<_>>>()?;
    let call = Call { context: call.context, arguments };
    if call.is_known() { arrays::union(&call) } else { Ok(call.unknown(Shape::Present)) }
}

pub fn shallow_merge(call: &Call, world: &World) -> Resolved {
    match arrays::resolved_items(call, world)? {
        Some(objects) => merge_all(call.context, &objects, Depth::Shallow),
        None => Ok(call.unknown(Shape::Present)),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Depth {
    /// A later value replaces an earlier one.
    Shallow,
    /// Two objects under one key are merged in turn.
    Deep,
}

/// Merges resolved objects, the later over the earlier. An unknown counts as an object that may have any key.
fn merge_all(context: CallContext, objects: &[Value], depth: Depth) -> Resolved {
    let mut merger = Merger { context, depth, members: Vec::new(), places: HashMap::default(), rest: None };
    for object in objects {
        match &object.kind {
            Kind::Object(members) => merger.add(members, members.rest.as_ref())?,
            Kind::Unknown(unknown) => merger.add(&[], Some(unknown))?,
            _ if context.treats_as_empty(object) => {}
            _ => return Err(context.wrong_kind("an object", object)),
        }
    }
    let merged = Value::from(Object::new(merger.members).with_rest(merger.rest));
    Ok(merged.secret_if(objects.iter().any(Value::is_secret)))
}

struct Merger {
    context: CallContext,
    depth: Depth,
    members: Vec<Member>,
    /// The index in `members` of each folded key.
    places: HashMap<String, usize>,
    rest: Option<Rc<Unknown>>,
}

impl Merger {
    fn add(&mut self, members: &[Member], rest: Option<&Rc<Unknown>>) -> Resolved<()> {
        let name = self.context.name;
        if let Some(rest) = rest {
            let given: HashSet<_> = members.iter().map(|member| fold(&member.key)).collect();
            for member in self.members.iter_mut().filter(|member| !given.contains(&fold(&member.key))) {
                let inputs = [rest.inside(&key_of(member)), member.value.clone()];
                member.value = Value::from(Unknown::derived(name, &inputs, Shape::Any)).at(member.value.span);
            }
        }
        for member in members {
            let place = *self.places.entry(fold(&member.key).into_owned()).or_insert(self.members.len());
            let earlier = self.members.get(place).map(|earlier| earlier.value.clone());
            let merged = match earlier.or_else(|| Some(self.rest.as_ref()?.inside(&key_of(member)))) {
                Some(earlier) => member.with(self.overlay(earlier, &member.value)?),
                None => member.clone(),
            };
            match self.members.get_mut(place) {
                Some(slot) => *slot = merged,
                None => self.members.push(merged),
            }
        }
        self.rest = match (self.rest.take(), rest.cloned()) {
            (Some(a), Some(b)) => Some(Unknown::derived(name, &[a.into(), b.into()], Shape::Present).into()),
            (a, b) => a.or(b),
        };
        Ok(())
    }

    /// The value of a key that both objects have. It is deferred separately, so that the other members stay known.
    fn overlay(&self, earlier: Value, later: &Value) -> Resolved {
        let (context, depth) = (self.context, self.depth);
        let may_be_object = |value: &Value| {
            value.as_object().is_some() || value.as_unknown().is_some_and(|unknown| unknown.shape < Shape::Scalar)
        };
        let merged = Value::defer(vec![earlier, later.clone()], move |arguments, world| {
            let call = Call { context, arguments };
            let later = world.resolve(call.get(1))?;
            if later.is_absent() {
                return Ok(call.get(0).clone());
            }
            if depth == Depth::Shallow || !may_be_object(&later) {
                return Ok(later);
            }
            let earlier = world.resolve(call.get(0))?;
            match later.kind {
                _ if !may_be_object(&earlier) => Ok(later),
                Kind::Object(_) => merge_all(context, &[earlier, later], Depth::Deep),
                _ => Ok(Unknown::derived(context.name, &[later, earlier], Shape::Any).into()),
            }
        })?;
        Ok(merged.or_at(later.span))
    }
}
