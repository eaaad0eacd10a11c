//! Judging one resource by one rule. Nothing here asks which format a resource came from.

mod applicability;
mod compare;
mod condition;
mod context;
mod count;
mod evaluator;
mod host;
mod judge;
mod note;
mod outcome;
mod query;
mod select;

pub use context::Context;
pub use evaluator::Surroundings;
pub use judge::{Judgement, Verdict, judge};
pub use note::Note;
