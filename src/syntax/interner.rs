//! A string interner for the parsers. Documents repeat a few hundred keys and words, and sharing them saves most of a
//! parser's allocations.

use std::cell::Cell;
use std::hash::BuildHasher;
use std::rc::Rc;

use rustc_hash::FxBuildHasher;

const SLOTS: usize = 4096;
/// Longer strings are seldom repeated.
const LONGEST: usize = 64;

thread_local!(static RECENT: Cell<Vec<Option<Rc<str>>>> = const { Cell::new(Vec::new()) });

/// A cache of recent strings with a fixed size: one whose slot is taken replaces the one that is there. A parser borrows
/// the thread's cache, and gives it back when it is dropped.
pub struct Interner(Vec<Option<Rc<str>>>);

impl Interner {
    pub fn borrow() -> Self {
        let mut slots = RECENT.take();
        slots.resize(SLOTS, None);
        Self(slots)
    }

    pub fn intern(&mut self, text: &str) -> Rc<str> {
        if text.len() > LONGEST {
            return text.into();
        }
        match self.0.get_mut(FxBuildHasher.hash_one(text) as usize % SLOTS) {
            Some(Some(cached)) if **cached == *text => cached.clone(),
            Some(slot) => slot.insert(text.into()).clone(),
            None => text.into(),
        }
    }
}

impl Drop for Interner {
    fn drop(&mut self) {
        RECENT.set(std::mem::take(&mut self.0));
    }
}
