//! Finds the changes that may widen access although no question about access shows it.
//!
//! A question names things as they are printed, so it cannot tell one unknown from another or one document's role from
//! its namesake. Nor can it see a limit go whose grants are outside the inputs.

use std::rc::Rc;

use bylaw_model::value::Value;

use super::compared::{ComparedBinding, ComparedVersion};
use super::gain::{Gains, Probe, Widening};
use super::guard::Guard;
use super::signature::Term;
use crate::binding::SECRET_NAME;
use crate::{Decision, Effect, Privilege, Query, Response, name_of};

pub fn list(later: &ComparedVersion<'_>, earlier: &ComparedVersion<'_>, context: &Value, gains: &mut Gains) {
    let versions = Versions { later, earlier, context };
    for entry in later.entries.iter().filter(|entry| !earlier.has_same(entry)) {
        if entry.signature.grants() {
            versions.changed_grant(entry, gains);
        } else if entry.signature.is_ceiling() {
            versions.changed_ceiling(entry, gains);
        }
    }
    for entry in earlier.entries.iter().filter(|entry| !later.has_same(entry)) {
        if entry.binding.effect == Effect::Deny {
            versions.changed_deny(entry, gains);
        } else if entry.signature.may_deny {
            versions.changed_policy(entry, gains);
        }
        if entry.signature.is_ceiling() {
            versions.removed_ceiling(entry, gains);
        }
    }
}

struct Versions<'a> {
    later: &'a ComparedVersion<'a>,
    earlier: &'a ComparedVersion<'a>,
    context: &'a Value,
}

impl Versions<'_> {
    fn changed_grant(&self, entry: &ComparedBinding<'_>, gains: &mut Gains) {
        let Some(need) = why_probes_may_miss(entry) else { return };
        for probe in uncovered(entry, &entry.signature.guard, self.earlier) {
            if gains.has(&probe) {
                continue;
            }
            let without = self.ask(self.earlier, &probe);
            let had_it = without.decision == Decision::Allow
                && self.earlier.cited(&without).any(|cited| is_about_the_same(cited, entry));
            if !had_it && !self.is_denied(&probe, entry) {
                gains.add(&probe, possible_widening(need).by_added(entry));
            }
        }
    }

    fn changed_deny(&self, entry: &ComparedBinding<'_>, gains: &mut Gains) {
        for probe in uncovered(entry, &self.earlier.guard_in(self.later, entry), self.later) {
            let Privilege::Action(action) = &probe.privilege else { continue };
            let denied = Term::action(action);
            let overlaps = |gained: Term| gained.covers(&denied) || denied.covers(&gained);
            // Where all is known of a deny, the questions have found what it kept from the allows in the inputs.
            let is_listed = why_probes_may_miss(entry).is_none()
                && gains.actions_once_decided_by(entry.position).any(|it| overlaps(Term::action(it)));
            if !is_listed && !gains.has(&probe) && !self.is_denied(&probe, entry) {
                let need = "a deny differs between the versions, and something outside these inputs may allow this";
                gains.add(&probe, possible_widening(need).by_removed_deny(entry));
            }
        }
    }

    /// Records a possible gain from a policy that is not known, or that is attached by name and contains a deny.
    fn changed_policy(&self, entry: &ComparedBinding<'_>, gains: &mut Gains) {
        let own = entry.signature;
        let mut same = self.later.about(&own.principal.name);
        same.retain(|other| (&other.signature.target, &other.signature.actions) == (&own.target, &own.actions));
        // A policy that is not known and was changed has been listed as a grant.
        let is_listed = own.role.is_none()
            && entry.binding.actions.iter().all(|action| gains.has(&probe(entry, Privilege::Action(name_of(action)))));
        if is_listed || entry.is_covered(None, &self.earlier.guard_in(self.later, entry), &same) {
            return;
        }
        let need = match &own.role {
            Some(policy) => format!("`{}` may deny this, and is not attached alike in both versions", policy.name),
            None => format!(
                "a policy of `{}` is not known, may deny this, and differs between the versions",
                entry.binding.owner
            ),
        };
        gains.add(&probe_for_anything(entry), possible_widening(&need).by_removed_limit(entry));
    }

    fn changed_ceiling(&self, entry: &ComparedBinding<'_>, gains: &mut Gains) {
        if ceilings_beside(entry, self.earlier).is_empty() {
            return;
        }
        for probe in uncovered(entry, &entry.signature.guard, self.earlier) {
            if !gains.has(&probe) {
                gains.add(&probe, possible_widening(CEILING_NEED).by_added(entry));
            }
        }
    }

    fn removed_ceiling(&self, entry: &ComparedBinding<'_>, gains: &mut Gains) {
        let remains = self.earlier.guard_in(self.later, entry).implies_any(&ceilings_beside(entry, self.later));
        if !remains && !gains.has_principal(&entry.signature.principal.name) {
            let widening = possible_widening(CEILING_NEED).by_removed_limit(entry);
            gains.add(&probe_for_anything(entry), widening);
        }
    }

    fn ask(&self, side: &ComparedVersion<'_>, Probe { principal, target, privilege }: &Probe) -> Response {
        let query = Query { principal, privilege, resource: target, context: self.context };
        side.authorizer.map_or_else(Response::nothing_grants, |authorizer| authorizer.decide(&query))
    }

    /// Whether the later version certainly denies all that an entry is about.
    fn is_denied(&self, probe: &Probe, entry: &ComparedBinding<'_>) -> bool {
        let answer = self.ask(self.later, probe);
        // What is not printed of a deny may keep it from reaching all that lies under the target.
        let reaches_as_far = |deny: &ComparedBinding<'_>| deny.signature.details == entry.signature.details;
        answer.decision == Decision::ExplicitDeny
            && self.later.cited(&answer).any(|deny| is_about_the_same(deny, entry) && reaches_as_far(deny))
    }
}

