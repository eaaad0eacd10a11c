//! Records the reasons for an outcome, as *notes* of the comparisons that were made. Most results need no reasons, so
//! they are recorded only in a second pass.

use std::cell::{Cell, RefCell};
use std::ops::Range;
use std::rc::Rc;

use bylaw_model::maps::HashMap;
use bylaw_model::value::{Span, Unknown, Value};

use crate::RecordedComparison;

/// Why an evaluation came out as it did.
#[derive(Default)]
pub struct Explanation {
    pub notes: Vec<RecordedComparison>,
    /// Unknowns that affected it and belong to no note.
    pub unknowns: Vec<Rc<Unknown>>,
    /// The first error that the rule ran into.
    pub error: Option<Rc<str>>,
    /// What the rule's expressions read from the documents, by place. Any of it may turn out to be a secret.
    pub inputs: HashMap<Span, Value>,
}

/// Does nothing except between [`Recorder::start`] and [`Recorder::finish`].
#[derive(Default)]
pub struct Recorder {
    is_on: Cell<bool>,
    explanation: RefCell<Explanation>,
}

impl Recorder {
    pub fn start(&self) {
        self.explanation.take();
        self.is_on.set(true);
    }

    pub fn finish(&self) -> Explanation {
        self.is_on.set(false);
        self.explanation.take()
    }

    #[inline(always)]
    pub fn is_on(&self) -> bool {
        self.is_on.get()
    }

    pub fn record(&self, write: impl FnOnce(&mut Explanation)) {
        if self.is_on() {
            write(&mut self.explanation.borrow_mut());
        }
    }

    pub fn add_input(&self, span: Span, value: &Value) {
        self.record(|explanation| {
            explanation.inputs.insert(span, value.clone());
        });
    }

    /// The number of notes so far, which is also the index of the next one.
    pub fn note_count(&self) -> usize {
        if self.is_on() { self.explanation.borrow().notes.len() } else { 0 }
    }

    pub fn forget_notes(&self, positions: Range<usize>) {
        self.record(|explanation| {
            explanation.notes.drain(positions);
        });
    }

    pub fn forget_notes_from(&self, first: usize) {
        self.record(|explanation| explanation.notes.truncate(first));
    }
}
