//! The possible results of a condition, over every value that the unknowns could take.

use std::rc::Rc;

use bylaw_model::value::Split;

/// A set of possibilities. It is empty where the document cannot be deployed at all.
#[derive(Clone, Debug, Default)]
pub struct Outcome {
    pub may_hold: bool,
    pub may_not_hold: bool,
    pub may_err: bool,
    /// A question about an unknown whose answer would narrow the possibilities.
    pub question: Option<Rc<Split>>,
}

impl Outcome {
    pub const NEVER: Outcome = Outcome { may_hold: false, may_not_hold: false, may_err: false, question: None };
    pub const ERROR: Outcome = Outcome { may_hold: false, may_not_hold: false, may_err: true, question: None };
    pub const EITHER: Outcome = Outcome { may_hold: true, may_not_hold: true, may_err: false, question: None };
    pub const ANYTHING: Outcome = Outcome { may_hold: true, may_not_hold: true, may_err: true, question: None };

    /// True, false, or either.
    pub fn of(truth: Option<bool>) -> Self {
        Self { may_hold: truth != Some(false), may_not_hold: truth != Some(true), ..Self::NEVER }
    }

    /// Whether there is at most one possibility.
    pub fn is_certain(&self) -> bool {
        u8::from(self.may_hold) + u8::from(self.may_not_hold) + u8::from(self.may_err) <= 1
    }

    pub fn negated(self) -> Self {
        Self { may_hold: self.may_not_hold, may_not_hold: self.may_hold, ..self }
    }

    /// All the possibilities of both.
    pub fn union(self, other: Outcome) -> Self {
        Self {
            may_hold: self.may_hold || other.may_hold,
            may_not_hold: self.may_not_hold || other.may_not_hold,
            may_err: self.may_err || other.may_err,
            question: self.question.or(other.question),
        }
    }

    /// Sets the question, unless no answer could change the outcome.
    pub fn with_question(self, question: Option<Rc<Split>>) -> Self {
        Self { question, ..self }.without_needless_question()
    }

    pub fn without_needless_question(self) -> Self {
        if self.is_certain() { Self { question: None, ..self } } else { self }
    }
}

impl From<bool> for Outcome {
    fn from(holds: bool) -> Self {
        Self::of(Some(holds))
    }
}
