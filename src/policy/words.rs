//! The keys and words that the compiler accepts. `schemas/policy.json` is generated from them.

pub use crate::compiler::{ALSO_KNOWN_AS, COUNT_KEYS, LOGIC, SUBJECTS};
use crate::definition::MODES;
pub use crate::effect::OPERATION_KEYS;
use crate::effect::OPERATIONS;
pub use crate::parameter::parameter_types;

pub fn modes() -> impl Iterator<Item = &'static str> {
    MODES.iter().map(|(name, _)| *name)
}

pub fn operations() -> impl Iterator<Item = &'static str> {
    OPERATIONS.iter().map(|(name, _)| *name)
}
