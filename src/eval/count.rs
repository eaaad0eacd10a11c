//! `count`. With unknown members the total is a range, which often still decides the comparison.

use std::rc::Rc;

use super::condition::{Prepared, label_of};
use super::evaluator::Evaluator;
use super::outcome::Outcome;
use super::select::{Found, Frame, Over, Scope, members};
use crate::limits;
use crate::policy::{Comparison, Count, Counted, Test};
use crate::value::{Interrupt, Kind, Resolved, Value};

impl Evaluator<'_> {
    pub(super) fn count(&self, count: &Count, comparison: &Comparison, scope: Scope<'_>) -> Resolved<Outcome> {
        match &count.counted {
            Counted::Field(name) => {
                let field = match self.field_named(name, scope)? {
                    Ok(field) => field,
                    Err(unknown) => return Ok(self.doubt(unknown)),
                };
                let route = self.route(&field, scope)?;
                let mut selected = Vec::new();
                self.collect(&route, scope.resource, &mut selected)?;
                let label = || Rc::from(format!("count({})", field.text));
                let prepared = self.prepare(comparison, scope, None, &label)?;
                self.tally(count, &prepared, Over::Field(&field), &self.walk(&route, scope.resource)?.0, &selected)
            }
            Counted::Value { expression, written, name } => {
                let array = self.evaluate(expression, scope)?;
                // `field()` gives an empty string for an array that is missing.
                let missing = array.value.as_str() == Some("") || array.value.is_nothing();
                if !missing && !matches!(array.value.kind, Kind::Array(_) | Kind::Unknown(_)) {
                    return Err(Interrupt::failed(format!("a count needs an array, not {}", array.value.kind_name())));
                }
                let selected = if missing { Vec::new() } else { members(&array, scope.resource) };
                let label = || Rc::from(format!("count({})", label_of(written)));
                let prepared = self.prepare(comparison, scope, None, &label)?;
                self.tally(count, &prepared, Over::Value { name }, &array, &selected)
            }
        }
    }

    fn tally(
        &self,
        count: &Count,
        prepared: &Prepared<'_>,
        over: Over<'_>,
        array: &Found,
        selected: &[Found],
    ) -> Resolved<Outcome> {
        let first_note = self.notes_taken();
        let (mut least, mut most) = (0i64, 0i64);
        let mut rest = Outcome::NEVER;
        for member in selected {
            if self.counted.replace(self.counted.get().saturating_add(1)) >= limits::COUNTED {
                return Ok(self.past_limit("counted members", limits::COUNTED));
            }
            let own_notes = self.notes_taken();
            let unbounded = std::cell::Cell::new(false);
            let outcome = self.across(&|| {
                let member = self.open(member.clone())?;
                unbounded.set(unbounded.get() || member.is_any_number());
                Ok(self.matches(count, over, member, prepared.scope))
            });
            if !outcome.may_hold && !outcome.may_not_hold {
                return Ok(rest.or_else(outcome));
            }
            if !outcome.may_hold {
                self.forget_notes(own_notes..self.notes_taken());
            }
            least += i64::from(!outcome.may_not_hold);
            most = most.saturating_add(if unbounded.get() && outcome.may_hold {
                i64::MAX
            } else {
                outcome.may_hold.into()
            });
            rest = rest.or_else(Outcome { may_hold: false, may_not_hold: false, ..outcome });
        }

        let truth = self.compare_range(prepared, least, most)?;
        // Where the matching members are what decided it, they are the reason; otherwise the total is.
        let members_decided = truth.is_none() || truth != self.compare(prepared, &0i64.into())?;
        if !members_decided && !rest.may_err {
            self.forget_notes(first_note..self.notes_taken());
        }
        if self.notes_taken() == first_note {
            self.note(prepared, &array.child(&least.into()), truth);
        } else if truth.is_none() {
            prepared.operand.unknowns().into_iter().for_each(|unknown| drop(self.doubt(unknown)));
        }
        let question = rest.question.take();
        Ok(Outcome::of(truth).or_else(rest).asking(question))
    }

    fn matches(&self, count: &Count, over: Over<'_>, member: Found, scope: Scope<'_>) -> Outcome {
        if member.value.is_absent() {
            return false.into();
        }
        let unknown = member.value.as_unknown().filter(|_| member.is_any_number()).cloned();
        let frame = Frame { over, member, resource: scope.resource, outer: scope.frame };
        let inner = Scope { frame: Some(&frame), negated: false, ..scope };
        let outcome = count.filter.as_ref().map_or(true.into(), |filter| self.condition(filter, inner));
        match unknown {
            Some(unknown) if outcome.may_hold => outcome.or_else(self.doubt(unknown)),
            _ => outcome,
        }
    }

    /// A comparison of integers changes only beside its operand, so the ends and those places speak for the range.
    fn compare_range(&self, prepared: &Prepared<'_>, least: i64, most: i64) -> Resolved<Option<bool>> {
        let truth = self.compare(prepared, &least.into())?;
        if least == most {
            return Ok(truth);
        }
        let test = prepared.comparison.operator.test;
        if !test.is_ordering() && !matches!(test, Test::Equals | Test::In | Test::Exists) {
            return Ok(None);
        }
        let operands = prepared.operand.as_array().unwrap_or(std::slice::from_ref(&prepared.operand));
        let edges = operands.iter().filter_map(Value::spelt_number).filter_map(|number| number.as_number());
        let totals =
            edges.flat_map(|edge| [edge - 1.0, edge, edge + 1.0]).map(|total| (total as i64).clamp(least, most));
        for total in totals.chain([most]) {
            if self.compare(prepared, &total.into())? != truth {
                return Ok(None);
            }
        }
        Ok(truth)
    }
}
