//! Finds the access that one version of the documents grants and another does not, for `bylaw iam diff`.
//!
//! There are three steps. `probes` puts the same questions to both versions. `possible` then lists the changed bindings
//! that no question can judge, by comparing their signatures. `unread` compares what no binding stands for,
//! and the `settings` that decide which bindings apply.

mod compared;
mod gain;
mod guard;
mod identities;
mod pairing;
mod possible;
mod probes;
mod setting_changes;
mod settings;
mod signature;
mod unread;
mod version;

pub use gain::Gain;
pub use unread::unread_changes;
pub use version::Version;

use bylaw_model::value::Value;
use compared::ComparedVersion;
use gain::Gains;

use crate::{Authorizer, Binding, Cloud};

/// One version in one cloud. It has no authorizer where it has nothing of that cloud.
#[derive(Clone, Copy)]
pub struct CloudView<'a> {
    pub authorizer: Option<&'a dyn Authorizer>,
    pub version: &'a Version,
}

impl<'a> CloudView<'a> {
    pub fn bindings(self) -> &'a [Binding] {
        self.authorizer.map(Authorizer::bindings).unwrap_or_default()
    }
}

/// What `later` allows, or may allow, and `earlier` does not.
pub fn gains(cloud: Cloud, later: CloudView<'_>, earlier: CloudView<'_>, context: &Value) -> Vec<Gain> {
    let (later, earlier) = ComparedVersion::pair(cloud, later, earlier);
    let mut gains = Gains::default();
    probes::ask(&later, &earlier, context, &mut gains);
    possible::list(&later, &earlier, context, &mut gains);
    gains.finish()
}
