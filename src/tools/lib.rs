//! The tools that are built on the engine: baselines, and the commands `diff`, `fix`, `import`, `lint`, `policies` and
//! `test`.

pub mod baseline;
pub mod catalogue;
pub mod codes;
pub mod diff;
pub mod fix;
pub mod import;
pub mod lint;
pub mod test;
