//! Fixing documents: edit every file, judge them all again, take back what did not work, and repeat until all holds.

use std::rc::Rc;

use bylaw_engine::run::{Progress, Run};
use bylaw_engine::{Engine, Options, Refusal, Selection, Source};
use bylaw_eval::{AssessedResource, Assessment, EvalContext, Verdict};
use bylaw_formats::{FormatState, TagTable};
use bylaw_model::ids::hash_of;
use bylaw_model::maps::HashMap;
use bylaw_model::value::Value;
use bylaw_policy::RuleId;
use bylaw_syntax::Files;

use super::UNUSUAL;
use super::files::{Subject, Target, Task, Verdicts};
use super::report::{FixOutcome, FixReport};

/// How often the edited documents are judged. In the first half, a fix may call for another.
const PASSES: usize = 8;

pub fn fix(
    engine: &Engine,
    sources: Vec<Source>,
    options: Options,
    selection: &Selection,
    progress: Progress<'_>,
) -> Result<FixReport, Refusal> {
    selection.listed_rules(&engine.0)?;
    let options = options.repeatable();
    let state = FormatState::default().with(TagTable::new(options().tag_table));
    let mut run = Run::start(&engine.0, sources.clone(), options(), None, progress)?;
    let (mut subjects, _) = survey(&mut run, selection);
    let refusal = selection.why_no_resource(&run);
    let report = run.finish(Vec::new());
    if let Some(refusal) = refusal.filter(|_| report.summary.errors == 0) {
        return Err(refusal);
    }

    // Edits move lines, so from here on `Subject::is_selected` says which resources were chosen by their place.
    let selection = &Selection { line: None, column: None, ..selection.clone() };
    let mut targets = Target::all(&subjects, &sources, &report.files);
    for pass in 1..=PASSES {
        let mut edited = sources.clone();
        for target in &mut targets {
            target.edit(&mut subjects, &state, &mut edited);
        }
        if !subjects.iter().any(Subject::is_active) {
            break;
        }
        let (mut after, places) = survey(&mut Run::start(&engine.0, edited, options(), None, &|_, _| ())?, selection);
        let mut is_settled = true;
        for target in &targets {
            for index in &target.subjects {
                let Some(subject) = subjects.get_mut(*index) else { continue };
                let now = places.get(&subject.key).and_then(|index| after.get_mut(*index));
                is_settled &= review(subject, now, target, pass <= PASSES / 2);
            }
        }
        if is_settled {
            break;
        }
        if pass == PASSES {
            subjects.iter_mut().for_each(|subject| subject.leave("the fixes keep undoing each other"));
            targets.clear();
        }
    }

    let (mut fixed, mut left) = (Vec::new(), Vec::new());
    for Subject { resource, tasks, .. } in subjects {
        let followed: Vec<RuleId> = tasks.iter().filter(|task| task.follows).map(|task| task.rule).collect();
        for Task { rule, policy, changes, left: reason, follows, .. } in tasks {
            if !follows && followed.contains(&rule) {
                continue;
            }
            let (list, changes) = if reason.is_some() { (&mut left, Vec::new()) } else { (&mut fixed, changes) };
            let location = report.files.locate(resource.span);
            list.push(FixOutcome { policy, resource: (&resource).into(), location, changes, reason });
        }
    }
    let files = targets.iter().filter_map(Target::result).collect();
    Ok(FixReport { files, fixed, left, problems: report.problems, summary: report.summary })
}

/// Compares a resource with what it has become. Returns whether its fixes stand as they are.
fn review(subject: &mut Subject, now: Option<&mut Subject>, target: &Target<'_>, may_follow_up: bool) -> bool {
    let Some(now) = now.filter(|now| !subject.is_active() || target.reads_as_drafted(subject, now)) else {
        let was_active = subject.is_active();
        subject.leave(UNUSUAL);
        return !was_active;
    };
    let mut is_settled = true;
    for task in subject.tasks.iter_mut().filter(|task| task.left.is_none()) {
        task.left = match now.open.iter().find(|(rule, _)| *rule == task.rule) {
            Some((_, Verdict::Fail)) => Some("the policy would still fail after its changes".into()),
            Some(_) => Some("the verdict would be unknown after the changes".into()),
            None => continue,
        };
        is_settled = false;
    }
    if !is_settled {
        // What called for these may just have been taken back. If not, they come up again.
        subject.tasks.retain(|task| !task.follows || task.left.is_some());
    } else if may_follow_up && subject.is_selected {
        for task in std::mem::take(&mut now.tasks) {
            let was_tried = subject.tasks.iter().any(|known| known.rule == task.rule && !known.changes.is_empty());
            if task.left.is_none() && !was_tried {
                subject.tasks.push(Task { follows: true, ..task });
                is_settled = false;
            }
        }
    }
    is_settled
}

