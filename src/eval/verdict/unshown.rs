//! Handles blocks that a document does not show, as in a Terraform plan. Such a block is most likely not set, but may
//! be filled in at deployment.
//!
//! It is an unknown, so no pass rests on its absence. Where that leaves a verdict open, the rule is judged again as if
//! the block were absent, and a failure then stands.

use bylaw_model::value::{Value, World};
use bylaw_policy::{Comparison, Condition, Count, Field, Test};

use crate::evaluator::{Case, Evaluator};
use crate::verdict::judge::{Judgement, Verdict, judge_with};

/// What the rule gives if every unshown block is absent, unless that is a pass.
pub(crate) fn judge_as_absent(case: Case<'_>) -> Option<Judgement> {
    let evaluator = Evaluator::new(case).presuming_absence();
    let judgement = judge_with(&evaluator).filter(|judgement| judgement.verdict != Verdict::Pass)?;
    Some(Judgement { presumed_absent: evaluator.world.unshown_blocks(), ..judgement })
}

impl Evaluator<'_> {
    pub fn presuming_absence(mut self) -> Self {
        self.world = World::presuming_absence();
        self
    }
}

/// A document may not tell a list of blocks from a list of strings. A rule that compares it with a string does.
pub(crate) fn compares_scalars(comparison: &Comparison) -> bool {
    let Some(operand) = comparison.operand.constant() else { return false };
    match comparison.operator.test {
        Test::Exists | Test::ContainsKey => false,
        // This is how some rules ask whether anything is there.
        Test::Equals if operand.as_str() == Some("") => false,
        Test::Equals => operand.scalar_text().is_some(),
        _ => operand.as_object().is_none() && operand.items().iter().all(is_filled_scalar),
    }
}

fn is_filled_scalar(value: &Value) -> bool {
    value.scalar_text().is_some_and(|text| !text.is_empty())
}

/// Whether a count compares the members of its array with scalars.
pub(crate) fn counts_scalars(count: &Count, array: &Field) -> bool {
    count.filter.as_ref().is_some_and(|filter| reads_as_scalar(filter, array))
}

fn reads_as_scalar(condition: &Condition, field: &Field) -> bool {
    match condition {
        Condition::AllOf(parts, _) | Condition::AnyOf(parts, _) => {
            parts.iter().any(|part| reads_as_scalar(part, field))
        }
        Condition::Not(part, _) => reads_as_scalar(part, field),
        Condition::Compare(comparison) => {
            comparison.fixed_field().is_some_and(|own| own.text == field.text) && compares_scalars(comparison)
        }
    }
}
