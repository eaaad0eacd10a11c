//! Arrays and objects. Each sums up its content when it is built, so that no check has to walk it.

use std::cell::{Cell, LazyCell};
use std::ops::Deref;
use std::rc::Rc;

use super::text::{same, same_ignoring_case, start_alike};
use super::{Secrecy, Span, Unknown, Value};
use crate::maps::HashMap;

#[derive(Clone, Copy, Debug)]
pub(super) struct Summary {
    pub size: u32,
    pub depth: u16,
    pub open: bool,
    pub secrecy: Secrecy,
}

impl Summary {
    const NODE_SIZE: u32 = 8;

    #[inline(always)]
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

    #[inline(always)]
    fn empty() -> Self {
        Self { depth: 1, ..Self::leaf(0, false) }
    }

    #[inline(always)]
    fn with(self, child: &Value) -> Self {
        let child = child.summary();
        Self {
            size: self.size.saturating_add(child.size),
            depth: if child.depth < self.depth { self.depth } else { child.depth.saturating_add(1) },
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

/// Members in the order in which they were written.
#[derive(Debug)]
pub struct Object {
    members: Vec<Member>,
    /// Set when the object may gain other keys before it is deployed.
    pub rest: Option<Rc<Unknown>>,
    /// It was searched for secrets, and has none that is not marked. Formats share most objects with the file's tree.
    pub is_searched: Cell<bool>,
    pub(super) summary: Summary,
}

impl Object {
    /// The caller sees to it that no key is repeated.
    pub fn new(mut members: Vec<Member>) -> Self {
        let (mut summary, mut has_gaps) = (Summary::empty(), false);
        for Member { key, value, .. } in &members {
            if value.is_absent() {
                has_gaps = true;
            } else {
                summary = summary.with(value);
                summary.size = summary.size.saturating_add(key.len() as u32);
            }
        }
        if has_gaps {
            members.retain(|member| !member.value.is_absent());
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
        let mut in_other_case = None;
        for member in &self.members {
            if !start_alike(&member.key, key) {
                continue;
            }
            if same(&member.key, key) {
                return Some(member);
            }
            if ignore_case && in_other_case.is_none() && same_ignoring_case(&member.key, key) {
                in_other_case = Some(member);
            }
        }
        in_other_case
    }

    /// Whether both have the same keys, in any order, with values that are `same`.
    pub fn pairs_with(&self, other: &Object, ignore_case: bool, same: impl Fn(&Value, &Value) -> bool) -> bool {
        let index = LazyCell::new(|| other.iter().map(|member| (&*member.key, member)).collect::<HashMap<_, _>>());
        self.len() == other.len()
            && self.iter().zip(other.iter()).all(|(own, beside)| {
                let twin = if own.key == beside.key { Some(beside) } else { index.get(&*own.key).copied() };
                twin.or_else(|| other.member(&own.key, ignore_case)).is_some_and(|twin| same(&own.value, &twin.value))
            })
    }
}

impl Deref for Object {
    type Target = [Member];

    fn deref(&self) -> &[Member] {
        &self.members
    }
}
