//! Seeded random choices, shared by every format.

use fastrand::Rng;
use serde_json::Value;

/// Few enough that documents, rules and deployments often pick the same one.
pub const WORDS: [&str; 9] = ["a", "A", "b", "ab", "a-b", "", "1", "7", "*"];

pub struct Generator(pub Rng);

impl Generator {
    pub fn new(seed: u64) -> Self {
        Self(Rng::with_seed(seed))
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.0.usize(..options.len())]
    }

    pub fn one_in(&mut self, chances: u8) -> bool {
        self.0.u8(..chances) == 0
    }

    /// An array of up to `most` members.
    pub fn several(&mut self, most: usize, mut make: impl FnMut(&mut Self) -> Value) -> Value {
        (0..self.0.usize(..=most)).map(|_| make(self)).collect()
    }
}
