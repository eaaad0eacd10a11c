//! What a condition may come to, over every value that the unknowns could take.

use std::rc::Rc;

use bylaw_model::value::Question;

/// A set of possibilities. It is empty where the document cannot be deployed at all.
#[derive(Clone, Debug, Default)]
pub struct Outcome {
    pub may_hold: bool,
    pub may_not_hold: bool,
    pub may_err: bool,
    /// An answer to this would narrow the set.
    pub question: Option<Rc<Question>>,
}

impl Outcome {
    pub const NEVER: Outcome = Outcome { may_hold: false, may_not_hold: false, may_err: false, question: None };
    pub const ERROR: Outcome = Outcome { may_hold: false, may_not_hold: false, may_err: true, question: None };
    pub const ANYTHING: Outcome = Outcome { may_hold: true, may_not_hold: true, may_err: true, question: None };

    /// True, false, or either.
    pub fn of(truth: Option<bool>) -> Self {
        Self { may_hold: truth != Some(false), may_not_hold: truth != Some(true), ..Self::NEVER }
    }

    pub fn is_certain(&self) -> bool {
        u8::from(self.may_hold) + u8::from(self.may_not_hold) + u8::from(self.may_err) <= 1
    }

    pub fn negated_if(self, negate: bool) -> Self {
        if negate { Self { may_hold: self.may_not_hold, may_not_hold: self.may_hold, ..self } } else { self }
    }

    pub fn or_else(self, other: Outcome) -> Self {
        Self {
            may_hold: self.may_hold || other.may_hold,
            may_not_hold: self.may_not_hold || other.may_not_hold,
            may_err: self.may_err || other.may_err,
            question: self.question.or(other.question),
        }
    }

    /// Keeps a question only while it can change something.
    pub fn asking(self, question: Option<Rc<Question>>) -> Self {
        Self { question: question.filter(|_| !self.is_certain()), ..self }
    }
}

impl From<bool> for Outcome {
    fn from(holds: bool) -> Self {
        Self::of(Some(holds))
    }
}
