//! Merges the errors and warnings of the old and the new policies into one list.

use std::rc::Rc;

use bylaw_model::diagnostic::{Code, Severity};
use bylaw_model::maps::HashSet;
use bylaw_model::value::Span;
use bylaw_report::Problem;
use bylaw_syntax::Location;

use super::pairing::Pairing;
use super::patterns::{first_unknown, pattern};
use super::references::MissingPolicies;
use super::result::{ChangeKind, DiffProblem, ObjectChange, SideName};
use super::side::Side;
use crate::codes;

/// Two problems with one key are one problem.
#[derive(PartialEq, Eq, Hash)]
struct ProblemKey {
    message: String,
    file: Rc<str>,
    line: Option<usize>,
    column: Option<usize>,
}

impl ProblemKey {
    fn of(problem: &Problem) -> Self {
        let Location { file, line, column, .. } = &problem.location;
        Self { message: problem.message.clone(), file: file.clone(), line: *line, column: *column }
    }
}

fn warning(code: Code, message: String, location: Location) -> Problem {
    Problem { severity: Severity::Warning, code, message, location, blocking: false }
}

/// A warning for each object with a value that could be compared only by its expression.
pub fn unknown_values(side: &Side) -> Vec<Problem> {
    let mut warnings = Vec::new();
    for object in &side.objects {
        if let Some(pattern) = first_unknown(&object.fields).and_then(pattern) {
            let name = &object.name;
            let message =
                format!("`{name}` has a value that is not known, `{pattern}`, so only its expression was compared");
            warnings.push(warning(codes::POLICY_VALUE_NOT_KNOWN, message, object.location.clone()));
        }
    }
    warnings
}

/// Warns where only the other side has assignments, so that the two are judged in different ways.
pub fn no_assignments(side: &Side, other: &Side) -> Option<Problem> {
    if side.has_assignments() || !other.has_assignments() || side.objects.is_empty() {
        return None;
    }
    let message = "it has no assignments, so each of its policies was applied everywhere";
    let location = Location { file: side.path.as_str().into(), ..Location::default() };
    Some(warning(codes::NO_ASSIGNMENTS, message.into(), location))
}

/// A mistake in a policy has stopped the run by now. The errors that are left are policies named but not supplied.
pub fn as_warning(mut problem: Problem) -> Problem {
    if problem.severity == Severity::Error {
        problem.severity = Severity::Warning;
    }
    problem
}

/// The new side's problems with its policies. A policy that was not supplied stays an error only where the change
/// brings it in or touches what names it, since its verdicts could then block.
pub fn blame_the_change(
    old: &[Problem],
    new: &[Problem],
    missing: &MissingPolicies,
    changes: &[ObjectChange],
) -> Vec<Problem> {
    let old_messages: HashSet<&str> = old.iter().map(|problem| problem.message.as_str()).collect();
    let changed_names: HashSet<&str> =
        changes.iter().filter(|object| object.change == ChangeKind::Changed).map(|object| &*object.name).collect();
    let in_changed_objects: HashSet<Span> =
        missing.references.iter().filter(|it| changed_names.contains(&*it.holder)).map(|it| it.span).collect();

    let mut problems = Vec::new();
    for problem in new.iter().cloned() {
        let is_new = !old_messages.contains(problem.message.as_str());
        if is_new || in_changed_objects.contains(&problem.location.span) {
            problems.push(problem);
        } else {
            problems.push(as_warning(problem));
        }
    }
    problems
}

/// Returns a report's problems, except those about its policies.
pub fn of_documents(mut reported: Vec<Problem>, of_policies: &[Problem]) -> Vec<Problem> {
    let repeated: HashSet<ProblemKey> = of_policies.iter().map(ProblemKey::of).collect();
    reported.retain(|problem| !repeated.contains(&ProblemKey::of(problem)));
    reported
}

/// First those that both sides have, then the old side's own, then the new side's.
pub fn merge(old: Vec<Problem>, new: Vec<Problem>) -> Vec<DiffProblem> {
    let mut pairing = Pairing::new(old, new);
    pairing.pair_by(|problem| Some(ProblemKey::of(problem)));
    let shared = pairing.pairs.into_iter().map(|pair| DiffProblem { problem: pair.new, side: None });
    let only_old = pairing.removed.into_iter().map(|problem| DiffProblem { problem, side: Some(SideName::Old) });
    let only_new = pairing.added.into_iter().map(|problem| DiffProblem { problem, side: Some(SideName::New) });
    shared.chain(only_old).chain(only_new).collect()
}
