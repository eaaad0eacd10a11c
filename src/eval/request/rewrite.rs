//! Applies one `append` or `modify` change to a resource's value.

use std::rc::Rc;

use bylaw_formats::once_observed;
use bylaw_model::resource::Resource;
use bylaw_model::value::{Kind, Member, Object, Shape, Unknown, Value};
use bylaw_policy::{Action, Step};

use crate::fields::guessed_aliases::{SegmentKind, classify_segment};

#[derive(Clone)]
pub struct Rewrite {
    pub action: Action,
    pub value: Value,
    /// A boolean: whether the change is made.
    pub applies: Value,
    pub resource: Rc<Resource>,
}

/// `modify` makes these where they are missing, and no other parent.
const MADE_ON_DEMAND: [&str; 2] = ["properties", "identity"];

impl Rewrite {
    /// The node with the change made at the end of the steps.
    pub fn apply(&self, node: &Value, steps: &[Step]) -> Value {
        let Some((step, rest)) = steps.split_first() else { return self.if_applied(self.new_value(node), node) };
        if let Kind::Choice(_) = node.kind {
            let (rewrite, steps) = (self.clone(), steps.to_vec());
            return once_observed(node, Box::new(move |node| rewrite.apply(node, &steps)));
        }
        match (step, &node.kind) {
            (Step::Each | Step::Index(_), Kind::Unknown(_)) => {
                let change = format!("{:?} {steps:?}", self.action).into();
                let inputs = [node.clone(), change, self.value.clone(), self.applies.clone()];
                Unknown::derived("modify", &inputs, Shape::Any).into()
            }
            (Step::Each, _) if rest.is_empty() => self.if_applied(self.new_array(node), node),
            (Step::Each, Kind::Array(_)) => node.map_children(|item| self.apply(item, rest)),
            (Step::Index(index), Kind::Array(items)) => {
                let item =
                    |(at, item): (usize, &Value)| if at == *index { self.apply(item, rest) } else { item.clone() };
                items.iter().enumerate().map(item).collect::<Value>().at(node.span)
            }
            (Step::Guess(guess), _) => match classify_segment(guess, node, rest, &self.resource) {
                SegmentKind::NoKey => self.apply(node, rest),
                SegmentKind::KeyInProperties => self.member(node, "properties", steps),
                SegmentKind::Key => self.member(node, &guess.key, rest),
            },
            _ => step.key().map_or_else(|| node.clone(), |key| self.member(node, key, rest)),
        }
    }

    fn member(&self, parent: &Value, key: &str, rest: &[Step]) -> Value {
        let (mut members, unwritten) = match &parent.kind {
            Kind::Object(object) => (object.to_vec(), object.rest.clone()),
            Kind::Unknown(unknown) => (Vec::new(), Some(unknown.clone())),
            Kind::Absent | Kind::Null => (Vec::new(), None),
            _ => return parent.clone(),
        };
        let written = parent.as_object().and_then(|it| it.member(key, self.resource.conventions.keys_ignore_case));
        let old = match (written, &unwritten) {
            (Some(member), _) => member.value.clone(),
            (None, Some(unknown)) => unknown.inside(&key.into()),
            (None, None) => Value::ABSENT,
        };
        let is_parent = rest.first().is_some_and(|step| step.key().is_some());
        let may_make = self.action == Action::Append || MADE_ON_DEMAND.contains(&key);
        if old.is_nothing() && is_parent && !may_make {
            return parent.clone();
        }
        let new = self.apply(&old, rest).secret_if(parent.is_secret());
        if new.is_absent() && old.is_absent() {
            return parent.clone();
        }
        match members.iter_mut().find(|member| written.is_some_and(|written| written.key == member.key)) {
            Some(member) => member.value = new,
            None => members.push(Member::new(key, new)),
        }
        Value::from(Object::new(members).with_rest(unwritten)).at(parent.span).secret_if(parent.is_secret())
    }

    fn new_value(&self, old: &Value) -> Value {
        let new = self.value.clone();
        match self.action {
            Action::Remove => Value::ABSENT,
            Action::AddOrReplace => new,
            // An existing value is kept. If it differed from the new one, the request would be denied.
            Action::Add | Action::Append => {
                once_observed(old, Box::new(move |old| if old.is_nothing() { new.clone() } else { old.clone() }))
            }
        }
    }

    fn new_array(&self, old: &Value) -> Value {
        let kept = if matches!(self.action, Action::Add | Action::Append) { old.items() } else { &[] };
        kept.iter().chain([&self.value]).cloned().collect::<Value>().at(old.span)
    }

    /// The new value if the change is made, and the old if not. That may be a choice.
    fn if_applied(&self, new: Value, old: &Value) -> Value {
        Value::branch(self.applies.clone(), new, old.clone()).unwrap_or_else(|why| Unknown::because(why).into())
    }
}
