//! A rule's conditions, and the comparisons in them.
//!
//! - `condition`: any condition, and each value that a comparison selects.
//! - `logic`: `allOf` and `anyOf`.
//! - `compare`: one operator on one value.
//! - `fast_path`: the commonest comparison, decided without copying anything.
//! - `count`: `count`.
//! - `host`: the functions through which an expression reads the resource.
//! - `causes`: the part of a value that a finding points at.

mod causes;
pub mod compare;
pub mod condition;
pub mod count;
mod fast_path;
mod host;
mod logic;
