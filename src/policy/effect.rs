//! What a rule does when its `if` holds.

use super::keys;
use crate::error::Result;
use crate::value::Value;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Disabled,
    Deny,
    Audit,
}

const EFFECTS: [(&str, Effect); 3] = [("disabled", Effect::Disabled), ("deny", Effect::Deny), ("audit", Effect::Audit)];

impl Effect {
    pub fn parse(value: &Value) -> Result<Effect> {
        keys::word(value, &EFFECTS, "effect")
    }

    /// In lower case, as reports give it.
    pub fn name(self) -> &'static str {
        EFFECTS.iter().find(|(_, effect)| *effect == self).map_or("", |(name, _)| name)
    }

    pub fn names() -> impl Iterator<Item = &'static str> {
        EFFECTS.iter().map(|(name, _)| *name)
    }
}
