//! The commands that are built on the engine.

pub mod baseline;
pub mod catalogue;
pub mod codes;
pub mod diff;
pub mod fix;
pub mod import;
pub mod lint;
pub mod test;
