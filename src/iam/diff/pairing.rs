//! Pairs each document of one version with its counterpart in the other.

use std::collections::BTreeMap;
use std::rc::Rc;

use bylaw_model::ids::hash_of;
use bylaw_model::maps::HashMap;

/// The documents of a version, each with a digest of what it grants.
#[derive(Default)]
pub struct Documents {
    digests: BTreeMap<Rc<str>, u64>,
}

impl Documents {
    pub fn add(&mut self, name: &Rc<str>, content: u64) {
        let sum = self.digests.entry(name.clone()).or_default();
        *sum = sum.wrapping_add(content);
    }

    /// The folder that all the documents are in, with its slash.
    fn root(&self) -> &str {
        let first = self.digests.keys().next().map_or("", |name| name);
        let mut folders = first.match_indices('/').filter_map(|(end, _)| first.get(..=end)).rev();
        folders.find(|folder| self.digests.keys().all(|name| name.starts_with(folder))).unwrap_or_default()
    }

    /// Each document, with a digest that its counterpart should have too.
    fn keys(&self, pair_by: PairBy) -> Vec<(&Rc<str>, u64)> {
        let root = self.root();
        let key = |name: &str, content: u64| match pair_by {
            PairBy::Path => hash_of(name.strip_prefix(root)),
            PairBy::Content => content,
            PairBy::FileName => hash_of(name.rsplit('/').next()),
            PairBy::Order => 0,
        };
        self.digests.iter().map(|(name, content)| (name, key(name, *content))).collect()
    }
}

#[derive(Clone, Copy)]
enum PairBy {
    Path,
    Content,
    FileName,
    /// The last resort, in which all documents are alike.
    Order,
}

/// A number for each document, which its counterpart has too.
pub type DocumentNumbers = HashMap<Rc<str>, usize>;

pub struct Pairing {
    pub later: DocumentNumbers,
    pub earlier: DocumentNumbers,
}

pub fn pair(later: &Documents, earlier: &Documents) -> Pairing {
    let mut earlier_numbers = DocumentNumbers::default();
    let mut is_paired = vec![false; later.digests.len()];
    for pair_by in [PairBy::Path, PairBy::Content, PairBy::FileName, PairBy::Order] {
        let mut waiting: HashMap<u64, Vec<&Rc<str>>> = HashMap::default();
        for (name, key) in earlier.keys(pair_by).into_iter().rev() {
            if !earlier_numbers.contains_key(name) {
                waiting.entry(key).or_default().push(name);
            }
        }
        for (number, ((_, key), is_paired)) in later.keys(pair_by).into_iter().zip(&mut is_paired).enumerate() {
            if !*is_paired && let Some(name) = waiting.get_mut(&key).and_then(Vec::pop) {
                earlier_numbers.insert(name.clone(), number);
                *is_paired = true;
            }
        }
    }
    for (position, name) in earlier.digests.keys().enumerate() {
        earlier_numbers.entry(name.clone()).or_insert(later.digests.len() + position);
    }
    Pairing { later: later.digests.keys().cloned().zip(0..).collect(), earlier: earlier_numbers }
}