/// Judges a run. Returns each resource with its fixes, and the position of each by its key.
fn survey(run: &mut Run<'_>, selection: &Selection) -> (Vec<Subject>, HashMap<u64, usize>) {
    let (mut subjects, mut positions, mut namesakes) =
        (Vec::new(), HashMap::default(), HashMap::<u64, usize>::default());
    run.judge(&mut |judged, eval_context, files| {
        let resource = judged.written.resource.clone();
        let (mut tasks, mut open) = (Vec::new(), Verdicts::new());
        let is_selected = judged.forms().any(|round| selection.has_resource(round.resource, files));
        for (view, mut round) in judged.into_forms().enumerate() {
            let is_round_selected = selection.has_resource(round.resource, files);
            for mut assessment in std::mem::take(&mut round.assessments) {
                let verdict = assessment.judgement.verdict;
                if matches!(verdict, Verdict::Fail | Verdict::Unknown) {
                    open.push((assessment.rule.id, verdict));
                }
                if verdict != Verdict::Pass && is_round_selected && selection.has_rule(assessment.rule) {
                    tasks.extend(task(&mut assessment, &round, view > 0, eval_context));
                }
            }
        }
        let file: Option<Rc<str>> = files.get(resource.span.file).map(|file| file.name.clone());
        let name = hash_of((file, &resource.origin.parent, &resource.type_name, &resource.origin.label));
        let earlier = namesakes.entry(name).or_insert(0);
        *earlier += 1;
        let key = hash_of((name, *earlier));
        positions.insert(key, subjects.len());
        subjects.push(Subject { key, resource, is_selected, tasks, open, draft: Value::ABSENT });
    });
    for task in subjects.iter_mut().flat_map(|subject| &mut subject.tasks) {
        task.left = task.left.take().or_else(|| why_unwritable(task, &run.documents.files).map(String::from));
    }
    (subjects, positions)
}

/// None if the rule has no fix, or nothing to fix.
fn task(
    assessment: &mut Assessment<'_>,
    round: &AssessedResource<'_>,
    is_view: bool,
    eval_context: &EvalContext<'_>,
) -> Option<Task> {
    let rule = assessment.rule;
    let mut changes = std::mem::take(&mut assessment.changes);
    let edits = !changes.is_empty() || rule.effect.as_ref().is_ok_and(|effect| effect.changes_request());
    if !edits && rule.definition.fix_operations.is_empty() {
        return None;
    }
    let mut inputs = Vec::new();
    let left = match assessment.judgement.verdict {
        Verdict::Exempt if assessment.suppression.is_some() => Some("the finding is suppressed".into()),
        Verdict::Exempt if assessment.judgement.notes.is_empty() => return None,
        Verdict::Exempt => Some("the resource is exempt".into()),
        Verdict::Unknown => {
            let cause = assessment.judgement.unknowns.first().map(|unknown| format!(": {}", unknown.cause));
            Some(format!("the verdict is unknown{}", cause.unwrap_or_default()))
        }
        _ if assessment.is_partly_suppressed => Some("a part of the finding is suppressed".into()),
        _ if is_view => {
            Some(format!("the policy is about the `{}` that this resource implies", round.resource.type_name))
        }
        _ if edits && changes.is_empty() && assessment.remark.is_some() => assessment.remark.clone(),
        _ => {
            inputs = if edits { round.effect_inputs(rule, eval_context) } else { round.fix_inputs(rule, eval_context) };
            let planned = if edits { Ok(()) } else { round.fix_changes(rule, eval_context).map(|own| changes = own) };
            planned.err().map(|why| format!("its change could not be evaluated: {why}"))
        }
    };
    let policy = rule.definition.header.name.clone();
    Some(Task { rule: rule.id, policy, changes, inputs, left, follows: false })
}

fn why_unwritable(Task { changes, inputs, .. }: &Task, files: &Files) -> Option<&'static str> {
    let is_secret = |value: &Value| value.holds_secret() || files.mask_hidden(&value.sketch()).is_some();
    if changes.iter().map(|change| &change.value).chain(inputs).any(is_secret) {
        Some("the new value would be copied from a secret")
    } else if changes.iter().any(|change| !change.is_known()) {
        Some("the new value, or whether to set it, is not known before deployment")
    } else {
        changes.is_empty().then_some("none of the policy's operations applies to this resource")
    }
}
