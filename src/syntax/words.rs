//! Documents repeat a few hundred keys and words, and sharing them saves most of a parser's allocations.

use std::cell::RefCell;
use std::rc::Rc;

const SLOTS: usize = 4096;
const LONGEST: usize = 64;

thread_local!(static RECENT: RefCell<Vec<Option<Rc<str>>>> = RefCell::new(vec![None; SLOTS]));

pub fn shared(text: &str) -> Rc<str> {
    let bytes = text.as_bytes();
    let ([first, .., last], Some(middle), ..=LONGEST) = (bytes, bytes.get(bytes.len() / 2), bytes.len()) else {
        return text.into();
    };
    // Words that collide only take each other's place.
    let mark = u32::from_le_bytes([*first, *middle, *last, bytes.len() as u8]).wrapping_mul(0x9e37_79b1);
    RECENT.with_borrow_mut(|recent| match recent.get_mut((mark >> 20) as usize % SLOTS) {
        Some(Some(word)) if **word == *text => word.clone(),
        Some(slot) => slot.insert(text.into()).clone(),
        None => text.into(),
    })
}
