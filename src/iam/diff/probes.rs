//! The same questions, put to both versions.
//!
//! Bindings only suggest what to ask. Both versions are then asked, so a grant that a broader one covers is no gain.

use std::collections::BTreeSet;
use std::rc::Rc;

use bylaw_model::maps::HashMap;
use bylaw_model::value::Value;

use super::gain::{Gains, Probe, Widening};
use super::side::Side;
use crate::{Authorizer, Binding, Decision, Effect, Privilege, Query, Response, name_of};

pub fn ask(later: &Side<'_>, earlier: &Side<'_>, context: &Value, gains: &mut Gains) {
    let Some(authorizer) = later.authorizer else { return };
    let versions = Versions { authorizer, later, earlier, context };
    let mut roles = HashMap::default();
    for probe in versions.probes() {
        let widened = versions.widened(&probe);
        if let Privilege::Role(role) = &probe.privilege
            && let (Some(actions), redefined) = roles.entry(role.clone()).or_insert_with(|| versions.role(role))
            && (widened.is_some() || *redefined)
        {
            for action in actions.iter() {
                let of_action = Probe { privilege: Privilege::Action(action.clone()), ..probe.clone() };
                if let Some(widening) = versions.widened(&of_action) {
                    gains.add_of_role(&probe, role, action, widening);
                }
            }
        } else if let Some(widening) = widened {
            gains.add(&probe, widening);
        }
    }
}

struct Versions<'a> {
    /// That of the later version.
    authorizer: &'a dyn Authorizer,
    later: &'a Side<'a>,
    earlier: &'a Side<'a>,
    context: &'a Value,
}

fn names<'a>(lists: impl IntoIterator<Item = &'a [Value]>) -> Vec<Rc<str>> {
    lists.into_iter().flatten().map(name_of).collect()
}

