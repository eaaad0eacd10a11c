//! Collects the access that was gained, grouped by principal and target.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use bylaw_model::maps::{HashMap, HashSet};

use crate::{Decision, Privilege, Response};

/// What one principal gained on one target.
#[derive(Clone)]
pub struct Gain {
    pub principal: Rc<str>,
    pub target: Rc<str>,
    pub role: Option<Rc<str>>,
    /// The gained actions. Empty for a role whose actions are not known.
    pub actions: BTreeSet<Rc<str>>,
    /// The answers for the role, or for the first action.
    pub without: Response,
    pub with: Response,
    /// The position in the other version of an allow that limited this access, such as a boundary.
    pub lifted: Option<usize>,
}

impl Gain {
    /// Whether the gain is certain. If not, the access is only possibly wider, because a condition changed or a fact is
    /// missing.
    pub fn is_certain(&self) -> bool {
        let decisions = [self.without.decision, self.with.decision];
        !decisions.contains(&Decision::Unknown) && decisions != [Decision::Conditional; 2]
    }
}

/// A question to put to both versions.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Probe {
    pub principal: Rc<str>,
    pub target: Rc<str>,
    pub privilege: Privilege,
}

/// The two answers to a probe.
#[derive(Clone)]
pub struct Widening {
    pub without: Response,
    pub with: Response,
    /// See [`Gain::lifted`].
    pub lifted: Option<usize>,
}

/// What the actions of one gain share. Gains are listed in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    principal: Rc<str>,
    target: Rc<str>,
    role: Option<Rc<str>>,
    without: Decision,
    with: Decision,
}

#[derive(Default)]
pub struct Gains {
    gathered: BTreeMap<Key, Gain>,
    probes: HashSet<Probe>,
    principals: HashSet<Rc<str>>,
    /// The gained actions that each binding of the other version had a say in.
    by_earlier_binding: HashMap<usize, HashSet<Rc<str>>>,
}

impl Gains {
    pub fn add(&mut self, probe: &Probe, widening: Widening) {
        match &probe.privilege {
            Privilege::Role(role) => self.gather(probe, Some(role), None, widening),
            Privilege::Action(action) => self.gather(probe, None, Some(action), widening),
        }
    }

    /// Records the gain of one action of the role that a probe asks about.
    pub fn add_of_role(&mut self, probe: &Probe, role: &Rc<str>, action: &Rc<str>, widening: Widening) {
        self.gather(probe, Some(role), Some(action), widening);
    }

    fn gather(&mut self, probe: &Probe, role: Option<&Rc<str>>, action: Option<&Rc<str>>, widening: Widening) {
        let Widening { without, with, lifted } = widening;
        self.probes.insert(probe.clone());
        self.principals.insert(probe.principal.clone());
        for position in &without.by {
            self.by_earlier_binding.entry(*position).or_default().extend(action.cloned());
        }
        let (principal, target, role) = (probe.principal.clone(), probe.target.clone(), role.cloned());
        let key = Key {
            principal: principal.clone(),
            target: target.clone(),
            role: role.clone(),
            without: without.decision,
            with: with.decision,
        };
        let first = Gain { principal, target, role, actions: BTreeSet::new(), without, with, lifted };
        self.gathered.entry(key).or_insert(first).actions.extend(action.cloned());
    }

    pub fn has(&self, probe: &Probe) -> bool {
        self.probes.contains(probe)
    }

    pub fn has_principal(&self, principal: &str) -> bool {
        self.principals.contains(principal)
    }

    pub fn actions_once_decided_by(&self, position: usize) -> impl Iterator<Item = &Rc<str>> {
        self.by_earlier_binding.get(&position).into_iter().flatten()
    }

    pub fn finish(self) -> Vec<Gain> {
        let gains: Vec<Gain> = self.gathered.into_values().collect();
        gains.chunk_by(|a, b| a.principal == b.principal).flat_map(without_repeats).collect()
    }
}

/// Drops each action that a wider pattern among the same principal's gains includes.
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
    let mut kept = Vec::new();
    for gain in gains {
        let actions: BTreeSet<_> = gain.actions.iter().filter(|action| !is_repeat(gain, action)).cloned().collect();
        if gain.actions.is_empty() || !actions.is_empty() {
            kept.push(Gain { actions, ..gain.clone() });
        }
    }
    kept
}
