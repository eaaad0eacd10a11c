//! Arrays and objects. Each records its size, depth, secrecy and whether it is known when built, so that no check has
//! to walk it.

use std::cell::{Cell, LazyCell};
use std::ops::Deref;
use std::rc::Rc;

use super::text::same_ignoring_case;
use super::{Secrecy, Span, Unknown, Value};
use crate::maps::HashMap;

/// What is true of a value and everything in it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Summary {
    pub size: u32,
    pub depth: u16,
    /// Something in it is unknown or a choice.
    pub open: bool,
    pub secrecy: Secrecy,
}

impl Summary {
    const NODE_SIZE: u32 = 8;

    pub fn leaf(bytes: usize, open: bool) -> Self {
        Self { size: Self::NODE_SIZE.saturating_add(bytes as u32), depth: 0, open, secrecy: Secrecy::Public }
    }

    pub fn of(children: &[Value]) -> Self {
        let mut summary = Self::empty();
        for child in children {
            summary = summary.with(child);
        }
        summary
    }

    fn empty() -> Self {
        Self { depth: 1, ..Self::leaf(0, false) }
    }

    fn with(self, child: &Value) -> Self {
        let child = child.summary();
        Self {
            size: self.size.saturating_add(child.size),
            depth: self.depth.max(child.depth.saturating_add(1)),
            open: self.open | child.open,
            secrecy: self.secrecy.max(child.secrecy),
        }
    }
}

#[derive(Debug)]
pub struct List {
    items: Vec<Value>,
    pub(super) summary: Summary,
}

impl List {
    pub fn new(mut items: Vec<Value>) -> Self {
        items.retain(|item| !item.is_absent());
        Self { summary: Summary::of(&items), items }
    }
}

impl Deref for List {
    type Target = [Value];

    #[inline]
    fn deref(&self) -> &[Value] {
        &self.items
    }
}

#[derive(Clone, Debug)]
pub struct Member {
    pub key: Rc<str>,
    pub key_span: Span,
    pub value: Value,
}

impl Member {
    pub fn new(key: impl Into<Rc<str>>, value: Value) -> Self {
        Self { key: key.into(), key_span: Span::NONE, value }
    }

    /// The same key, in the same place, with another value.
    pub fn with(&self, value: Value) -> Self {
        Self { key: self.key.clone(), key_span: self.key_span, value }
    }
}

/// An object, with its members in the order in which they were written.
#[derive(Debug)]
pub struct Object {
    members: Vec<Member>,
    /// Set when the object may gain other keys before it is deployed.
    pub rest: Option<Rc<Unknown>>,
    /// The object has been searched and all its secrets are marked. This saves a second search, since formats share
    /// most objects with the parsed file.
    pub is_searched: Cell<bool>,
    pub(super) summary: Summary,
}

impl Object {
    /// The caller must ensure that no key is repeated.
    pub fn new(mut members: Vec<Member>) -> Self {
        members.retain(|member| !member.value.is_absent());
        let mut summary = Summary::empty();
        for member in &members {
            summary = summary.with(&member.value);
            summary.size = summary.size.saturating_add(member.key.len() as u32);
        }
        Self { summary, members, rest: None, is_searched: Cell::new(false) }
    }

    pub fn with_rest(mut self, rest: Option<Rc<Unknown>>) -> Self {
        self.summary.open |= rest.is_some();
        self.rest = rest;
        self
    }

    /// An exact match wins over one in another case.
    pub fn member(&self, key: &str, ignore_case: bool) -> Option<&Member> {
        let exact = self.members.iter().find(|member| *member.key == *key);
        if exact.is_some() || !ignore_case {
            return exact;
        }
        if key.is_ascii() {
            self.members.iter().find(|member| member.key.eq_ignore_ascii_case(key))
        } else {
            self.members.iter().find(|member| same_ignoring_case(&member.key, key))
        }
    }

    /// Whether both have the same keys, in any order, with values that are `same`.
    pub fn pairs_with(&self, other: &Object, ignore_case: bool, same: impl Fn(&Value, &Value) -> bool) -> bool {
        let index = LazyCell::new(|| other.iter().map(|member| (&*member.key, member)).collect::<HashMap<_, _>>());
        if self.len() != other.len() {
            return false;
        }
        self.iter().zip(other.iter()).all(|(own, at_same_position)| {
            let exact =
                if own.key == at_same_position.key { Some(at_same_position) } else { index.get(&*own.key).copied() };
            let counterpart = exact.or_else(|| other.member(&own.key, ignore_case));
            counterpart.is_some_and(|counterpart| same(&own.value, &counterpart.value))
        })
    }
}

impl Deref for Object {
    type Target = [Member];

    #[inline]
    fn deref(&self) -> &[Member] {
        &self.members
    }
}
