//! The access that one version of the documents has and another lacks.
//!
//! Bindings only suggest what to ask. Both versions are then asked, so a grant that a broader one covers is no gain.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::{Answer, Binding, Decision, Estate, Grant, Query, What, name_of};
use crate::maps::{HashMap, HashSet};
use crate::order::Order;
use crate::value::{Value, identity};

/// What one principal gained on one target.
#[derive(Clone)]
pub struct Gain {
    pub principal: Rc<str>,
    pub target: Rc<str>,
    pub role: Option<Rc<str>>,
    /// Empty for a role whose actions are not known.
    pub actions: BTreeSet<Rc<str>>,
    /// The answers for the role, or for the first action.
    pub without: Answer,
    pub with: Answer,
}

impl Gain {
    /// Otherwise it is only possibly wider: a condition changed, or a fact is missing.
    pub fn is_certain(&self) -> bool {
        let decisions = [self.without.decision, self.with.decision];
        !decisions.contains(&Decision::Unknown) && decisions != [Decision::Conditional; 2]
    }
}

/// A principal, a target and what is done to it.
type Probe = (Rc<str>, Rc<str>, What);

/// `other` is none where the other version has nothing of this cloud.
pub fn gains(estate: &dyn Estate, other: Option<&dyn Estate>, context: &Value) -> Vec<Gain> {
    let versions = Versions { estate, other, context };
    let mut gains: BTreeMap<_, Gain> = BTreeMap::new();
    let mut add =
        |(principal, target, _): &Probe, role: Option<&Rc<str>>, action: Option<&Rc<str>>, answers: [Answer; 2]| {
            let [without, with] = answers;
            let key = (principal.clone(), target.clone(), role.cloned(), without.decision, with.decision);
            let (principal, target, role) = (principal.clone(), target.clone(), role.cloned());
            let gain =
                gains.entry(key).or_insert(Gain { principal, target, role, actions: BTreeSet::new(), without, with });
            gain.actions.extend(action.cloned());
        };
    let mut roles = HashMap::default();
    for probe in versions.probes() {
        let widened = versions.widened(&probe);
        let role = match &probe.2 {
            What::Role(role) => role,
            What::Action(action) => {
                widened.into_iter().for_each(|answers| add(&probe, None, Some(action), answers));
                continue;
            }
        };
        let (actions, redefined) = roles.entry(role.clone()).or_insert_with(|| versions.role(role));
        match actions {
            Some(actions) if widened.is_some() || *redefined => {
                for action in actions.iter() {
                    let probe = (probe.0.clone(), probe.1.clone(), What::Action(action.clone()));
                    versions.widened(&probe).into_iter().for_each(|it| add(&probe, Some(role), Some(action), it));
                }
            }
            _ => widened.into_iter().for_each(|answers| add(&probe, Some(role), None, answers)),
        }
    }
    for (binding, answers) in versions.changed_secrets().into_iter().chain(versions.grants_to_namesakes()) {
        for probe in probes_of(binding, name_of(&binding.target)) {
            match &probe.2 {
                What::Role(role) => add(&probe, Some(role), None, answers.clone()),
                What::Action(action) => add(&probe, None, Some(action), answers.clone()),
            }
        }
    }
    let gains: Vec<Gain> = gains.into_values().collect();
    gains.chunk_by(|a, b| a.principal == b.principal).flat_map(without_repeats).collect()
}

/// Of one principal's gains, drops each action that a wider pattern among them includes.
fn without_repeats(gains: &[Gain]) -> Vec<Gain> {
    let covers =
        |wide: &str, narrow: &str| wide == narrow || wide.strip_suffix('*').is_some_and(|it| narrow.starts_with(it));
    let patterns: Vec<(&Gain, &Rc<str>)> = gains
        .iter()
        .flat_map(|gain| gain.actions.iter().map(move |action| (gain, action)))
        .filter(|(gain, action)| gain.target.ends_with('*') || action.ends_with('*'))
        .collect();
    let is_repeat = |gain: &Gain, action: &Rc<str>| {
        patterns.iter().any(|(wide, pattern)| {
            let alike = (&wide.role, wide.with.decision, wide.is_certain())
                == (&gain.role, gain.with.decision, gain.is_certain());
            let is_itself = (&wide.target, *pattern) == (&gain.target, action);
            alike && !is_itself && covers(&wide.target, &gain.target) && covers(pattern, action)
        })
    };
    let pruned = gains.iter().filter_map(|gain| {
        // Collecting would bring in a sort.
        let mut actions = BTreeSet::new();
        actions.extend(gain.actions.iter().filter(|action| !is_repeat(gain, action)).cloned());
        (gain.actions.is_empty() || !actions.is_empty()).then(|| Gain { actions, ..gain.clone() })
    });
    pruned.collect()
}

