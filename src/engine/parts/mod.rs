//! A large run, judged in parts so that memory does not grow with it. The caller keeps the threads and the files.
//!
//! 1. A [`Planner`] deals the files into batches.
//! 2. [`Engine::scan`](crate::Engine::scan) reads each batch, and tells the planner what ties it to the others.
//! 3. The [`Plan`] joins the batches that are tied into parts, and lists the [`RelatedResources`] that all must see.
//! 4. [`Engine::check_part`](crate::Engine::check_part) judges each part.
//! 5. A [`Merger`] takes the parts in order, and says what to write. The problems and the summary come last.
//!
//! Steps 2 and 4 may run in any instance of the module, so what they return can be serialised.

mod excerpt;
mod merge;
mod plan;
mod related;
mod scan;
mod totals;

pub use merge::{CheckedPart, MergedReport, Merger};
pub use plan::{FileSize, Part, Plan, Planner};
pub use related::RelatedResources;
pub use scan::Scan;
