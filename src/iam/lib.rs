//! Who can do what. One binding model, and for each cloud a reader, a combiner and a condition language.

mod alternatives;
pub mod aws;
pub mod azure;
mod binding;
pub mod cel;
pub mod codes;
mod declared;
mod diff;
mod estate;
mod gcp;
mod groups;
mod matching;
mod question;
mod resources;
mod unmodelled;
mod unread;

pub use alternatives::{Alternative, alternatives};
pub use binding::{Binding, BindingCondition, Cloud, Grant, name_of};
pub use diff::{Compared, Gain, Version, gains, unread_changes};
pub use estate::{Answer, Created, Decision, Estate, Inputs, Query, RoleActions, RoleKind, What, Zones};
pub use groups::Groups;
pub use question::{check_context, check_what};
pub use resources::BINDING_TYPE;

/// What each cloud's documents say.
pub fn read_estates(inputs: &Inputs<'_>) -> Vec<Box<dyn Estate>> {
    unread::report(inputs.deployments, inputs.problems);
    [gcp::read, aws::read, azure::read].iter().filter_map(|read| read(inputs)).collect()
}
