//! All the rules on one resource, in Azure's order: first those that change the request, then those that judge it.

use std::borrow::Cow;
use std::rc::Rc;

use bylaw_iam::BINDING_TYPE;
use bylaw_model::resource::{Lifecycle, Resource};
use bylaw_model::suppression::Suppression;
use bylaw_model::value::{Unknown, Value};
use bylaw_policy::{Details, Effect, Exemption, Existence, IdleReason, Rule, ScopeIndex};

use crate::evaluator::{Case, Evaluator};
use crate::request::edit::{self, Change, Plan};
use crate::request::reach::Place;
use crate::verdict::judge::{Judgement, judge, judge_with};
use crate::{EvalContext, SkipReason, Verdict};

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
    /// Another tool's suppression covers some of the rule's comparisons, and the finding is what is left.
    pub is_partly_suppressed: bool,
    /// For a failure that is unknown only because the resource's place is: the keys of the context that would tell.
    pub missing_scope: Vec<Rc<str>>,
}

/// A rule that reaches the resource, or may.
struct Assigned<'r> {
    rule: &'r Rule,
    effect: Option<Effect>,
    /// What leaves it open whether the rule reaches the resource, and with what effect.
    doubts: Vec<Rc<Unknown>>,
    exemption: Option<Rc<Exemption>>,
}

/// What some rules made of a resource, or of a view of it.
pub struct AssessedResource<'a> {
    pub rules: &'a [&'a Rule],
    pub resource: &'a Resource,
    /// The resource after `append` and `modify`, as the other rules saw it.
    pub request: Cow<'a, Resource>,
    /// A rule that does not apply has none.
    pub assessments: Vec<Assessment<'a>>,
}

/// `scopes` is the index of `rules`, or is empty.
pub fn assess<'a>(
    rules: &'a [&'a Rule],
    scopes: &ScopeIndex,
    resource: &'a Resource,
    context: &EvalContext<'_>,
) -> AssessedResource<'a> {
    let place = Place::of(resource, context.caller);
    let assigned = scopes.near(rules, place.assigned_id()).filter_map(|rule| assign(rule, &place, context).ok());
    let (editing, judging): (Vec<_>, Vec<_>) = assigned.partition(|it| it.effect.is_some_and(Effect::changes_request));

    let mut assessments: Vec<_> = editing.into_iter().filter_map(|it| it.assess(resource, context)).collect();
    let request = edit_request(&mut assessments, resource, context);
    assessments.extend(judging.into_iter().filter_map(|it| it.assess(&request, context)));
    AssessedResource { rules, resource, request, assessments }
}

impl AssessedResource<'_> {
    /// The case as a rule was put to it, or would have been.
    pub(crate) fn case<'a>(&'a self, rule: &'a Rule, context: &'a EvalContext<'a>) -> Case<'a> {
        let assigned = assign(rule, &Place::of(self.resource, context.caller), context);
        let effect = assigned.map_or(rule.effect.clone().ok(), |it| it.effect);
        let resource = if effect.is_some_and(Effect::changes_request) { self.resource } else { &self.request };
        Case { rule, resource, existence: existence(rule, effect), context }
    }

    /// What is left of a finding once the comparisons with these ids of other tools are left out. None if nothing is.
    pub fn judge_without(&self, ids: &[Rc<str>], rule: &Rule, context: &EvalContext<'_>) -> Option<Judgement> {
        let mut evaluator = Evaluator::new(self.case(rule, context));
        evaluator.suppressed_ids = ids;
        let mut judgement = judge_with(&evaluator)?;
        if let Some(unknown) = &self.resource.uncertainty.rewritten_by
            && judgement.verdict == Verdict::Pass
        {
            judgement.doubt(unknown.clone(), true);
        }
        if let Some(unknown) = &self.resource.uncertainty.doubt {
            judgement.doubt(unknown.clone(), true);
        }
        if judgement.verdict == Verdict::Pass { None } else { Some(judgement) }
    }

    /// Why a rule has no assessment.
    pub fn why_not(&self, rule: &Rule, context: &EvalContext<'_>) -> SkipReason {
        match assign(rule, &Place::of(self.resource, context.caller), context) {
            _ if !self.includes(rule) => SkipReason::OtherTypes,
            Err(why) => why,
            Ok(it) if existence(rule, it.effect).is_some() => SkipReason::ConditionNotMet,
            Ok(_) if rule.definition.reads_change && !self.resource.changes_existing() => SkipReason::ChangeNotPlanned,
            Ok(_) if &*self.resource.type_name == BINDING_TYPE => SkipReason::OtherBindings,
            Ok(_) => SkipReason::ExcludedByIdentity,
        }
    }

    pub fn includes(&self, rule: &Rule) -> bool {
        self.rules.iter().any(|own| own.id == rule.id)
    }
}

impl<'r> Assessment<'r> {
    pub fn not_applicable(rule: &'r Rule, why: SkipReason) -> Self {
        let (notes, unknowns, changes) = Default::default();
        let judgement = Judgement {
            verdict: Verdict::NotApplicable,
            notes,
            unknowns,
            inputs: Vec::new(),
            fails_when: None,
            error: None,
            presumed_absent: Vec::new(),
        };
        let (effect, remark) = (rule.effect.clone().ok(), Some(why.text().to_owned()));
        Self {
            rule,
            effect,
            judgement,
            changes,
            remark,
            exemption: None,
            suppression: None,
            is_partly_suppressed: false,
            missing_scope: Vec::new(),
        }
    }
}

