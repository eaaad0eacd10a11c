//! Finds gains by asking both versions the same questions about access, called *probes*.
//!
//! Bindings only suggest what to ask. Both versions are then asked, so a grant that a broader one covers is no gain.

use std::collections::BTreeSet;
use std::rc::Rc;

use bylaw_model::maps::HashMap;
use bylaw_model::value::Value;

use super::compared::ComparedVersion;
use super::gain::{Gains, Probe, Widening};
use crate::{Ancestry, Authorizer, Binding, Decision, Effect, KeyedResponse, Privilege, Query, Response, name_of};

pub fn ask(later: &ComparedVersion<'_>, earlier: &ComparedVersion<'_>, context: &Value, gains: &mut Gains) {
    let Some(authorizer) = later.authorizer else { return };
    let versions = Versions { authorizer, later, earlier, context };
    let mut roles = HashMap::default();
    for probe in versions.probes() {
        let widening = versions.widened(&probe);
        if let Privilege::Role(role) = &probe.privilege
            && let Some(RoleProbes { actions, is_redefined }) =
                roles.entry(role.clone()).or_insert_with(|| versions.role(role))
            && (widening.is_some() || *is_redefined)
        {
            for action in actions.iter() {
                let of_action = Probe { privilege: Privilege::Action(action.clone()), ..probe.clone() };
                if let Some(widening) = versions.widened(&of_action) {
                    gains.add_of_role(&probe, role, action, widening);
                }
            }
        } else if let Some(widening) = widening {
            gains.add(&probe, widening);
        }
    }
}

/// What to ask about for a role whose actions are known.
struct RoleProbes {
    actions: Vec<Rc<str>>,
    /// The two versions define the role differently.
    is_redefined: bool,
}

struct Versions<'a> {
    /// The authorizer of the later version.
    authorizer: &'a dyn Authorizer,
    later: &'a ComparedVersion<'a>,
    earlier: &'a ComparedVersion<'a>,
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
        let earlier = self.earlier.authorizer.iter().flat_map(|authorizer| authorizer.ancestries());
        let earlier: HashMap<_, _> = earlier.map(|ancestry| (ancestry.resource, ancestry.ancestors)).collect();
        for Ancestry { resource, ancestors } in self.authorizer.ancestries() {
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
            actions.extend(self.authorizer.role_actions(&name_of(&allow.role)).unwrap_or_default().actions);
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

    /// The probes for a role, or `None` if the later version does not know the role.
    fn role(&self, role: &str) -> Option<RoleProbes> {
        let later = self.authorizer.role_actions(role)?;
        let earlier = self.earlier.authorizer.and_then(|authorizer| authorizer.role_actions(role));
        let is_redefined = earlier.as_ref() != Some(&later);
        let once_excepted = earlier.unwrap_or_default().exceptions;
        Some(RoleProbes { actions: [later.actions, once_excepted].concat(), is_redefined })
    }

    /// The two answers, if the later one gives or may give more.
    ///
    /// A pattern with exceptions is never granted whole, so a member of it that no document names is tried as well.
    fn widened(&self, Probe { principal, target, privilege }: &Probe) -> Option<Widening> {
        let cloud = self.authorizer.cloud();
        let unnamed_action = match privilege {
            Privilege::Action(action) => {
                unnamed_member(action, cloud.any_action()).map(|name| Privilege::Action(name.into()))
            }
            Privilege::Role(_) => None,
        };
        let unnamed_target = unnamed_member(target, cloud.any_target());
        for privilege in [privilege].into_iter().chain(&unnamed_action) {
            for resource in [&**target].into_iter().chain(unnamed_target.as_deref()) {
                if let Some(widening) = self.compare(&Query { principal, privilege, resource, context: self.context }) {
                    return Some(widening);
                }
            }
        }
        None
    }

    /// A name may stand for several things. Each is set against its counterpart, or one would hide another's gain.
    fn compare(&self, query: &Query<'_>) -> Option<Widening> {
        let mut later = self.authorizer.decide_each(query);
        if !later.iter().any(|keyed| keyed.response.decision.may_allow()) {
            return None;
        }
        let mut earlier = self.earlier.authorizer.map(|authorizer| authorizer.decide_each(query)).unwrap_or_default();
        // Where each version has only one, they are counterparts whatever their keys.
        if let ([only_later], [only_earlier]) = (later.as_slice(), earlier.as_mut_slice()) {
            only_earlier.key = only_later.key;
        }
        // Those with one key are paired from the most permissive down, and then by their documents.
        for (version, responses) in [(self.later, &mut later), (self.earlier, &mut earlier)] {
            responses.sort_by_cached_key(|KeyedResponse { response, .. }| {
                (response.decision, version.cited(response).map(|entry| entry.place).min())
            });
        }
        let mut counterparts = HashMap::<u64, Vec<Response>>::default();
        for KeyedResponse { key, response } in earlier {
            counterparts.entry(key).or_default().push(response);
        }
        for KeyedResponse { key, response: with } in
            later.into_iter().rev().filter(|keyed| keyed.response.decision.may_allow())
        {
            let without = counterparts.get_mut(&key).and_then(Vec::pop).unwrap_or_else(Response::nothing_grants);
            if self.is_wider(query.privilege, &without, &with) && !self.differ_only_by_order(query, &without, &with) {
                return Some(Widening { without, with, lifted: None });
            }
        }
        None
    }

    /// Which of several unknowns of one name a question is taken to mean depends on their order in the documents.
    fn differ_only_by_order(&self, query: &Query<'_>, without: &Response, with: &Response) -> bool {
        let (Privilege::Action(privilege) | Privilege::Role(privilege)) = query.privilege;
        [query.principal, privilege, query.resource].iter().any(|name| self.later.is_ambiguous(name))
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

/// A name that a pattern matches and that no document has. `any` is what to take for a lone `*`.
fn unnamed_member(pattern: &str, any: &str) -> Option<String> {
    if !pattern.contains('*') {
        return None;
    }
    let pattern = if pattern == "*" { any } else { pattern };
    Some(pattern.replace('*', "\u{2026}"))
}

fn probes_of(allow: &Binding, target: Rc<str>) -> Vec<Probe> {
    let privileges = if allow.role.is_nothing() {
        allow.actions.iter().map(name_of).map(Privilege::Action).collect()
    } else {
        vec![Privilege::Role(name_of(&allow.role))]
    };
    let principal = name_of(&allow.principal);
    privileges
        .into_iter()
        .map(|privilege| Probe { principal: principal.clone(), target: target.clone(), privilege })
        .collect()
}