impl Versions<'_> {
    fn probes(&self) -> BTreeSet<Probe> {
        let (mut allows, mut changed_allows) = (Vec::new(), Vec::new());
        let mut probes = BTreeSet::new();
        let mut by_target: HashMap<Rc<str>, Vec<&Binding>> = HashMap::default();
        for entry in self.later.entries.iter().filter(|entry| entry.binding.effect == Effect::Allow) {
            let allow = entry.binding;
            probes.extend(probes_of(allow, name_of(&allow.target)));
            by_target.entry(name_of(&allow.target)).or_default().push(allow);
            allows.push(allow);
            if !self.earlier.has_same(entry) {
                changed_allows.push(allow);
            }
        }
        if self.earlier.authorizer.is_none() {
            return probes;
        }
        // A limit is a binding that takes something away: one with exceptions, or a deny that changed.
        for (side, other) in [(self.later, self.earlier), (self.earlier, self.later)] {
            for entry in &side.entries {
                let (limit, is_changed) = (entry.binding, !other.has_same(entry));
                if entry.signature.has_exceptions() || (limit.effect == Effect::Deny && is_changed) {
                    for allow in if is_changed { &allows } else { &changed_allows } {
                        self.cross(allow, limit, &mut probes);
                    }
                }
            }
        }
        // A resource that has moved inherits from its new ancestors.
        let earlier: HashMap<_, _> =
            self.earlier.authorizer.iter().flat_map(|authorizer| authorizer.ancestries()).collect();
        for (resource, ancestors) in self.authorizer.ancestries() {
            if earlier.get(&resource).is_some_and(|earlier| *earlier != ancestors) {
                let inherited = ancestors.iter().filter_map(|ancestor| by_target.get(ancestor)).flatten();
                probes.extend(inherited.flat_map(|allow| probes_of(allow, resource.clone())));
            }
        }
        probes
    }

    /// Where a limit meets an allow, the narrower principal, action and target may each come from either.
    fn cross(&self, allow: &Binding, limit: &Binding, probes: &mut BTreeSet<Probe>) {
        let one = std::slice::from_ref;
        let mut actions = names([&*limit.actions, &limit.except_actions]);
        // A role holds no pattern, so against one its own actions are asked about.
        if !allow.role.is_nothing() && actions.iter().any(|action| action.contains('*')) {
            actions.extend(self.authorizer.role_actions(&name_of(&allow.role)).unwrap_or_default().0);
        }
        actions.extend(allow.actions.iter().map(name_of));
        let targets = names([one(&allow.target), one(&limit.target), &limit.except_targets]);
        for principal in names([one(&allow.principal), one(&limit.principal), &limit.except_principals]) {
            for target in &targets {
                for action in &actions {
                    let privilege = Privilege::Action(action.clone());
                    probes.insert(Probe { principal: principal.clone(), target: target.clone(), privilege });
                }
            }
        }
    }

    /// The actions to ask about for a role, and whether the versions define it differently.
    fn role(&self, role: &str) -> (Option<Vec<Rc<str>>>, bool) {
        let (own, theirs) =
            (self.authorizer.role_actions(role), self.earlier.authorizer.and_then(|it| it.role_actions(role)));
        let redefined = own != theirs;
        let once_excepted = theirs.map(|(_, exceptions)| exceptions).unwrap_or_default();
        (own.map(|(actions, _)| [actions, once_excepted].concat()), redefined)
    }

    /// The two answers, if the later one gives or may give more.
    ///
    /// A pattern with exceptions is never granted whole, so a member of it that no document names is tried as well.
    fn widened(&self, Probe { principal, target: resource, privilege }: &Probe) -> Option<Widening> {
        let (any_action, any_target) = self.authorizer.cloud().shapes();
        let some_member = |pattern: &str, whole: &str| {
            pattern.contains('*').then(|| if pattern == "*" { whole } else { pattern }.replace('*', "\u{2026}"))
        };
        let action = if let Privilege::Action(action) = privilege { some_member(action, any_action) } else { None };
        let (action, target) =
            (action.map(|action| Privilege::Action(action.into())), some_member(resource, any_target));
        let resources = || [&**resource].into_iter().chain(target.as_deref());
        let mut pairs =
            [privilege].into_iter().chain(&action).flat_map(|privilege| resources().map(move |it| (privilege, it)));
        pairs.find_map(|(privilege, resource)| {
            self.compare(&Query { principal, privilege, resource, context: self.context })
        })
    }

    /// A name may stand for several things. Each is set against its counterpart, or one would hide another's gain.
    fn compare(&self, query: &Query<'_>) -> Option<Widening> {
        let gives = |(_, answer): &(u64, Response)| answer.decision > Decision::ExplicitDeny;
        let mut own = Some(self.authorizer.decide_each(query)).filter(|answers| answers.iter().any(gives))?;
        let mut theirs = self.earlier.authorizer.map(|authorizer| authorizer.decide_each(query)).unwrap_or_default();
        if let ([(mark, _)], [(earlier, _)]) = (own.as_slice(), theirs.as_mut_slice()) {
            *earlier = *mark;
        }
        // Those with one mark are paired from the most permissive down, and then by their documents.
        let mut counterparts = HashMap::<u64, Vec<Response>>::default();
        for (side, answers) in [(self.later, &mut own), (self.earlier, &mut theirs)] {
            answers
                .sort_by_cached_key(|(_, answer)| (answer.decision, side.cited(answer).map(|entry| entry.place).min()));
        }
        for (mark, answer) in theirs {
            counterparts.entry(mark).or_default().push(answer);
        }
        own.into_iter().rev().filter(gives).find_map(|(mark, with)| {
            let without = counterparts.get_mut(&mark).and_then(Vec::pop).unwrap_or_else(Response::nothing_grants);
            let is_wider =
                self.is_wider(query.privilege, &without, &with) && !self.differ_by_chance(query, &without, &with);
            is_wider.then_some(Widening { without, with, lifted: None })
        })
    }

    /// Which of several unknowns of one name a question is taken to mean depends on their order in the documents.
    fn differ_by_chance(&self, query: &Query<'_>, without: &Response, with: &Response) -> bool {
        let (Privilege::Action(privilege) | Privilege::Role(privilege)) = query.privilege;
        [query.principal, privilege, query.resource].iter().any(|name| self.later.is_unclear(name))
            && self.later.cited(with).all(|entry| self.earlier.has_same(entry))
            && self.earlier.cited(without).all(|entry| self.later.has_same(entry))
    }

    fn is_wider(&self, privilege: &Privilege, without: &Response, with: &Response) -> bool {
        match (without.decision, with.decision) {
            (Decision::Allow, _) => false,
            (Decision::ImplicitDeny | Decision::ExplicitDeny, _) | (_, Decision::Allow) => true,
            // Both are open. Then each allow must have been there before, and each deny must still be there.
            _ => {
                let (later, earlier) =
                    (Vec::from_iter(self.later.cited(with)), Vec::from_iter(self.earlier.cited(without)));
                let mut allows = later.iter().filter(|entry| entry.signature.grants());
                let mut denies = earlier.iter().filter(|entry| entry.binding.effect == Effect::Deny);
                allows.any(|allow| !allow.is_covered_for(privilege, &earlier))
                    || denies.any(|deny| !deny.is_covered_for(privilege, &later))
            }
        }
    }
}

fn probes_of(allow: &Binding, target: Rc<str>) -> Vec<Probe> {
    let privileges = match allow.role.is_nothing() {
        true => allow.actions.iter().map(name_of).map(Privilege::Action).collect(),
        false => vec![Privilege::Role(name_of(&allow.role))],
    };
    let principal = name_of(&allow.principal);
    privileges
        .into_iter()
        .map(|privilege| Probe { principal: principal.clone(), target: target.clone(), privilege })
        .collect()
}
