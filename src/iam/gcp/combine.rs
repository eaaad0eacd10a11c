//! Google's decision: a deny on the resource or above it wins, and otherwise any grant there suffices.

use bylaw_model::truth::Truth;

use crate::cel::ConditionResult;
use crate::matching::Match;
use crate::{Binding, Decision, Effect, Response};

/// A binding that applies, or may.
pub struct BindingMatch {
    pub position: usize,
    pub applies: Match,
}

/// Whether a binding's condition lets it apply.
pub fn condition_match(binding: &Binding, result: ConditionResult) -> Match {
    let is_deny = binding.effect == Effect::Deny;
    match result {
        ConditionResult::Holds(holds) => holds.into(),
        ConditionResult::Fails => is_deny.into(),
        ConditionResult::Remains(rest) if is_deny => Match::conditional(format!("!({rest})")),
        ConditionResult::Remains(rest) => Match::conditional(rest),
        ConditionResult::OverLimit(why) => Match::unknown(format!("a simpler condition in `{}`: {why}", binding.owner)),
    }
}

pub fn combine(mut allows: Vec<BindingMatch>, mut denies: Vec<BindingMatch>) -> Response {
    let allowed = Truth::any(allows.iter().map(|allow| allow.applies.truth));
    let denied = Truth::any(denies.iter().map(|deny| deny.applies.truth));
    if denied == Truth::Yes {
        denies.retain(|deny| deny.applies.is_yes());
        return citing(Decision::ExplicitDeny, denies);
    }
    if allowed == Truth::No {
        return Response::nothing_grants();
    }
    if allowed == Truth::Yes {
        allows.retain(|allow| allow.applies.is_yes());
    }
    allows.append(&mut denies);
    citing(Decision::of_grant(allowed & !denied), allows)
}

fn citing(decision: Decision, cited: Vec<BindingMatch>) -> Response {
    let by = cited.iter().map(|binding| binding.position).collect();
    Response::new(decision, by, cited.into_iter().flat_map(|binding| binding.applies.needs).collect())
}
