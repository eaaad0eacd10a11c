//! Removes loaded definitions and assignments from a library, as Salt's `_absent` states do.

use bylaw_model::resource_id::ResourceId;
use bylaw_model::value::Value;
use bylaw_model::value::text::same_ignoring_case;

use crate::{Assignment, Library};

impl Library {
    pub fn remove_definition(&mut self, name: &str) {
        self.definitions.retain(|definition| !same_ignoring_case(&definition.header.name, name));
        self.entries.retain(|entry| entry.kind != "definition" || !same_ignoring_case(&entry.name, name));
    }

    /// One name can be assigned at several scopes, and the others stay.
    pub fn remove_assignment(&mut self, name: &str, scope: &Value) {
        let Some(scope) = ResourceId::parse(scope) else { return };
        let stays = |assignment: &Assignment| {
            let is_there = assignment.reach.scope.as_ref().is_some_and(|own| own.segments == scope.segments);
            !(is_there && same_ignoring_case(&assignment.name, name))
        };
        self.assignments.retain(|assignment| stays(assignment));
        self.entries.retain(|entry| entry.assignment.as_deref().is_none_or(stays));
    }
}
