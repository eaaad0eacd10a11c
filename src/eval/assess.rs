//! All the rules on one resource, in Azure's order: first those that change the request, then those that judge it.

use std::borrow::Cow;
use std::rc::Rc;

use super::edit::{self, Change, Plan};
use super::evaluator::{Case, Evaluator};
use super::judge::{Judgement, judge};
use super::reach::Place;
use super::{Surroundings, Verdict};
use crate::formats::{Fate, Resource, Suppression};
use crate::policy::{Details, Effect, Exemption, Rule};
use crate::value::{Unknown, Value};

pub struct Assessment<'r> {
    pub rule: &'r Rule,
    /// None where it is not known.
    pub effect: Option<Effect>,
    pub judgement: Judgement,
    pub changes: Vec<Change>,
    /// Why the effect is not the rule's own.
    pub remark: Option<String>,
    pub exemption: Option<Rc<Exemption>>,
    pub suppression: Option<Suppression>,
}

/// A rule that reaches the resource, or may.
struct Assigned<'r> {
    rule: &'r Rule,
    effect: Option<Effect>,
    /// What leaves it open whether the rule reaches the resource, and with what effect.
    doubts: Vec<Rc<Unknown>>,
    exemption: Option<Rc<Exemption>>,
}

pub fn assess<'r>(rules: &[&'r Rule], resource: &Resource, surroundings: &Surroundings<'_>) -> Vec<Assessment<'r>> {
    let place = Place::of(resource, surroundings.context);
    let assigned = rules.iter().filter_map(|rule| assign(rule, &place, surroundings));
    let (editing, judging): (Vec<_>, Vec<_>) = assigned.partition(|it| it.effect.is_some_and(Effect::changes_request));

    let mut assessments: Vec<_> = editing.into_iter().filter_map(|it| it.assess(resource, surroundings)).collect();
    let request = edit_request(&mut assessments, resource, surroundings);
    assessments.extend(judging.into_iter().filter_map(|it| it.assess(&request, surroundings)));
    assessments
}

fn assign<'r>(rule: &'r Rule, place: &Place<'_>, surroundings: &Surroundings<'_>) -> Option<Assigned<'r>> {
    let reached = if place.standing.admits(rule) { place.is_assigned(rule) } else { Ok(false) };
    if reached == Ok(false) {
        return None;
    }
    let mut doubts: Vec<_> = reached.err().into_iter().collect();
    let overridden = rule.overrides.iter().find_map(|it| match place.meets(&it.selectors) {
        Ok(selected) => selected.then_some(Ok(it.effect)),
        Err(unknown) => Some(Err(unknown)),
    });
    let effect = overridden.unwrap_or_else(|| rule.effect.clone()).map_err(|unknown| doubts.push(unknown)).ok();
    let is_seen = match place.resource.fate {
        Fate::Deleted => effect.is_none_or(Effect::judges_deletion) || rule.definition.reads_change,
        _ => !effect.is_some_and(Effect::judges_deletion),
    };
    if !is_seen || effect == Some(Effect::Disabled) {
        return None;
    }
    let is_current =
        |it: &&Rc<Exemption>| it.expires.is_none_or(|end| surroundings.context.time().is_some_and(|now| now <= end));
    let mut exemptions = rule.placement.exemptions.iter().filter(is_current);
    let exemption =
        exemptions.find(|it| place.is_within(&it.reach).map_err(|unknown| doubts.push(unknown)) == Ok(true));
    Some(Assigned { rule, effect, exemption: exemption.cloned(), doubts })
}

