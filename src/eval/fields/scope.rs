//! Tracks what a condition can read: the resource, and the current member of each enclosing `count`.

use bylaw_model::resource::Resource;
use bylaw_policy::Field;

use super::select::Found;

/// The current member of one `count`.
pub struct Frame<'a> {
    pub source: CountSource<'a>,
    pub member: Found,
    pub resource: &'a Resource,
    pub outer: Option<&'a Frame<'a>>,
}

/// What a count goes over: a field, or values that `current` knows by a name.
#[derive(Clone, Copy)]
pub enum CountSource<'a> {
    Field(&'a Field),
    Value { name: &'a str },
}

/// Where a condition stands: the resource that its fields read, and the counts around it.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub resource: &'a Resource,
    pub frame: Option<&'a Frame<'a>>,
    /// The condition is inside an odd number of `not`s, so the rule fires when it is false.
    pub negated: bool,
}

impl<'a> Scope<'a> {
    pub fn of(resource: &'a Resource) -> Self {
        Self { resource, frame: None, negated: false }
    }

    /// The frames of the enclosing counts, innermost first.
    pub fn frames(&self) -> impl Iterator<Item = &'a Frame<'a>> + use<'a> {
        std::iter::successors(self.frame, |frame| frame.outer)
    }

    /// Each field that is being counted on this resource, and the member that its count is at.
    pub fn counted_fields(&self) -> impl Iterator<Item = (&'a Field, &'a Found)> + use<'a> {
        // Inside a `linked` count or an existence condition, an outer frame is on another resource.
        let resource = self.resource;
        self.frames().filter_map(move |frame| match frame.source {
            CountSource::Field(field) if std::ptr::eq(frame.resource, resource) => Some((field, &frame.member)),
            _ => None,
        })
    }
}