struct Versions<'a> {
    estate: &'a dyn Estate,
    other: Option<&'a dyn Estate>,
    context: &'a Value,
}

fn names<'a>(lists: impl IntoIterator<Item = &'a [Value]>) -> Vec<Rc<str>> {
    lists.into_iter().flatten().map(name_of).collect()
}

/// All that a binding says but its actions and exceptions.
fn outline(binding: &Binding) -> u64 {
    let condition = binding.condition.as_ref().map(|condition| &condition.expression);
    let parts = [&binding.principal, &binding.role, &binding.target].map(name_of);
    identity((binding.effect, parts, condition, binding.uncertainty()))
}

fn content(binding: &Binding) -> u64 {
    let lists = [&binding.actions, &binding.except_actions, &binding.except_principals, &binding.except_targets];
    identity((outline(binding), lists.map(|list| names([list.as_slice()]))))
}

/// The values behind the names that print as `<secret>`.
fn secrets(binding: &Binding) -> u64 {
    let Binding { principal, role, target, actions, except_actions, except_principals, except_targets, .. } = binding;
    let listed = [actions, except_actions, except_principals, except_targets].into_iter().flatten();
    identity([principal, role, target].into_iter().chain(listed).filter(|it| it.is_secret()).collect::<Vec<_>>())
}

fn doubtful(by: Vec<usize>, need: &str) -> Answer {
    Answer { decision: Decision::Unknown, by, needs: vec![need.to_owned()] }
}

