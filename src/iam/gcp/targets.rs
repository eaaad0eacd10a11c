//! Finds the bindings that are on a resource or above it.

use std::collections::BTreeSet;
use std::rc::Rc;

use bylaw_model::maps::HashMap;

use super::hierarchy::Hierarchy;
use super::names::{Level, is_open, leaf};
use crate::{Binding, name_of};

/// A binding that may apply.
pub struct Candidate {
    pub position: usize,
    /// The facts that are missing to be sure that it does.
    pub needs: Vec<String>,
}

#[derive(Default)]
pub struct TargetIndex {
    /// The positions of the bindings on each target. The other fields sort these targets into three groups.
    by_target: HashMap<Rc<str>, Vec<usize>>,
    /// The targets that may lie above any resource.
    containers: Vec<Rc<str>>,
    /// The projects that go by their ids.
    projects: Vec<Rc<str>>,
    /// The rest, by their last segment.
    by_leaf: HashMap<String, Vec<Rc<str>>>,
}

impl TargetIndex {
    pub fn new(bindings: &[Binding], hierarchy: &Hierarchy) -> Self {
        let mut index = Self::default();
        for (position, binding) in bindings.iter().enumerate() {
            index.by_target.entry(name_of(&binding.target)).or_default().push(position);
        }
        for target in index.by_target.keys().cloned() {
            if Level::of(&target) == Level::Resource && !hierarchy.unplaced.contains(&target) && !is_open(&target) {
                index.by_leaf.entry(leaf(&target).to_owned()).or_default().push(target);
            } else if hierarchy.is_project_id(&target) {
                index.projects.push(target);
            } else {
                index.containers.push(target);
            }
        }
        index
    }

    /// First those on the resource and on its known ancestors, and then those on what may be one of these.
    pub fn reaching(&self, resource: &Rc<str>, hierarchy: &Hierarchy) -> Vec<Candidate> {
        let chain = hierarchy.chain(resource);
        let mut candidates = Vec::new();
        let mut add = |target: &Rc<str>, needs: Vec<String>| {
            for &position in self.by_target.get(target).into_iter().flatten() {
                candidates.push(Candidate { position, needs: needs.clone() });
            }
        };
        for target in &chain {
            add(target, Vec::new());
        }
        let mut others = BTreeSet::from_iter(&self.containers);
        others.extend(chain.iter().filter_map(|name| self.by_leaf.get(leaf(name))).flatten());
        if !hierarchy.is_in_known_project(&chain) {
            others.extend(&self.projects);
        }
        for target in others.into_iter().filter(|target| !chain.contains(target)) {
            if let Some(need) = hierarchy.missing_link(&chain, target) {
                add(target, vec![need]);
            }
        }
        candidates
    }
}
