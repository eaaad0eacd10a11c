//! Puts an unknown value wherever a plan's `after_unknown` marks an attribute as known only after apply.

use bylaw_model::ids::{StackId, UnknownId};
use bylaw_model::value::{Candidates, Kind, Object, Shape, Unknown, Value};

use super::configuration::Configuration;
use super::references::References;
use super::resources::by_key;
use super::written::Written;
use super::{NOTHING, at, tags};

/// One entry of `resource_changes`.
pub struct Change<'a> {
    pub configuration: &'a Configuration<'a>,
    pub stack: StackId,
    pub address: &'a str,
    pub change: &'a Value,
}

/// A place in a resource's attributes.
struct Place<'a> {
    /// The path to the attribute, starting with the resource's address.
    path: String,
    /// The matching part of `after_unknown`.
    unknowns: &'a Value,
    /// The matching part of `after_sensitive`. That has `[]` for each list or set and `{}` for each map or object, even
    /// an unknown one, and so is all that a plan tells of types.
    sensitive: &'a Value,
    written: Written<'a>,
}

impl Change<'_> {
    /// The planned attributes with what `after_unknown` marks put in.
    pub fn with_unknowns(&self, after: &Value) -> Value {
        let place = Place {
            path: self.address.to_owned(),
            unknowns: at(self.change, "after_unknown"),
            sensitive: at(self.change, "after_sensitive"),
            written: self.configuration.declaration(self.address).map_or(Written::Unknown, Written::of_resource),
        };
        self.fill(after, &place)
    }

    fn fill(&self, value: &Value, place: &Place<'_>) -> Value {
        let filled = match &place.unknowns.kind {
            Kind::Bool(true) => self.unknown(place).at(place.unknowns.span),
            Kind::Object(marks) if !marks.is_empty() && value.as_object().is_some() => self.fill_object(value, place),
            Kind::Array(_) if value.as_array().is_some() => self.fill_list(value, place),
            _ => return value.clone(),
        };
        let span = value.span.or(filled.span);
        filled.at(span).secret_if(value.is_secret())
    }

    fn fill_object(&self, object: &Value, place: &Place<'_>) -> Value {
        let (known, unknowns, sensitive) = (by_key(object), by_key(place.unknowns), by_key(place.sensitive));
        let mut members = object.members().to_vec();
        for mark in place.unknowns.members().iter().filter(|mark| !known.contains_key(&*mark.key)) {
            members.push(mark.with(Value::ABSENT));
        }
        for member in &mut members {
            let Some(unknowns) = unknowns.get(&*member.key) else { continue };
            let inner = Place {
                path: format!("{}.{}", place.path, if object.is_secret() { "*" } else { &member.key }),
                unknowns,
                sensitive: sensitive.get(&*member.key).copied().unwrap_or(NOTHING),
                written: place.written.member(&member.key),
            };
            member.value = self.fill(&member.value, &inner);
        }
        Object::new(members).into()
    }

    fn fill_list(&self, list: &Value, place: &Place<'_>) -> Value {
        let mut items = list.items().to_vec();
        items.resize(items.len().max(place.unknowns.items().len()), Value::ABSENT);
        let written = place.written.items(&items);
        for (index, item) in items.iter_mut().enumerate() {
            let inner = Place {
                path: format!("{}[{index}]", place.path),
                unknowns: place.unknowns.items().get(index).unwrap_or(NOTHING),
                sensitive: place.sensitive.items().get(index).unwrap_or(NOTHING),
                written: written.clone(),
            };
            *item = self.fill(item, &inner);
        }
        items.into()
    }

    fn unknown(&self, place: &Place<'_>) -> Value {
        let path = place.path.as_str();
        let new = |shape, cause: String| Unknown::new(UnknownId::fresh(), shape, path, cause);
        let after_apply = |shape| {
            // A member of a list is there, whatever it turns out to be.
            let shape = if path.ends_with(']') { Shape::Present } else { shape };
            new(shape, format!("{path} is known only after apply"))
        };
        match &place.written {
            Written::NotShown if self.may_be_block(place) => {
                let cause = format!("the plan does not show the block {path}, which is either not set or dynamic");
                new(Shape::Any, cause).for_unshown_block().into()
            }
            // What the author never set is missing, as in the configuration, even if the provider will compute it.
            Written::NotShown | Written::NotInConstant => Value::ABSENT,
            Written::Constant(_) => after_apply(Shape::Present).into(),
            Written::Expression { expressions, has_other_origin: false } => {
                let references = References::of(expressions, self.address, self.configuration);
                let is_list = place.sensitive.as_array().is_some();
                let is_present = if is_list { references.is_never_empty() } else { references.is_never_null() };
                let shape = if is_present { Shape::Present } else { Shape::Any };
                references.link(after_apply(shape), self.stack).into()
            }
            Written::Expression { .. } | Written::Unknown | Written::Blocks { .. } => {
                after_apply(Shape::Any).with_candidates(Some(Candidates::all(self.stack))).into()
            }
        }
    }

    fn may_be_block(&self, place: &Place<'_>) -> bool {
        if place.sensitive.as_array().is_some() {
            return true;
        }
        if tags::is_tag_attribute(place.path.rsplit('.').next().unwrap_or_default()) {
            return false;
        }
        // A sensitive value shows no type, and neither does a plan from before Terraform 0.15.
        place.sensitive.as_object().is_some()
            || place.sensitive.as_bool() == Some(true)
            || at(self.change, "after_sensitive").as_object().is_none()
    }
}