const CEILING_NEED: &str = "a boundary or an organization's policy differs between the versions, and something outside these inputs may allow this";

/// Why questions may miss a change to a binding, if they may.
fn why_probes_may_miss(entry: &ComparedBinding<'_>) -> Option<&'static str> {
    let signature = entry.signature;
    if entry.place.is_some() {
        Some("several documents use one of these names, and this document's grant differs between the versions")
    } else if signature.terms().any(|term| &*term.name == SECRET_NAME) {
        Some("a secret value in it has changed")
    } else if signature.terms().any(|term| !term.is_certain()) {
        Some("a value in it is not known, and what that is made from differs between the versions")
    } else if !signature.guard.is_always() {
        Some("the condition under which it is deployed differs between the versions")
    } else {
        None
    }
}

/// Whether a binding that an answer cites means the same by the names in the question as an entry does.
fn is_about_the_same(cited: &ComparedBinding<'_>, entry: &ComparedBinding<'_>) -> bool {
    let agree = |own: &Term, theirs: &Term| own == theirs || (own.source.is_none() && theirs.source.is_none());
    let (own, theirs) = (entry.signature, cited.signature);
    let lies_inside =
        theirs.target.source.is_none() && own.target.name != theirs.target.name && !entry.binding.target.is_secret();
    // A policy variable is printed alike where it is plain text.
    let is_read_alike = theirs.role.is_some() || own.target.name != theirs.target.name || own.details == theirs.details;
    (entry.place.is_none() || entry.place == cited.place)
        && is_read_alike
        && agree(&own.principal, &theirs.principal)
        && (agree(&own.target, &theirs.target) || lies_inside)
        && own.role.iter().chain(&own.actions).all(|term| term.source.is_none())
}

/// A probe for each action of an entry, or for its role, that the other version has no such binding for.
fn uncovered(entry: &ComparedBinding<'_>, guard: &Guard, other: &ComparedVersion<'_>) -> Vec<Probe> {
    let ComparedBinding { binding, signature, .. } = entry;
    let others = other.about(&signature.principal.name);
    let mut privileges = Vec::new();
    for (action, term) in binding.actions.iter().zip(&signature.actions) {
        if !entry.is_covered(Some(term), guard, &others) {
            privileges.push(Privilege::Action(name_of(action)));
        }
    }
    if let Some(role) = &signature.role
        && (!privileges.is_empty() || !entry.is_covered(None, guard, &others))
    {
        privileges = vec![Privilege::Role(role.name.clone())];
    }
    privileges.into_iter().map(|privilege| probe(entry, privilege)).collect()
}

fn probe(entry: &ComparedBinding<'_>, privilege: Privilege) -> Probe {
    Probe { principal: entry.signature.principal.name.clone(), target: entry.signature.target.name.clone(), privilege }
}

/// When a version has any ceiling of the same kind on the same principal.
fn ceilings_beside<'a>(entry: &ComparedBinding<'_>, side: &'a ComparedVersion<'_>) -> Vec<&'a Guard> {
    let mut others = side.about(&entry.signature.principal.name);
    others.retain(|other| {
        let is_same_place = entry.place.is_none() || other.place.is_none() || other.place == entry.place;
        other.signature.is_ceiling() && other.signature.layer == entry.signature.layer && is_same_place
    });
    others.into_iter().map(|other| &*other.signature.guard).collect()
}

fn probe_for_anything(entry: &ComparedBinding<'_>) -> Probe {
    let all: Rc<str> = "*".into();
    Probe { principal: entry.signature.principal.name.clone(), target: all.clone(), privilege: Privilege::Action(all) }
}

/// A widening that no probe shows. It cites nothing, until one of the methods below says what.
fn possible_widening(need: &str) -> Widening {
    let unknown = Response { decision: Decision::Unknown, by: Vec::new(), needs: vec![need.to_owned()] };
    Widening { without: unknown.clone(), with: unknown, lifted: None }
}

impl Widening {
    fn by_added(mut self, later: &ComparedBinding<'_>) -> Self {
        self.with.by.push(later.position);
        self
    }

    fn by_removed_deny(mut self, earlier: &ComparedBinding<'_>) -> Self {
        self.without.by.push(earlier.position);
        self
    }

    fn by_removed_limit(mut self, earlier: &ComparedBinding<'_>) -> Self {
        self.lifted = Some(earlier.position);
        self
    }
}
