//! The access that one version of the documents has and another lacks.
//!
//! There are three steps. `probes` puts the same questions to both versions. `doubts` then lists the changed bindings
//! that no question can judge, by comparing their signatures. `unread` compares what no binding stands for,
//! and the `settings` that decide which bindings apply.

mod doubts;
mod gain;
mod guard;
mod places;
mod probes;
mod settings;
mod side;
mod signature;
mod unread;
mod version;

pub use gain::Gain;
pub use unread::unread_changes;
pub use version::Version;

use bylaw_model::value::Value;
use gain::Gains;
use side::Side;

use crate::{Authorizer, Cloud};

/// One version in one cloud. It has no estate where it has nothing of that cloud.
#[derive(Clone, Copy)]
pub struct Compared<'a> {
    pub authorizer: Option<&'a dyn Authorizer>,
    pub version: &'a Version,
}

/// What `later` allows, or may allow, and `earlier` does not.
pub fn gains(cloud: Cloud, later: Compared<'_>, earlier: Compared<'_>, context: &Value) -> Vec<Gain> {
    let (later, earlier) = Side::pair(cloud, later, earlier);
    let mut gains = Gains::default();
    probes::ask(&later, &earlier, context, &mut gains);
    doubts::list(&later, &earlier, context, &mut gains);
    gains.finish()
}
