//! Stable sorting with one copy of the algorithm. Each use of std's `sort*` adds its own, of 1 to 2 kB gzipped.

use std::cmp::Ordering;

pub trait Order<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn order_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.order_by(|a, b| key(a).cmp(&key(b)));
    }

    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }
}

impl<T> Order<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let at = |a, b| self.get(a).zip(self.get(b)).map_or(Ordering::Equal, |(a, b)| compare(a, b));
        for (a, b) in swaps(self.len(), &at) {
            self.swap(a, b);
        }
    }
}

/// The items in order, each once.
pub fn ordered_set<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    items.order();
    items.dedup();
    items
}

/// Sorts the positions, then follows each cycle of that permutation once.
#[inline(never)]
fn swaps(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    let mut sources: Vec<usize> = (0..length).collect();
    sources.sort_by(|a, b| compare(*a, *b));
    let mut swaps = Vec::new();
    for start in 0..length {
        let mut at = start;
        while let Some(from) = sources.get_mut(at).map(|from| std::mem::replace(from, at)).filter(|from| *from != start)
        {
            swaps.push((at, from));
            at = from;
        }
    }
    swaps
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::Order;

    #[test]
    fn agrees_with_a_stable_sort() {
        let mut random = fastrand::Rng::with_seed(1);
        for length in 0..200 {
            let mut ours: Vec<(u8, usize)> = (0..length).map(|index| (random.u8(..20), index)).collect();
            let mut theirs = ours.clone();
            ours.order_by_key(|item| item.0);
            theirs.sort_by_key(|item| item.0);
            assert_eq!(ours, theirs);
        }
    }
}
