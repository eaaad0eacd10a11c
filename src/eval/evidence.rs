//! Everything that is wrong with a resource under one rule. A result's reasons stop at what settles the verdict, so a
//! second fault could hide behind one that a baseline has accepted.

use std::cell::RefCell;

use super::evaluator::Evaluator;
use super::outcome::Outcome;
use super::{Note, Round, Surroundings};
use crate::policy::Rule;

impl Round<'_> {
    pub fn evidence(&self, rule: &Rule, surroundings: &Surroundings<'_>) -> Vec<Note> {
        // Conditions that the judgement never reached must not add warnings.
        let surroundings = Surroundings { missed_aliases: &RefCell::default(), ..*surroundings };
        let mut evaluator = Evaluator::new(self.case(rule, &surroundings));
        evaluator.exhaustive = true;
        let mut notes = evaluator.explain(|| evaluator.fires()).notes;
        notes.retain(|note| !note.selects);
        notes
    }
}

impl Evaluator<'_> {
    /// The outcome of [`Evaluator::all`], with the notes of every part that may decide it, whatever their order.
    pub(super) fn all_exhaustively(&self, outcomes: &mut dyn Iterator<Item = Outcome>) -> Outcome {
        let first_note = self.notes_taken();
        let (mut result, mut against) = (Outcome::from(true), Vec::new());
        let mut own_notes = first_note;
        for next in outcomes {
            if next.may_not_hold {
                self.record(|it| against.extend_from_slice(it.notes.get(own_notes..).unwrap_or_default()));
            }
            if result.may_hold {
                result = Outcome { may_hold: false, ..result }.or_else(next);
            }
            own_notes = self.notes_taken();
        }
        if !result.may_hold && !result.may_err {
            self.forget_notes(first_note..own_notes);
            self.record(|it| it.notes.append(&mut against));
        }
        let question = result.question.take();
        result.asking(question)
    }
}
