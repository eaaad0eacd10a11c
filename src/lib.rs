//! Bylaw judges infrastructure documents against policy before they are deployed.
//!
//! `docs/architecture.md` has a map of the modules.

mod engine;
mod error;
mod eval;
mod expression;
mod fix;
mod formats;
mod headroom;
mod iam;
mod import;
mod limits;
mod lint;
mod policy;
mod report;
mod syntax;
mod value;
#[cfg(target_arch = "wasm32")]
pub mod wasm;

#[doc(hidden)]
pub use engine::lint;
pub use engine::{
    Access, Directory, Engine, EvaluateOptions, Opener, Options, Policies, Question, Refusal, Selection, Source,
    evaluate, evaluate_condition, parse_config, parse_data, read, simulate_aws,
};
pub use engine::{Imported, import_tflint};
pub use engine::{outline_data, outline_policies};
pub use eval::Verdict;
pub use formats::TagTableLoader;
pub use iam::Zones;
pub use report::{AccessReport, FixReport, Listing, Report};
