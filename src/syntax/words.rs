//! Documents repeat a few hundred keys and words, and sharing them saves most of a parser's allocations.

use std::cell::Cell;
use std::rc::Rc;

use bylaw_model::value::text::same;

const SLOTS: usize = 4096;
const LONGEST: usize = 64;

thread_local!(static RECENT: Cell<Vec<Option<Rc<str>>>> = const { Cell::new(Vec::new()) });

/// A parser's loan of the recent words.
pub struct Words(Vec<Option<Rc<str>>>);

impl Words {
    pub fn recent() -> Self {
        let mut slots = RECENT.take();
        slots.resize(SLOTS, None);
        Self(slots)
    }

    pub fn share(&mut self, text: &str) -> Rc<str> {
        let bytes = text.as_bytes();
        let ([first, .., last], Some(middle), ..=LONGEST) = (bytes, bytes.get(bytes.len() / 2), bytes.len()) else {
            return text.into();
        };
        // Words that collide only take each other's place.
        let mark = u32::from_le_bytes([*first, *middle, *last, bytes.len() as u8]).wrapping_mul(0x9e37_79b1);
        match self.0.get_mut((mark >> 20) as usize) {
            Some(Some(word)) if same(word, text) => word.clone(),
            Some(slot) => slot.insert(text.into()).clone(),
            None => text.into(),
        }
    }
}

impl Drop for Words {
    fn drop(&mut self) {
        RECENT.set(std::mem::take(&mut self.0));
    }
}
