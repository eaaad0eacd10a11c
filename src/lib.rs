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
mod json_text;
mod limits;
mod lint;
mod maps;
mod network;
mod order;
mod policy;
mod report;
mod resource_id;
mod syntax;
mod value;
#[cfg(target_arch = "wasm32")]
pub mod wasm;

pub use engine::{
    Access, Data, Directory, Engine, EvaluateOptions, Imported, Opener, Options, Policies, Question, Refusal, Related,
    Selection, Source, evaluate, evaluate_condition, fingerprint, import_tflint, lint, outline_data, outline_policies,
    parse_config, parse_data, read, simulate_aws,
};
pub use eval::Verdict;
pub use formats::TagTableLoader;
pub use iam::Zones;
pub use report::{AccessReport, FixReport, Listing, Report};
