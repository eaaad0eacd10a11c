//! Following an alias that no catalog has placed, by what the resource itself shows.

use std::rc::Rc;

use super::evaluator::Evaluator;
use super::select::Found;
use crate::formats::Resource;
use crate::policy::{EXPORT_ALIASES, Guess, Step};
use crate::value::{Kind, Resolved, Shape, Unknown, Value, identity};

impl Evaluator<'_> {
    pub(super) fn guessed_member(
        &self,
        parent: &Found,
        guess: &Guess,
        rest: &[Step],
        resource: &Resource,
    ) -> Resolved<Found> {
        let mut holder = parent.clone();
        while !holder.value.is_nothing() {
            if holder.value.as_unknown().is_some() && guess.may_be_extra {
                return Ok(holder);
            }
            let found = self.member(&holder, &guess.key, resource)?;
            if !found.value.is_absent() {
                return Ok(found);
            }
            holder = self.member(&holder, &"properties".into(), resource)?;
        }
        if rest.first().and_then(Step::key).is_some() && is_extra(guess, &parent.value, resource) {
            return Ok(parent.clone());
        }
        if resource.address.is_some() && !matches!(parent.value.kind, Kind::Absent | Kind::Null) {
            self.surroundings.missed_aliases.borrow_mut().insert(guess.alias.clone());
        }
        let keys: Vec<&str> = [&*guess.key].into_iter().chain(rest.iter().map_while(Step::key)).collect();
        Ok(parent.child(&if lies_deeper(&parent.value, &keys) {
            misplaced(&guess.alias).into()
        } else {
            Value::ABSENT
        }))
    }
}

/// How a change gets past a guessed segment.
pub enum Turn {
    /// The segment is a key of this node.
    Here,
    Skip,
    IntoProperties,
}

pub fn turn(guess: &Guess, node: &Value, rest: &[Step], resource: &Resource) -> Turn {
    match node.find("properties") {
        _ if node.find(&guess.key).is_some() => Turn::Here,
        _ if !rest.is_empty() && is_extra(guess, node, resource) => Turn::Skip,
        // A member of an array keeps its settings in an envelope of its own.
        Some(inner) if node.find("type").is_none() || inner.find(&guess.key).is_some() => Turn::IntoProperties,
        _ => Turn::Here,
    }
}

/// Whether a segment is no key, but the resource's name, the end of its type or the value of a discriminator.
fn is_extra(guess: &Guess, parent: &Value, resource: &Resource) -> bool {
    // An alias writes the discriminator `Microsoft.Storage/Blob` as `Microsoft-Storage-Blob`.
    let spells = |text: &str| text.replace(['.', '/'], "-").eq_ignore_ascii_case(&guess.key);
    let discriminators = parent.members().iter().map(|member| &member.value).chain(resource.value.find("kind"));
    let mut names =
        discriminators.chain([&resource.name]).filter_map(Value::as_str).chain(resource.type_name.rsplit('/').next());
    guess.may_be_extra || names.any(|name| name.len() == guess.key.len() && spells(name))
}

/// Whether the keys are there after all, further down: the mark of an alias whose name skips segments.
fn lies_deeper(parent: &Value, keys: &[&str]) -> bool {
    let is_here = |value: &Value| keys.iter().try_fold(value, |value, key| value.find(key)).is_some();
    match &parent.kind {
        // The path has a `[*]` that the name lacks.
        Kind::Array(items) => items.iter().any(is_here),
        // One key alone turns up in too many places to mean anything.
        _ if keys.len() < 2 => false,
        _ => parent.members().iter().any(|member| is_here(&member.value) || lies_deeper(&member.value, keys)),
    }
}

fn misplaced(alias: &Rc<str>) -> Unknown {
    let cause =
        format!("the path of the alias {alias} is in doubt; pass the output of `{EXPORT_ALIASES}` to --aliases");
    Unknown::new(identity(("alias", alias)), Shape::Any, alias.clone(), cause)
}
