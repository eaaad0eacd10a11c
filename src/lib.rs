//! Bylaw judges infrastructure documents against policy before they are deployed.
//!
//! `docs/architecture.md` has a map of the modules.

mod engine;
mod error;
mod eval;
mod expression;
mod formats;
mod limits;
mod policy;
mod report;
mod syntax;
mod value;
#[cfg(target_arch = "wasm32")]
pub mod wasm;

pub use engine::{Engine, EvaluateOptions, Opener, Options, Policies, Refusal, Source, evaluate, parse_data, read};
pub use eval::Verdict;
pub use formats::TagTableLoader;
pub use report::{Listing, Report};
