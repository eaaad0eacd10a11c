//! From the statements that apply to a decision, as the IAM user guide's "Policy evaluation logic" has it.

use bylaw_model::truth::Truth;
use serde::Serialize;

use super::principal::PrincipalMatch;
use crate::{Decision, Effect};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
pub enum Layer {
    Identity,
    Resource,
    #[cfg_attr(feature = "schema", schemars(skip))]
    Trust,
    Boundary,
    Session,
    Scp,
    Rcp,
}

impl Layer {
    pub fn name(self) -> &'static str {
        match self {
            Layer::Identity => "identity",
            Layer::Resource => "resource",
            Layer::Trust => "trust",
            Layer::Boundary => "boundary",
            Layer::Session => "session",
            Layer::Scp => "scp",
            Layer::Rcp => "rcp",
        }
    }

    pub fn is_on_resource(self) -> bool {
        matches!(self, Layer::Resource | Layer::Trust)
    }

    pub fn names_principals(self) -> bool {
        self.is_on_resource() || self == Layer::Rcp
    }
}

#[derive(Default)]
pub struct Tally {
    pub denied: Truth,
    pub identity: Truth,
    pub resource: PrincipalMatch,
    pub has_boundary: Truth,
    pub boundary: Truth,
    pub has_session: bool,
    pub session: Truth,
    /// Some level of the organization has no SCP that allows the request.
    pub outside_scps: Truth,
    pub crosses_accounts: bool,
    /// A key or a role, whose own policy must agree even within its account.
    pub is_guarded: bool,
}

impl Tally {
    pub fn add(&mut self, layer: Layer, effect: Effect, naming: PrincipalMatch) {
        let applies = naming.any();
        match layer {
            _ if effect == Effect::Deny => self.denied = self.denied | applies,
            Layer::Identity => self.identity = self.identity | applies,
            Layer::Resource | Layer::Trust => self.resource = self.resource.or(naming),
            Layer::Boundary => self.boundary = self.boundary | applies,
            Layer::Session => self.session = self.session | applies,
            Layer::Scp | Layer::Rcp => {}
        }
    }

    pub fn decision(&self) -> Decision {
        let ceiling = (!self.has_boundary | self.boundary) & (Truth::from(!self.has_session) | self.session);
        let own = self.identity & ceiling;
        let PrincipalMatch { itself, role, account } = self.resource;
        let granted = match self.crosses_accounts {
            true => own & self.resource.any(),
            false => itself | (role & ceiling) | (own & (account | (!self.is_guarded).into())),
        };
        if self.denied == Truth::Yes {
            return Decision::ExplicitDeny;
        }
        Decision::of_grant(granted & !self.outside_scps & !self.denied)
    }
}