impl Versions<'_> {
    /// New allows that look like no gain, since a principal of the same name in another document has as much.
    fn grants_to_namesakes(&self) -> Vec<(&Binding, [Answer; 2])> {
        let Some(other) = self.other else { return Vec::new() };
        let is_local = |it: &Binding| it.effect == Grant::Allow && self.estate.is_local(&it.principal);
        let (mut earlier, mut first_files) = (HashMap::<u64, usize>::default(), HashMap::default());
        for binding in other.bindings().iter().filter(|it| is_local(it)) {
            *earlier.entry(content(binding)).or_default() += 1;
        }
        let local = || self.estate.bindings().iter().enumerate().filter(|(_, it)| is_local(it));
        let mut shared = HashSet::default();
        for (_, Binding { principal, span, .. }) in local() {
            if *first_files.entry(identity(name_of(principal))).or_insert(span.file) != span.file {
                shared.insert(identity(name_of(principal)));
            }
        }
        let mut found = Vec::new();
        for (position, binding) in local().filter(|(_, it)| shared.contains(&identity(name_of(&it.principal)))) {
            let left = earlier.entry(content(binding)).or_default();
            let is_new = std::mem::replace(left, left.saturating_sub(1)) == 0;
            if is_new && probes_of(binding, name_of(&binding.target)).iter().all(|it| self.widened(it).is_none()) {
                let unknown = |by| doubtful(by, "several documents have a principal of this name");
                found.push((binding, [unknown(Vec::new()), unknown(vec![position])]));
            }
        }
        found
    }

    /// No question tells one secret from another, so an allow that has a new one, or a deny that had, may be a gain.
    fn changed_secrets(&self) -> Vec<(&Binding, [Answer; 2])> {
        let Some(other) = self.other else { return Vec::new() };
        let unknown = |by| doubtful(by, "a secret value in it has changed");
        let mut changed = Vec::new();
        for (effect, own, theirs) in [(Grant::Allow, self.estate, other), (Grant::Deny, other, self.estate)] {
            let mut known: HashMap<u64, HashSet<u64>> = HashMap::default();
            for binding in theirs.bindings() {
                known.entry(content(binding)).or_default().insert(secrets(binding));
            }
            for (position, binding) in own.bindings().iter().enumerate().filter(|(_, it)| it.effect == effect) {
                if known.get(&content(binding)).is_some_and(|known| !known.contains(&secrets(binding))) {
                    let (cited, bare) = (unknown(vec![position]), unknown(Vec::new()));
                    changed.push((binding, if effect == Grant::Allow { [bare, cited] } else { [cited, bare] }));
                }
            }
        }
        changed
    }

    fn probes(&self) -> BTreeSet<Probe> {
        let allows: Vec<&Binding> = self.estate.bindings().iter().filter(|it| it.effect == Grant::Allow).collect();
        let mut probes = BTreeSet::new();
        let mut by_target: HashMap<Rc<str>, Vec<&Binding>> = HashMap::default();
        for allow in &allows {
            probes.extend(probes_of(allow, name_of(&allow.target)));
            by_target.entry(name_of(&allow.target)).or_default().push(allow);
        }
        let (changed, limits) = self.changes_and_limits();
        let changed_allows: Vec<&Binding> =
            allows.iter().copied().filter(|it| changed.contains(&content(it))).collect();
        for limit in limits {
            // A role holds no pattern, so against one its own actions are asked about.
            let has_pattern = names([&*limit.actions, &limit.except_actions]).iter().any(|action| action.contains('*'));
            for allow in if changed.contains(&content(limit)) { &allows } else { &changed_allows } {
                let role = Some(&allow.role).filter(|role| has_pattern && !role.is_nothing());
                let of_role = role.and_then(|role| self.estate.role_actions(&name_of(role))).unwrap_or_default().0;
                cross(allow, of_role, limit, &mut probes);
            }
        }
        // A resource that has moved inherits from its new ancestors.
        let earlier: HashMap<_, _> = self.other.map(Estate::ancestries).unwrap_or_default().into_iter().collect();
        for (resource, ancestors) in self.estate.ancestries() {
            if earlier.get(&resource).is_some_and(|earlier| *earlier != ancestors) {
                let inherited = ancestors.iter().filter_map(|ancestor| by_target.get(ancestor)).flatten();
                probes.extend(inherited.flat_map(|allow| probes_of(allow, resource.clone())));
            }
        }
        probes
    }

    /// The contents that only one version has, and the bindings that take something away: those with exceptions, and the
    /// denies that changed.
    fn changes_and_limits(&self) -> (HashSet<u64>, Vec<&Binding>) {
        let Some(other) = self.other else { return Default::default() };
        let sides = [self.estate.bindings(), other.bindings()];
        let [own, theirs] = sides.map(|side| side.iter().map(content).collect::<HashSet<_>>());
        let changed: HashSet<u64> = own.symmetric_difference(&theirs).copied().collect();
        let is_limit = |it: &&Binding| {
            let exceptions = [&it.except_principals, &it.except_actions, &it.except_targets];
            exceptions.iter().any(|list| !list.is_empty())
                || (it.effect == Grant::Deny && changed.contains(&content(it)))
        };
        let limits = sides.into_iter().flatten().filter(is_limit).collect();
        (changed, limits)
    }

    /// The actions to ask about for a role, and whether the versions define it differently.
    fn role(&self, role: &str) -> (Option<Vec<Rc<str>>>, bool) {
        let (own, theirs) = (self.estate.role_actions(role), self.other.and_then(|other| other.role_actions(role)));
        let redefined = own != theirs;
        let once_excepted = theirs.map(|(_, exceptions)| exceptions).unwrap_or_default();
        (own.map(|(actions, _)| [actions, once_excepted].concat()), redefined)
    }

    /// The other version's answer and this one's, if this one gives or may give more.
    ///
    /// A pattern with exceptions is never granted whole, so a member of it that no document names is tried as well.
    fn widened(&self, (principal, resource, what): &Probe) -> Option<[Answer; 2]> {
        let (any_action, any_target) = self.estate.cloud().shapes();
        let some_member = |pattern: &str, whole: &str| {
            pattern.contains('*').then(|| if pattern == "*" { whole } else { pattern }.replace('*', "\u{2026}"))
        };
        let action = if let What::Action(action) = what { some_member(action, any_action) } else { None };
        let (action, target) = (action.map(|action| What::Action(action.into())), some_member(resource, any_target));
        let resources = || [&**resource].into_iter().chain(target.as_deref());
        let mut pairs = [what].into_iter().chain(&action).flat_map(|what| resources().map(move |it| (what, it)));
        pairs.find_map(|(what, resource)| self.compare(&Query { principal, what, resource, context: self.context }))
    }

    /// A name may stand for several things. Each is set against its counterpart, or one would hide another's gain.
    fn compare(&self, query: &Query<'_>) -> Option<[Answer; 2]> {
        let gives = |(_, answer): &(u64, Answer)| answer.decision > Decision::ExplicitDeny;
        let mut own = Some(self.estate.decide_each(query)).filter(|answers| answers.iter().any(gives))?;
        let mut theirs = self.other.map(|other| other.decide_each(query)).unwrap_or_default();
        if let ([(mark, _)], [(earlier, _)]) = (own.as_slice(), theirs.as_mut_slice()) {
            *earlier = *mark;
        }
        // Those with one mark are paired from the most permissive down.
        let mut counterparts = HashMap::<u64, Vec<Answer>>::default();
        for answers in [&mut own, &mut theirs] {
            answers.order_by_key(|(_, answer)| answer.decision);
        }
        for (mark, answer) in theirs {
            counterparts.entry(mark).or_default().push(answer);
        }
        own.into_iter().rev().filter(gives).find_map(|(mark, with)| {
            let without = counterparts.get_mut(&mark).and_then(Vec::pop).unwrap_or_else(Answer::nothing_grants);
            self.if_wider(without, with)
        })
    }

    fn if_wider(&self, without: Answer, with: Answer) -> Option<[Answer; 2]> {
        let Some(other) = self.other else { return Some([without, with]) };
        let is_wider = match (without.decision, with.decision) {
            (Decision::Allow, _) => false,
            (Decision::ImplicitDeny | Decision::ExplicitDeny, _) | (_, Decision::Allow) => true,
            _ => {
                let outlines = |estate: &dyn Estate, answer: &Answer, effect| -> HashSet<u64> {
                    let cited = answer.by.iter().filter_map(|position| estate.bindings().get(*position));
                    cited.filter(|binding| binding.effect == effect).map(outline).collect()
                };
                let sides = |effect| (outlines(self.estate, &with, effect), outlines(other, &without, effect));
                let ((allows, earlier_allows), (denies, earlier_denies)) = (sides(Grant::Allow), sides(Grant::Deny));
                !allows.is_subset(&earlier_allows) || !earlier_denies.is_subset(&denies)
            }
        };
        is_wider.then_some([without, with])
    }
}

fn probes_of(allow: &Binding, target: Rc<str>) -> Vec<Probe> {
    let whats = match allow.role.is_nothing() {
        true => allow.actions.iter().map(name_of).map(What::Action).collect(),
        false => vec![What::Role(name_of(&allow.role))],
    };
    let principal = name_of(&allow.principal);
    whats.into_iter().map(|what| (principal.clone(), target.clone(), what)).collect()
}

/// Where a limit meets an allow, the narrower principal, action and target may each come from either.
fn cross(allow: &Binding, mut actions: Vec<Rc<str>>, limit: &Binding, probes: &mut BTreeSet<Probe>) {
    let one = std::slice::from_ref;
    actions.extend(names([&*allow.actions, &limit.actions, &limit.except_actions]));
    let targets = names([one(&allow.target), one(&limit.target), &limit.except_targets]);
    for principal in names([one(&allow.principal), one(&limit.principal), &limit.except_principals]) {
        for target in &targets {
            probes
                .extend(actions.iter().map(|action| (principal.clone(), target.clone(), What::Action(action.clone()))));
        }
    }
}
