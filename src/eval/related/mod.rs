//! The other resources that a rule asks about.
//!
//! - `resources`: the resources that can be searched, and their indexes.
//! - `types`: the types that the loaded rules search for.
//! - `existence`: the search by Azure id of `auditIfNotExists` and `deployIfNotExists`.
//! - `azure_types`: what that search must know about some types.
//! - `linked`: the search by reference of a `linked` count.
//! - `links`: whether one reference names one resource.
//! - `link_index`: narrows that search by labels and names.
//! - `suffix_index`: narrows it by the ends of names that are only partly known.

mod azure_types;
mod existence;
mod link_index;
mod linked;
mod links;
pub mod resources;
mod suffix_index;
pub mod types;
