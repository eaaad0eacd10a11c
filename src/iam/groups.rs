//! Holds the group memberships that the caller supplies with `--groups`.

use std::rc::Rc;

use bylaw_model::diagnostic::{Diagnostic, Result};
use bylaw_model::maps::{HashMap, HashSet};
use bylaw_model::value::Value;
use bylaw_model::value::text::fold;

use crate::codes;

/// The members of each group. Names ignore case, and a group may be written with or without `group:`.
#[derive(Default)]
pub struct Groups(HashMap<String, Vec<Rc<str>>>);

fn key(name: &str) -> String {
    let name = fold(name);
    name.strip_prefix("group:").unwrap_or(&name).to_owned()
}

impl Groups {
    /// Adds an object of groups, each with the list of its members.
    pub fn load(&mut self, document: &Value) -> Result<()> {
        let mistake = |value: &Value| {
            Diagnostic::new(
                codes::INVALID_GROUPS,
                value.span,
                "groups must be an object with a list of members for each group",
            )
        };
        for group in document.as_object().ok_or_else(|| mistake(document))?.iter() {
            let members = group.value.as_array().ok_or_else(|| mistake(&group.value))?;
            let members = members.iter().map(|member| member.as_str().map(Rc::from).ok_or_else(|| mistake(member)));
            self.0.entry(key(&group.key)).or_default().extend(members.collect::<Result<Vec<_>>>()?);
        }
        Ok(())
    }

    pub fn lists(&self, group: &str) -> bool {
        self.0.contains_key(&key(group))
    }

    /// The members of a group and of the listed groups in it, as they are written. Those groups are members too.
    pub fn members(&self, group: &str) -> Vec<Rc<str>> {
        let mut members = Vec::new();
        let mut seen = HashSet::from_iter([key(group)]);
        let mut pending = vec![key(group)];
        while let Some(next) = pending.pop() {
            for member in self.0.get(&next).into_iter().flatten() {
                if seen.insert(key(member)) {
                    pending.push(key(member));
                    members.push(member.clone());
                }
            }
        }
        members
    }
}
