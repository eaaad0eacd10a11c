//! Finds the *flips*: the results that differ between the old and the new policies.

use std::rc::Rc;

use bylaw_model::json::to_json;
use bylaw_report::Finding;
use bylaw_report::render::wording::with_whole_numbers;

use super::Collator;
use super::pairing::{Pair, Pairing};
use super::references::MissingPolicies;
use super::result::{AppliedBy, Flip, FlipDetails, FlipVerdict, Outcome, ResultDetails};

/// One side's results, with what it could not judge.
pub struct Judged<'a> {
    pub results: Vec<Finding>,
    pub missing: &'a MissingPolicies,
}

/// Returns the flips, the most urgent first and then by location.
pub fn flips_between(old: Judged<'_>, new: Judged<'_>, collator: Collator<'_>) -> Vec<Flip> {
    let mut pairing = Pairing::new(old.results, new.results);
    // A result that only moved to another assignment or reference id is the same result.
    for precision in [Precision::InitiativeMember, Precision::Assignment, Precision::Policy] {
        pairing.pair_by(|result| Some((Subject::of(result, precision), State::of(result))));
        pairing.pair_by(|result| Some(Subject::of(result, precision)));
    }

    let mut flips = Vec::new();
    for Pair { old, new } in pairing.pairs {
        if State::of(&old) != State::of(&new) {
            flips.push(flip_to(new, outcome(&old)));
        }
    }
    for result in pairing.added {
        let before = no_outcome(&result, old.missing);
        flips.push(flip_to(result, before));
    }
    for result in pairing.removed {
        let after = no_outcome(&result, new.missing);
        flips.push(flip_from(result, after));
    }
    flips.sort_by(|one, other| {
        let by_file = || collator(&one.location.file, &other.location.file);
        Urgency::of(one).cmp(&Urgency::of(other)).then_with(by_file).then(one.location.line.cmp(&other.location.line))
    });
    flips
}

/// How closely two results must agree on their assignment and initiative member in order to be paired.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Precision {
    Policy,
    Assignment,
    InitiativeMember,
}

/// What a result is about. The names of policy objects are in lower case.
#[derive(PartialEq, Eq, Hash)]
struct Subject {
    file: Rc<str>,
    line: Option<usize>,
    column: Option<usize>,
    resource_name: Rc<str>,
    resource_type: Rc<str>,
    resource_parent: Option<Rc<str>>,
    resource_path: Option<Rc<str>>,
    policy: String,
    assignment: Option<String>,
    initiative: Option<String>,
    reference_id: Option<String>,
}

impl Subject {
    fn of(result: &Finding, precision: Precision) -> Self {
        let name_at = |needed: Precision, name: &Option<Rc<str>>| {
            if precision >= needed { name.as_deref().map(str::to_lowercase) } else { None }
        };
        Self {
            file: result.location.file.clone(),
            line: result.location.line,
            column: result.location.column,
            resource_name: result.resource.name.clone(),
            resource_type: result.resource.type_name.clone(),
            resource_parent: result.resource.parent.clone(),
            resource_path: result.resource.path.clone(),
            policy: result.policy.to_lowercase(),
            assignment: name_at(Precision::Assignment, &result.assignment),
            initiative: name_at(Precision::InitiativeMember, &result.initiative),
            reference_id: name_at(Precision::InitiativeMember, &result.reference_id),
        }
    }
}

/// A result flips if any of this changes.
#[derive(PartialEq, Eq, Hash)]
struct State {
    verdict: FlipVerdict,
    effect: &'static str,
    blocking: bool,
    enforced: bool,
    /// What `modify` or `append` does, each change as JSON.
    changes: Vec<String>,
}

impl State {
    fn of(result: &Finding) -> Self {
        let changes = result.changes.iter();
        Self {
            verdict: result.verdict.into(),
            effect: result.effect,
            blocking: result.blocking,
            enforced: result.enforced.unwrap_or(true),
            changes: changes
                .map(|it| to_json(&(it.operation, &it.field.text, with_whole_numbers(&it.value))))
                .collect(),
        }
    }
}

/// How urgent a flip is. The variants go from most to least urgent.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    NewlyBlocking,
    NewlyFailing,
    NotKnown,
    NoLongerBlocking,
    WasFailing,
    WasUnknown,
    Other,
}

impl Urgency {
    fn of(flip: &Flip) -> Self {
        let (old, new) = (flip.old.verdict, flip.new.verdict);
        if flip.is_newly_blocking() {
            Self::NewlyBlocking
        } else if new == FlipVerdict::Fail && old != FlipVerdict::Fail {
            Self::NewlyFailing
        } else if matches!(new, FlipVerdict::Unknown | FlipVerdict::NotJudged) {
            Self::NotKnown
        } else if flip.is_no_longer_blocking() {
            Self::NoLongerBlocking
        } else if old == FlipVerdict::Fail {
            Self::WasFailing
        } else if old == FlipVerdict::Unknown {
            Self::WasUnknown
        } else {
            Self::Other
        }
    }
}

fn outcome(result: &Finding) -> Outcome {
    Outcome {
        verdict: result.verdict.into(),
        effect: Some(result.effect),
        blocking: result.blocking,
        enforced: result.enforced,
    }
}

/// The outcome on the side that has no such result.
fn no_outcome(result: &Finding, missing: &MissingPolicies) -> Outcome {
    let is_missing = |name: &str| missing.contains(result.assignment.as_deref(), name);
    let verdict = if is_missing(&result.policy) || result.initiative.as_deref().is_some_and(is_missing) {
        FlipVerdict::NotJudged
    } else {
        FlipVerdict::NotApplicable
    };
    Outcome { verdict, effect: None, blocking: false, enforced: None }
}

fn applied_by(result: &Finding) -> AppliedBy {
    AppliedBy {
        assignment: result.assignment.clone(),
        initiative: result.initiative.clone(),
        reference_id: result.reference_id.clone(),
    }
}

fn flip_to(mut result: Finding, old: Outcome) -> Flip {
    for reason in &mut result.reasons {
        reason.expected = with_whole_numbers(&reason.expected);
        reason.actual = with_whole_numbers(&reason.actual);
    }
    for change in &mut result.changes {
        change.value = with_whole_numbers(&change.value);
    }
    let new = outcome(&result);
    let details = ResultDetails {
        applied_by: applied_by(&result),
        message: result.message,
        reasons: result.reasons,
        unknowns: result.unknowns,
        settled_by: result.settled_by,
        fails_when: result.fails_when.as_ref().map(with_whole_numbers),
        changes: result.changes,
        fixable: result.fixable,
        exemption: result.exemption,
    };
    let details = FlipDetails::NewResult(Box::new(details));
    Flip { old, new, policy: result.policy, resource: result.resource, location: result.location, details }
}

fn flip_from(result: Finding, new: Outcome) -> Flip {
    let old = outcome(&result);
    let details = FlipDetails::NoNewResult { applied_by: applied_by(&result), reasons: Vec::new() };
    Flip { old, new, policy: result.policy, resource: result.resource, location: result.location, details }
}
