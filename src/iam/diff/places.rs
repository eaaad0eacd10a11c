//! Which document of one version is which of the other.

use std::collections::BTreeMap;
use std::rc::Rc;

use bylaw_model::ids::hash_of;
use bylaw_model::maps::HashMap;

/// The documents of a version, each with a digest of what it grants.
#[derive(Default)]
pub struct Documents(BTreeMap<Rc<str>, u64>);

impl Documents {
    pub fn add(&mut self, name: &Rc<str>, content: u64) {
        let sum = self.0.entry(name.clone()).or_default();
        *sum = sum.wrapping_add(content);
    }

    /// What to pair a document by, from the best to the last resort: its path in the version, its content, its file's
    /// name, and nothing but its order.
    fn keys(&self) -> Vec<(&Rc<str>, [u64; 4])> {
        let first = self.0.keys().next().map_or("", |name| name);
        let mut folders = first.match_indices('/').filter_map(|(end, _)| first.get(..=end)).rev();
        let root = folders.find(|folder| self.0.keys().all(|name| name.starts_with(folder))).unwrap_or_default();
        let keys = self.0.iter().map(|(name, content)| {
            (name, [hash_of(name.strip_prefix(root)), *content, hash_of(name.rsplit('/').next()), 0])
        });
        keys.collect()
    }
}

/// A number for each document, which its counterpart has too.
pub type Numbers = HashMap<Rc<str>, usize>;

pub fn pair(later: &Documents, earlier: &Documents) -> (Numbers, Numbers) {
    let (later, earlier) = (later.keys(), earlier.keys());
    let own: Numbers = later.iter().enumerate().map(|(number, (name, _))| (Rc::clone(name), number)).collect();
    let mut theirs = Numbers::default();
    let mut is_paired = vec![false; later.len()];
    for attempt in 0..4 {
        let mut waiting: HashMap<Option<&u64>, Vec<&Rc<str>>> = HashMap::default();
        for (name, keys) in earlier.iter().rev().filter(|(name, _)| !theirs.contains_key(*name)) {
            waiting.entry(keys.get(attempt)).or_default().push(name);
        }
        for (number, ((_, keys), is_paired)) in later.iter().zip(&mut is_paired).enumerate() {
            if !*is_paired && let Some(name) = waiting.get_mut(&keys.get(attempt)).and_then(Vec::pop) {
                theirs.insert(name.clone(), number);
                *is_paired = true;
            }
        }
    }
    for (position, (name, _)) in earlier.iter().enumerate() {
        theirs.entry(Rc::clone(name)).or_insert(later.len() + position);
    }
    (own, theirs)
}
