//! Taking loaded policies away again.

use super::{Library, ResourceId};
use crate::value::Value;
use crate::value::text::same_ignoring_case;

impl Library {
    pub fn remove_definition(&mut self, name: &str) {
        self.definitions.retain(|definition| !same_ignoring_case(&definition.about.name, name));
    }

    /// One name can be assigned at several scopes, and the others stay.
    pub fn remove_assignment(&mut self, name: &str, scope: &Value) {
        let Some(scope) = ResourceId::parse(scope) else { return };
        self.assignments.retain(|assignment| {
            let is_there = assignment.reach.scope.as_ref().is_some_and(|own| own.segments == scope.segments);
            !(is_there && same_ignoring_case(&assignment.name, name))
        });
    }
}
