//! One rule's verdict on one resource, over every way in which the document could be deployed.
//!
//! - `judge`: explores those ways until the verdict is settled.
//! - `note`: a comparison that is given as a reason.
//! - `inputs`: what a note's expressions read.
//! - `unshown`: blocks that a document does not show.
//! - `witness`: searches for parameter values with which the rule fails.
//! - `samples`: the values that this search tries.

pub mod inputs;
pub mod judge;
pub mod note;
mod samples;
pub mod unshown;
mod witness;
