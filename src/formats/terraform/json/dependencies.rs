//! Which declarations refer to which, directly or through locals and data sources.

use bylaw_model::maps::{HashMap, HashSet};

use super::declarations::{Declarations, Section};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Direction {
    Reads,
    IsReadBy,
}

#[derive(Default)]
pub struct Dependencies {
    edges: HashMap<(Direction, String), HashSet<String>>,
}

impl Dependencies {
    pub fn add(&mut self, reader: &str, read: &str) {
        if self.edges.entry((Direction::Reads, reader.into())).or_default().insert(read.into()) {
            self.edges.entry((Direction::IsReadBy, read.into())).or_default().insert(reader.into());
        }
    }

    /// The resources that refer to any of these declarations, or that they refer to.
    pub fn resources_next_to(&self, addresses: Vec<&str>, declarations: &Declarations) -> HashSet<String> {
        self.search(addresses, declarations, &[])
    }

    /// Like [`Self::resources_next_to`], but continues from each resource that it finds.
    pub fn resources_connected_to(&self, addresses: Vec<&str>, declarations: &Declarations) -> HashSet<String> {
        self.search(addresses, declarations, &[Direction::Reads, Direction::IsReadBy])
    }

    /// `onward` is the directions in which the search goes on from a resource.
    fn search(&self, addresses: Vec<&str>, declarations: &Declarations, onward: &[Direction]) -> HashSet<String> {
        let mut pending = Vec::new();
        for address in addresses {
            pending.extend([Direction::Reads, Direction::IsReadBy].map(|direction| (direction, address.to_owned())));
        }
        let (mut seen, mut found) = (HashSet::default(), HashSet::default());
        while let Some(step) = pending.pop() {
            if !seen.insert(step.clone()) {
                continue;
            }
            let (direction, _) = step;
            for next in self.edges.get(&step).into_iter().flatten() {
                if declarations.get(next).is_some_and(|it| it.section == Section::Resource) {
                    found.insert(next.clone());
                    pending.extend(onward.iter().map(|direction| (*direction, next.clone())));
                } else {
                    pending.push((direction, next.clone()));
                }
            }
        }
        found
    }
}
