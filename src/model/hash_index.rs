//! An index of a list by hashes, so that a search need not read the whole list.

use crate::maps::HashMap;

/// The index only narrows a search: the caller must still test the item at each position that it returns.
#[derive(Default)]
pub struct HashIndex {
    by_hash: HashMap<u64, Vec<usize>>,
    /// The items that have no hash, because their key is unknown. Every search finds them.
    unhashed: Vec<usize>,
}

impl HashIndex {
    pub fn add(&mut self, hash: Option<u64>, position: usize) {
        match hash {
            Some(hash) => self.by_hash.entry(hash).or_default().push(position),
            None => self.unhashed.push(position),
        }
    }

    /// The positions of the items that may have one of these hashes, in order and each once.
    pub fn find(&self, hashes: &[u64]) -> Vec<usize> {
        let mut positions = self.unhashed.clone();
        for found in hashes.iter().filter_map(|hash| self.by_hash.get(hash)) {
            positions.extend_from_slice(found);
        }
        positions.sort();
        positions.dedup();
        positions
    }
}
