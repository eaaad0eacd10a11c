//! Pairs the items of an old list with those of a new one.

use std::collections::VecDeque;
use std::hash::Hash;

use bylaw_model::maps::HashMap;

pub struct Pair<T> {
    pub old: T,
    pub new: T,
}

pub struct Pairing<T> {
    pub pairs: Vec<Pair<T>>,
    /// The old items that have no partner yet, in their order.
    pub removed: Vec<T>,
    /// The new items that have no partner yet, in their order.
    pub added: Vec<T>,
}

impl<T> Pairing<T> {
    pub fn new(old: Vec<T>, new: Vec<T>) -> Self {
        Self { pairs: Vec::new(), removed: old, added: new }
    }

    /// Pairs the remaining items that have equal keys, in their order. An item with no key is left alone.
    pub fn pair_by<K: Hash + Eq>(&mut self, key: impl Fn(&T) -> Option<K>) {
        if self.removed.is_empty() || self.added.is_empty() {
            return;
        }
        let mut waiting: HashMap<K, VecDeque<usize>> = HashMap::default();
        for (index, old) in self.removed.iter().enumerate() {
            if let Some(key) = key(old) {
                waiting.entry(key).or_default().push_back(index);
            }
        }
        self.pair_with(&mut |new| waiting.get_mut(&key(new)?)?.pop_front());
    }

    /// Pairs each remaining new item with the old item at the index in `removed` that `choose` gives for it.
    pub fn pair_with(&mut self, choose: &mut dyn FnMut(&T) -> Option<usize>) {
        let mut olds: Vec<Option<T>> = std::mem::take(&mut self.removed).into_iter().map(Some).collect();
        for new in std::mem::take(&mut self.added) {
            match choose(&new).and_then(|index| olds.get_mut(index)?.take()) {
                Some(old) => self.pairs.push(Pair { old, new }),
                None => self.added.push(new),
            }
        }
        self.removed = olds.into_iter().flatten().collect();
    }
}
