//! Positions in a list, filed by digests, so that a search need not read the whole list.

use crate::maps::HashMap;

/// It only narrows a search: whoever asks still tests each position that it gives.
#[derive(Default)]
pub struct Filing {
    filed: HashMap<u64, Vec<usize>>,
    /// Those that every search finds.
    open: Vec<usize>,
}

impl Filing {
    pub fn add(&mut self, digest: Option<u64>, position: usize) {
        match digest {
            Some(digest) => self.filed.entry(digest).or_default().push(position),
            None => self.open.push(position),
        }
    }

    /// In order, and each once.
    pub fn find(&self, digests: &[u64]) -> Vec<usize> {
        let mut positions = self.open.clone();
        for filed in digests.iter().filter_map(|digest| self.filed.get(digest)) {
            positions.extend_from_slice(filed);
        }
        positions.sort();
        positions.dedup();
        positions
    }
}