impl<'r> Assigned<'r> {
    fn assess(self, resource: &Resource, surroundings: &Surroundings<'_>) -> Option<Assessment<'r>> {
        let Self { rule, mut effect, doubts, exemption } = self;
        let existence = match &rule.definition.details {
            Details::Existence(existence) if effect.is_some_and(Effect::checks_existence) => Some(&**existence),
            _ => None,
        };
        let mut judgement = judge(Case { rule, resource, existence, surroundings })?;
        if effect == Some(Effect::Manual) && judgement.error.is_none() {
            judgement.doubt(Unknown::because("a manual policy is settled by an attestation in Azure").into(), false);
        }
        doubts.into_iter().for_each(|unknown| judgement.doubt(unknown, false));
        resource.doubt.iter().for_each(|unknown| judgement.doubt(unknown.clone(), true));
        if exemption.is_some() {
            judgement.exempt();
        }
        let remark =
            judgement.error.take().map(|error| format!("the rule could not be evaluated, which denies: {error}"));
        effect = if remark.is_some() { Some(Effect::Deny) } else { effect };
        Some(Assessment { rule, effect, judgement, changes: Vec::new(), remark, exemption, suppression: None })
    }
}

/// Notes each rule's changes in its assessment, and returns the resource as the other rules will see it.
fn edit_request<'a>(
    assessments: &mut [Assessment<'_>],
    resource: &'a Resource,
    surroundings: &Surroundings<'_>,
) -> Cow<'a, Resource> {
    let mut planned: Vec<(&mut Assessment<'_>, Plan)> = Vec::new();
    for assessment in assessments {
        let may_fire =
            matches!(assessment.judgement.verdict, Verdict::Fail | Verdict::Unknown) && assessment.remark.is_none();
        if let (Details::Edits(edits), true) = (&assessment.rule.definition.details, may_fire) {
            let plan =
                Evaluator::new(Case { rule: assessment.rule, resource, existence: None, surroundings }).plan(edits);
            planned.push((assessment, plan));
        }
    }
    let rivalries: Vec<_> = planned.iter().map(|(own, plan)| rivalry(own, plan, &planned)).collect();

    let mut request = Cow::Borrowed(resource);
    for ((assessment, plan), rivalry) in planned.into_iter().zip(rivalries) {
        match plan.conflict.or(rivalry).filter(|_| !resource.is_live) {
            Some((Effect::Deny, why)) => {
                (assessment.effect, assessment.remark) = (Some(Effect::Deny), Some(format!("{why}, which denies")));
            }
            Some((_, why)) => assessment.remark = Some(format!("{why}, so nothing is changed")),
            None => {
                let unknown = assessment.judgement.unknowns.first();
                let fires: Value =
                    unknown.map_or(true.into(), |unknown| Unknown::because(unknown.cause.clone()).into());
                for change in plan.changes.iter().filter(|_| assessment.rule.is_enforced() && !resource.is_live) {
                    request = Cow::Owned(edit::apply(request.into_owned(), change, &fires));
                }
                assessment.changes = plan.changes;
                let may_deny = plan.conflict_effect == Effect::Deny && !resource.is_live;
                if let Some(unknown) = plan.doubt.filter(|_| may_deny && assessment.judgement.verdict == Verdict::Fail)
                {
                    assessment.judgement.doubt(unknown, false);
                    assessment.effect = Some(Effect::Deny);
                    assessment.remark = Some("the field may already have another value, which denies".into());
                }
            }
        }
    }
    request
}

/// Of two rules that set one field differently, one whose conflict effect is `deny` wins, and two such deny the request.
fn rivalry(own: &Assessment<'_>, plan: &Plan, all: &[(&mut Assessment<'_>, Plan)]) -> Option<(Effect, String)> {
    let acts = |it: &Assessment<'_>| it.judgement.verdict == Verdict::Fail && it.rule.is_enforced();
    let rivals = all.iter().filter(|(other, _)| !std::ptr::eq(other.rule, own.rule) && acts(own) && acts(other));
    rivals.filter(|(_, other)| plan.conflict_effect != Effect::Deny || other.conflict_effect == Effect::Deny).find_map(
        |(other, other_plan)| {
            let change =
                plan.changes.iter().find(|it| other_plan.changes.iter().any(|theirs| it.contradicts(theirs)))?;
            let rival = &other.rule.definition.about.name;
            Some((plan.conflict_effect, format!("`{rival}` sets {} to another value", change.field.text)))
        },
    )
}
