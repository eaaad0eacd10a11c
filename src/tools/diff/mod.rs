//! `bylaw diff`: shows what a change to policies would do. It compares the old and the new policies (the two *sides*),
//! and their verdicts on documents. An *export* is a side that was downloaded from Azure.

mod fields;
mod flips;
mod ids;
mod inventory;
mod normalise;
mod objects;
mod pairing;
mod patterns;
mod problems;
mod references;
mod render;
mod result;
mod secrets;
mod shapes;
mod side;

use std::cmp::Ordering;

use bylaw_engine::run::Progress;
use bylaw_engine::{Engine, EngineOptions, Options, Refusal, Source};
use bylaw_model::value::Value;
use bylaw_report::Problem;

use fields::FieldComparer;
use flips::{Judged, flips_between};
use inventory::PolicyObject;
use normalise::Normaliser;
use objects::{Matching, match_objects, object_changes};
use references::MissingPolicies;
pub use result::*;
use secrets::Secrets;
use side::Side;
pub use side::SideSources;

/// Orders names as a reader expects. The caller supplies it, since Unicode's tables for that are large.
pub type Collator<'a> = &'a dyn Fn(&str, &str) -> Ordering;

pub struct DiffRequest {
    pub old: SideSources,
    pub new: SideSources,
    /// The aliases, roles, parameters and effects of both sides. Its policies and packs are not used.
    pub settings: EngineOptions,
    /// Without documents, only the objects are compared.
    pub documents: Option<Vec<Source>>,
    /// How the documents are read and judged. Its context also says where a template of policies is deployed.
    pub options: Options,
}

pub fn diff(request: DiffRequest, collator: Collator<'_>, progress: Progress<'_>) -> Result<PolicyDiff, Refusal> {
    let DiffRequest { old, new, settings, documents, options } = request;
    let mut secrets = Secrets::default();
    let old = Side::load(old, &settings, &options.context, &mut secrets)?;
    let new = Side::load(new, &settings, &options.context, &mut secrets)?;
    if old.objects.is_empty() && new.objects.is_empty() {
        return Err(Refusal::new(format!("no policies were found in {} or {}", old.path, new.path)));
    }
    let matching = match_objects(&old.objects, &new.objects);
    let mut diff = compare_objects(&old, &new, &matching, &options.context, &secrets, collator);

    let Some(documents) = documents else {
        let old_problems = located_warnings(&old, &*old.engine_for_judging(&new, &[], &settings)?);
        let new_problems = located_warnings(&new, &*new.engine_for_judging(&old, &[], &settings)?);
        diff.problems = problems::merge(old_problems, new_problems);
        return Ok(diff);
    };

    let old_engine = old.engine_for_judging(&new, &dormant_policies(&old, &new, &matching), &settings)?;
    let new_engine = new.engine_for_judging(&old, &[], &settings)?;
    let options = Options { all: true, ..options }.repeatable();
    let old_report = old_engine.check(documents.clone(), options(), &|done, total| progress(done, 2 * total))?;
    let new_report = new_engine.check(documents, options(), &|done, total| progress(total + done, 2 * total))?;
    let old_missing = MissingPolicies::of(&old_engine.compiled.library);
    let new_missing = MissingPolicies::of(&new_engine.compiled.library);

    let (of_old_policies, of_new_policies) = (policy_problems(&old, &old_engine), policy_problems(&new, &new_engine));
    let mut old_problems: Vec<Problem> = of_old_policies.iter().cloned().map(problems::as_warning).collect();
    old_problems.extend(problems::of_documents(old_report.problems, &of_old_policies));
    if !is_first_assignment(&old, &new) {
        old_problems.extend(problems::no_assignments(&old, &new));
    }
    let mut new_problems = problems::blame_the_change(&of_old_policies, &of_new_policies, &new_missing, &diff.objects);
    new_problems.extend(problems::of_documents(new_report.problems, &of_new_policies));
    new_problems.extend(problems::no_assignments(&new, &old));
    diff.problems = problems::merge(old_problems, new_problems);

    diff.flips = flips_between(
        Judged { results: old_report.results, missing: &old_missing },
        Judged { results: new_report.results, missing: &new_missing },
        collator,
    );
    diff.summary.verdicts = Some(VerdictSummary {
        resources: new_report.summary.resources,
        flips: diff.flips.len(),
        newly_blocking: diff.flips.iter().filter(|flip| flip.is_newly_blocking()).count(),
        no_longer_blocking: diff.flips.iter().filter(|flip| flip.is_no_longer_blocking()).count(),
    });
    Ok(diff)
}

/// A diff that has no flips and no problems yet.
fn compare_objects(
    old: &Side,
    new: &Side,
    matching: &Matching<'_>,
    context: &Value,
    secrets: &Secrets,
    collator: Collator<'_>,
) -> PolicyDiff {
    let built_ins = old.objects.iter().chain(&new.objects).filter(|object| object.is_built_in);
    let comparer = FieldComparer {
        old: Normaliser { files: &old.engine.compiled.files, context, secrets },
        new: Normaliser { files: &new.engine.compiled.files, context, secrets },
        built_ins: built_ins.map(|object| object.name.to_lowercase()).collect(),
    };
    let objects = object_changes(&matching.pairing, &comparer, secrets, collator);
    let count = |change: ChangeKind| objects.iter().filter(|object| object.change == change).count();
    let summary = DiffSummary {
        created: count(ChangeKind::Created),
        changed: count(ChangeKind::Changed),
        removed: count(ChangeKind::Removed),
        unchanged: matching.pairing.pairs.len() - count(ChangeKind::Changed),
        verdicts: None,
    };
    let kept_built_ins = matching.kept_built_ins.iter().map(|object| object.name.clone()).collect();
    PolicyDiff { version: 1, objects, kept_built_ins, flips: Vec::new(), problems: Vec::new(), summary }
}

/// Whether the old side is the export of a tenant that assigns nothing, and the new side assigns something.
fn is_first_assignment(old: &Side, new: &Side) -> bool {
    !old.has_assignments() && new.has_assignments() && old.objects.iter().any(|object| object.is_export)
}

/// The old side's policies that are not applied, although a side with no assignments normally applies all of them.
fn dormant_policies<'a>(old: &'a Side, new: &Side, matching: &Matching<'a>) -> Vec<&'a PolicyObject> {
    if old.has_assignments() {
        Vec::new()
    } else if is_first_assignment(old, new) {
        // Such a tenant enforces nothing, so the first assignment of a definition is a change.
        old.objects.iter().collect()
    } else {
        // These built-ins are there only because an export from Azure includes them.
        matching.kept_built_ins.clone()
    }
}

fn policy_problems(side: &Side, engine: &Engine) -> Vec<Problem> {
    [engine.compiled.problems.clone(), problems::unknown_values(side)].concat()
}

/// The problems that matter where nothing is judged. One with no place is about evaluation.
fn located_warnings(side: &Side, engine: &Engine) -> Vec<Problem> {
    let located = policy_problems(side, engine).into_iter().filter(|problem| !problem.location.file.is_empty());
    located.map(problems::as_warning).collect()
}
