//! Models what Azure does with a request to deploy a resource: which rules see it, in what order, and how they change
//! it.
//!
//! - `assess`: all the rules on one resource.
//! - `rules_by_type`: the rules that can match each type.
//! - `applicability`: the resources that a definition is about.
//! - `reach`: the resources that an assignment, an exemption or an override reaches.
//! - `skip_reason`: why a rule does not apply.
//! - `edit`: the changes that `append` and `modify` plan, and their conflicts.
//! - `rewrite`: writes one change into a resource.

mod applicability;
pub mod assess;
pub mod edit;
mod reach;
mod rewrite;
pub mod rules_by_type;
pub mod skip_reason;
