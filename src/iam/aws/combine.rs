//! Combines the statements that apply to a request into a decision, following "Policy evaluation logic" in the IAM user
//! guide.

use bylaw_model::truth::Truth;
use serde::Serialize;

use super::principal::PrincipalMatch;
use crate::{Decision, Effect};

// The kind of a policy, which reports call its layer.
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

/// What each kind of policy says about one request.
#[derive(Default)]
pub struct Evaluation {
    /// A deny applies, in a policy of any kind.
    pub denied: Truth,
    /// An identity policy allows the request. `resource`, `boundary` and `session` say the same for those kinds of
    /// policy.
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
    pub needs_resource_policy: bool,
}

impl Evaluation {
    pub fn add(&mut self, layer: Layer, effect: Effect, principal: PrincipalMatch) {
        let applies = principal.any();
        if effect == Effect::Deny {
            self.denied = self.denied | applies;
            return;
        }
        match layer {
            Layer::Identity => self.identity = self.identity | applies,
            Layer::Resource | Layer::Trust => self.resource = self.resource.or(principal),
            Layer::Boundary => self.boundary = self.boundary | applies,
            Layer::Session => self.session = self.session | applies,
            Layer::Scp | Layer::Rcp => {}
        }
    }

    pub fn decision(&self) -> Decision {
        let ceiling = (!self.has_boundary | self.boundary) & (Truth::from(!self.has_session) | self.session);
        let own = self.identity & ceiling;
        let PrincipalMatch { itself, role, account } = self.resource;
        let granted = if self.crosses_accounts {
            own & self.resource.any()
        } else {
            let resource_agrees = account | Truth::from(!self.needs_resource_policy);
            itself | (role & ceiling) | (own & resource_agrees)
        };
        if self.denied == Truth::Yes {
            return Decision::ExplicitDeny;
        }
        Decision::of_grant(granted & !self.outside_scps & !self.denied)
    }
}
