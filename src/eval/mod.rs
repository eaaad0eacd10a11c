//! Judging resources by rules. Nothing here asks which format a resource came from.

mod applicability;
mod assess;
mod azure_types;
mod compare;
mod condition;
mod context;
mod count;
mod edit;
mod evaluator;
mod evidence;
mod existence;
mod guess;
mod host;
mod judge;
mod linked;
mod links;
mod neighbours;
mod note;
mod outcome;
mod query;
mod reach;
mod rewrite;
mod select;
mod shortlist;
pub mod trace;

pub use assess::{Assessment, Round, assess};
pub use compare::Comparer;
pub use context::Context;
pub use edit::Change;
pub use evaluator::Surroundings;
pub use guess::{Turn, turn};
pub use judge::Verdict;
pub use neighbours::{Neighbours, Pool};
pub use note::{Note, RELATED};
pub use select::steps_of;
pub use shortlist::Shortlists;