fn existence(rule: &Rule, effect: Option<Effect>) -> Option<&Existence> {
    match &rule.definition.details {
        Details::Existence(existence) if effect.is_some_and(Effect::checks_existence) => Some(existence),
        _ => None,
    }
}

/// The error is why the rule does not reach the resource.
fn assign<'r>(rule: &'r Rule, place: &Place<'_>, context: &EvalContext<'_>) -> Result<Assigned<'r>, SkipReason> {
    if !place.class.admits(rule) {
        return Err(place.class.why_not_admitted());
    }
    let reached = place.is_assigned(rule);
    if reached == Ok(false) {
        return Err(SkipReason::OutOfScope);
    }
    let mut doubts: Vec<_> = reached.err().into_iter().collect();
    let overridden = rule.overrides.iter().find_map(|it| match place.meets(&it.selectors) {
        Ok(selected) => selected.then_some(Ok(it.effect)),
        Err(unknown) => Some(Err(unknown)),
    });
    let effect = overridden.unwrap_or_else(|| rule.effect.clone()).map_err(|unknown| doubts.push(unknown)).ok();
    match (place.resource.lifecycle == Lifecycle::Deleted, effect.map(Effect::judges_deletion)) {
        _ if effect == Some(Effect::Disabled) => return Err(SkipReason::Idle(IdleReason::Disabled)),
        (true, Some(false)) if !rule.definition.reads_change => {
            return Err(SkipReason::BeingDeleted);
        }
        (false, Some(true)) => return Err(SkipReason::NotBeingDeleted),
        _ => {}
    }
    let is_current =
        |it: &&Rc<Exemption>| it.expires.is_none_or(|end| context.caller.time().is_some_and(|now| now <= end));
    let mut exemptions = rule.exemptions_near(place.id.as_ref()).filter(is_current);
    let exemption =
        exemptions.find(|it| place.is_within(&it.reach).map_err(|unknown| doubts.push(unknown)) == Ok(true));
    Ok(Assigned { rule, effect, exemption: exemption.cloned(), doubts })
}

impl<'r> Assigned<'r> {
    fn assess(self, resource: &Resource, context: &EvalContext<'_>) -> Option<Assessment<'r>> {
        let Self { rule, mut effect, doubts, exemption } = self;
        let existence = existence(rule, effect);
        let mut judgement = judge(Case { rule, resource, existence, context })?;
        if effect == Some(Effect::Manual) && judgement.error.is_none() {
            judgement.doubt(Unknown::because("a manual policy is settled by an attestation in Azure").into(), false);
        }
        let is_failure = judgement.verdict == Verdict::Fail && resource.uncertainty.doubt.is_none();
        let missing_scope = if is_failure { context_keys(&doubts) } else { Vec::new() };
        if let Some(unknown) = &resource.uncertainty.rewritten_by
            && judgement.verdict == Verdict::Pass
        {
            judgement.doubt(unknown.clone(), true);
        }
        doubts.into_iter().for_each(|unknown| judgement.doubt(unknown, false));
        resource.uncertainty.doubt.iter().for_each(|unknown| judgement.doubt(unknown.clone(), true));
        if exemption.is_some() {
            judgement.exempt();
        }
        let remark =
            judgement.error.take().map(|error| format!("the rule could not be evaluated, which denies: {error}"));
        effect = if remark.is_some() { Some(Effect::Deny) } else { effect };
        Some(Assessment {
            rule,
            effect,
            judgement,
            changes: Vec::new(),
            remark,
            exemption,
            suppression: None,
            is_partly_suppressed: false,
            missing_scope,
        })
    }
}

/// The keys of the context that would settle all the doubts, or none if they would not.
fn context_keys(doubts: &[Rc<Unknown>]) -> Vec<Rc<str>> {
    let keys = doubts.iter().flat_map(Unknown::sources).map(|source| source.context_key.clone());
    keys.collect::<Option<_>>().unwrap_or_default()
}

/// Notes each rule's changes in its assessment, and returns the resource as the other rules will see it.
fn edit_request<'a>(
    assessments: &mut [Assessment<'_>],
    resource: &'a Resource,
    context: &EvalContext<'_>,
) -> Cow<'a, Resource> {
    let mut planned: Vec<(&mut Assessment<'_>, Plan)> = Vec::new();
    for assessment in assessments {
        let may_fire =
            matches!(assessment.judgement.verdict, Verdict::Fail | Verdict::Unknown) && assessment.remark.is_none();
        if let (Details::Edits(edits), true) = (&assessment.rule.definition.details, may_fire) {
            let plan = Evaluator::new(Case { rule: assessment.rule, resource, existence: None, context })
                .presuming_absence()
                .plan(edits);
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
    let rivals = all.iter().filter(|(other, _)| other.rule.id != own.rule.id && acts(own) && acts(other));
    rivals.filter(|(_, other)| plan.conflict_effect != Effect::Deny || other.conflict_effect == Effect::Deny).find_map(
        |(other, other_plan)| {
            let change =
                plan.changes.iter().find(|it| other_plan.changes.iter().any(|theirs| it.contradicts(theirs)))?;
            let rival = &other.rule.definition.header.name;
            Some((plan.conflict_effect, format!("`{rival}` sets {} to another value", change.field.text)))
        },
    )
}
