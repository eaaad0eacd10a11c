//! Combines outcomes for `allOf` and `anyOf`, and decides which of their conditions are kept as the reasons.

use crate::evaluator::Evaluator;
use crate::evaluator::outcome::Outcome;

impl Evaluator<'_> {
    /// `allOf`, left to right, stopping at the first that cannot hold. The iterator must evaluate each part only when
    /// asked.
    pub fn all(&self, outcomes: &mut dyn Iterator<Item = Outcome>) -> Outcome {
        if self.exhaustive { self.all_exhaustively(outcomes) } else { self.all_until_decided(outcomes) }
    }

    /// `anyOf`, left to right, stopping at the first that must hold.
    pub fn any(&self, outcomes: &mut dyn Iterator<Item = Outcome>) -> Outcome {
        self.all(&mut outcomes.map(Outcome::negated)).negated()
    }

    /// Whether a few steps all hold. Each is a precondition of the next, so this always stops at one that cannot hold.
    pub fn all_steps(&self, steps: &[&dyn Fn() -> Outcome]) -> Outcome {
        self.all_until_decided(&mut steps.iter().map(|step| step()))
    }

    fn all_until_decided(&self, outcomes: &mut dyn Iterator<Item = Outcome>) -> Outcome {
        let first_note = self.recorder.note_count();
        let mut first_note_of_part = first_note;
        let mut result = Outcome::NEVER;
        for part in outcomes {
            let is_decisive = !part.may_hold;
            result = result.union(Outcome { may_hold: false, ..part });
            if is_decisive {
                if result.is_certain() {
                    // This part decided it, so those before it are no part of the reason.
                    self.recorder.forget_notes(first_note..first_note_of_part);
                }
                return result.without_needless_question();
            }
            first_note_of_part = self.recorder.note_count();
        }
        Outcome { may_hold: true, ..result }.without_needless_question()
    }

    /// Like `all`, but keeps the notes of every condition that may decide the outcome, whatever their order.
    fn all_exhaustively(&self, outcomes: &mut dyn Iterator<Item = Outcome>) -> Outcome {
        let first_note = self.recorder.note_count();
        let mut first_note_of_part = first_note;
        let mut result = Outcome::from(true);
        let mut notes_against = Vec::new();
        for part in outcomes {
            if part.may_not_hold {
                self.recorder.record(|explanation| {
                    notes_against.extend_from_slice(explanation.notes.get(first_note_of_part..).unwrap_or_default());
                });
            }
            if result.may_hold {
                result = Outcome { may_hold: false, ..result }.union(part);
            }
            first_note_of_part = self.recorder.note_count();
        }
        if !result.may_hold && !result.may_err {
            self.recorder.forget_notes_from(first_note);
            self.recorder.record(|explanation| explanation.notes.append(&mut notes_against));
        }
        result.without_needless_question()
    }
}
