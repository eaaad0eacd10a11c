//! Bylaw judges infrastructure documents against policy before they are deployed.
//!
//! `docs/architecture.md` has a map of the modules.

mod engine;
mod error;
mod eval;
mod expression;
mod formats;
mod iam;
mod limits;
mod policy;
mod report;
mod syntax;
mod value;
#[cfg(target_arch = "wasm32")]
pub mod wasm;

pub use engine::{Access, Directory, Question, evaluate_condition, simulate_aws, Engine, EvaluateOptions, Opener, Options, Policies, Refusal, Source, evaluate, parse_data, read};
pub use eval::Verdict;
pub use iam::Zones;
pub use report::{AccessReport, Listing, Report};
