//! `count`. With unknown members the total is a range, which often still decides the comparison.

use std::cell::Cell;
use std::rc::Rc;

use bylaw_expression::Expression;
use bylaw_model::limits;
use bylaw_model::resource::Resource;
use bylaw_model::value::text::fold;
use bylaw_model::value::{Interrupt, Kind, Question, Resolved, Shape, Unknown, Value};
use bylaw_policy::{Comparison, Count, Counted, Direction, Linked, Step, Test};

use crate::conditions::condition::{Prepared, label_of};
use crate::evaluator::outcome::Outcome;
use crate::evaluator::{Budget, Evaluator};
use crate::fields::select::{Found, Frame, Over, Route, Scope, members};
use crate::verdict::unshown::counts_scalars;

/// The range of a total.
#[derive(Default)]
pub(crate) struct Tally {
    pub least: i64,
    pub most: i64,
    may_err: bool,
    question: Option<Rc<Question>>,
    /// There is no total: the rule errs for certain, or the document cannot be deployed.
    pub halted: bool,
}

impl Tally {
    fn plus(self, next: Tally) -> Tally {
        Tally {
            least: self.least.saturating_add(next.least),
            most: self.most.saturating_add(next.most),
            may_err: self.may_err || next.may_err,
            question: self.question.or(next.question),
            halted: next.halted,
        }
    }
}

/// What is counted, and where.
#[derive(Clone, Copy)]
pub(crate) struct Counting<'a> {
    pub count: &'a Count,
    pub over: Over<'a>,
    pub scope: Scope<'a>,
}

impl<'a> Counting<'a> {
    pub fn at(&self, mut member: Found) -> Frame<'a> {
        if let Some(unknown) = member.value.as_unknown().filter(|_| member.is_any_number()) {
            // Two counts over one unknown array are not at the same member, and neither need be at the first.
            let depth = self.scope.frames().count();
            member.value = unknown.aspect(("counted", depth), Shape::Any).secret_if(member.value.is_secret());
        }
        Frame { over: self.over, member, resource: self.scope.resource, outer: self.scope.frame }
    }
}

/// Inside `where`, fields read the linked resource.
pub(crate) fn linked_frame<'a>(linked: &'a Linked, scope: Scope<'a>, other: &'a Resource) -> Frame<'a> {
    let member = Found { value: other.value.clone(), span: other.span };
    Frame { over: Over::Value { name: &linked.name }, member, resource: other, outer: scope.frame }
}

impl Evaluator<'_> {
    pub(crate) fn count(&self, count: &Count, comparison: &Comparison, scope: Scope<'_>) -> Resolved<Outcome> {
        match &count.counted {
            Counted::Field(name) => {
                let field = match self.field_named(name, scope)? {
                    Ok(field) => field,
                    Err(unknown) => return Ok(self.doubt(unknown)),
                };
                let label = || Rc::from(format!("count({})", field.text));
                let counting = Counting { count, over: Over::Field(&field), scope };
                self.judge_total(counting, &self.prepare(comparison, scope, None, &label)?, &self.route(&field, scope)?)
            }
            Counted::Linked(linked) => {
                let label = || Rc::from(format!("count(linked {})", linked.types.join(", ")));
                let place = || Ok(Found { value: Value::ABSENT, span: scope.resource.span });
                let prepared = self.prepare(comparison, scope, None, &label)?;
                self.judge_tally(&prepared, &|| Ok(self.tally_linked(count, linked, scope)), &place)
            }
            Counted::Value { expression, written, name } => {
                let route = self.value_route(expression, scope)?;
                let label = || Rc::from(format!("count({})", label_of(written)));
                let counting = Counting { count, over: Over::Value { name }, scope };
                self.judge_total(counting, &self.prepare(comparison, scope, None, &label)?, &route)
            }
        }
    }

    pub(crate) fn value_route(&self, expression: &Expression, scope: Scope<'_>) -> Resolved<Route<'static>> {
        let mut from = self.evaluate(expression, scope)?;
        // `field()` gives an empty string for an array that is missing.
        if from.value.as_str() == Some("") {
            from.value = Value::ABSENT;
        }
        if !matches!(from.value.kind, Kind::Array(_) | Kind::Unknown(_) | Kind::Absent | Kind::Null) {
            return Err(Interrupt::failed(format!("a count needs an array, not {}", from.value.kind_name())));
        }
        Ok(Route { from, steps: &[Step::Each] })
    }

    fn judge_total(&self, counting: Counting<'_>, prepared: &Prepared<'_>, route: &Route<'_>) -> Resolved<Outcome> {
        let array = || Ok(self.walk(route, counting.scope.resource)?.0);
        let first_note = self.notes_taken();
        let outcome = self.judge_tally(prepared, &|| self.tally(counting, route), &array)?;
        if counting.count.filter.is_none() {
            self.attribute_total(first_note, route, counting.scope.resource);
        }
        Ok(outcome)
    }

    fn judge_tally(
        &self,
        prepared: &Prepared<'_>,
        tally: &dyn Fn() -> Resolved<Tally>,
        place: &dyn Fn() -> Resolved<Found>,
    ) -> Resolved<Outcome> {
        let first_note = self.notes_taken();
        let Tally { least, most, may_err, question, halted } = tally()?;
        let errors = Outcome { may_err, ..Outcome::NEVER };
        if halted {
            return Ok(errors);
        }
        let truth = self.compare_range(prepared, least, most)?;
        if self.is_explaining() {
            // Where the matching members are what decided it, they are the reason; otherwise the total is.
            let members_decided = truth.is_none() || truth != self.compare(prepared, &0i64.into())?;
            if !members_decided && !may_err {
                self.forget_notes(first_note..self.notes_taken());
            }
            if self.notes_taken() == first_note {
                self.note(prepared, &place()?.child(&least.into()), truth);
            } else if truth.is_none() {
                prepared.operand.unknowns().into_iter().for_each(|unknown| drop(self.doubt(unknown)));
            }
        }
        Ok(Outcome::of(truth).or_else(errors).asking(question))
    }

    pub(crate) fn tally(&self, counting: Counting<'_>, route: &Route<'_>) -> Resolved<Tally> {
        let (found, steps) = self.walk(route, counting.scope.resource)?;
        let Some(steps) = steps else { return Ok(self.tally_one(counting, found)) };
        let mut total = Tally::default();
        if found.value.is_unshown_block()
            && steps.is_empty()
            && let Over::Field(array) = counting.over
            && counts_scalars(counting.count, array)
        {
            return Ok(total);
        }
        for from in members(&found, counting.scope.resource) {
            if self.counted.replace(self.counted.get().saturating_add(1)) >= limits::COUNTED {
                self.past_limit(Budget::Counted);
                return Ok(Tally { most: i64::MAX, may_err: true, ..total });
            }
            total = total.plus(self.tally_each_way(counting, &Route { from, steps }));
            if total.halted {
                break;
            }
        }
        Ok(total)
    }

    /// The widest range that one member gives under any answer to its own questions.
    fn tally_each_way(&self, counting: Counting<'_>, route: &Route<'_>) -> Tally {
        let range = Cell::new((i64::MAX, 0));
        let outcome = self.across(&|| {
            let own_notes = self.notes_taken();
            let Tally { least, most, may_err, question, halted } = self.tally(counting, route)?;
            self.attribute_notes(own_notes, &route.from);
            if !halted {
                range.set((range.get().0.min(least), range.get().1.max(most)));
            }
            // Never certain, so that the question comes back.
            Ok(Outcome { may_hold: !halted, may_not_hold: !halted, may_err, question })
        });
        let (least, most) = if self.is_out_of_branches() && outcome.may_err { (0, i64::MAX) } else { range.get() };
        let question = outcome.question.filter(|_| least != most || outcome.may_err);
        Tally { least, most, may_err: outcome.may_err, question, halted: !outcome.may_hold }
    }

    fn tally_one(&self, counting: Counting<'_>, member: Found) -> Tally {
        let unbounded = member.is_any_number();
        let tally = self.tally_if(&|| self.matches(counting, member.clone()));
        Tally { most: if unbounded && tally.most > 0 { i64::MAX } else { tally.most }, ..tally }
    }

    /// One or none. Only what may match keeps its notes.
    fn tally_if(&self, matches: &dyn Fn() -> Outcome) -> Tally {
        let first_note = self.notes_taken();
        let outcome = matches();
        if !outcome.may_hold && !outcome.may_err {
            self.forget_notes(first_note..self.notes_taken());
        }
        Tally {
            least: (!outcome.may_not_hold).into(),
            most: outcome.may_hold.into(),
            may_err: outcome.may_err,
            halted: !outcome.may_hold && !outcome.may_not_hold,
            question: outcome.question,
        }
    }

    pub(crate) fn counts_linked(&self, count: &Count, linked: &Linked, scope: Scope<'_>, other: &Resource) -> Outcome {
        let frame = linked_frame(linked, scope, other);
        let inner = Scope { frame: Some(&frame), ..Scope::of(other) };
        let meets = || match (&count.filter, &other.uncertainty.doubt) {
            (None, _) => true.into(),
            (_, Some(doubt)) => self.doubt(doubt.clone()),
            (Some(filter), None) => self.condition(filter, inner),
        };
        self.each(&[&|| self.is_linked(linked, scope, other), &meets])
    }

    pub(crate) fn tally_linked(&self, count: &Count, linked: &Linked, scope: Scope<'_>) -> Tally {
        /// A thousand guesses at a thousand resources would take a million tests, and settle nothing.
        const MOST_GUESSES: usize = 20;
        let (mut total, mut guesses) = (Tally::default(), 0);
        for other in self.link_candidates(linked, scope.resource) {
            let one = self.tally_if(&|| self.counts_linked(count, linked, scope, other));
            if one.least != one.most && self.is_link_guessed(linked, scope, other) {
                guesses += 1;
            }
            total = total.plus(one);
            if total.halted {
                return total;
            }
            if guesses == MOST_GUESSES {
                total.most = i64::MAX;
                break;
            }
        }
        if !scope.resource.conventions.lists_everything && !self.context.complete {
            self.doubt(
                Unknown::because(
                    "the input leaves out resources that may be linked to this one; check a whole template or plan",
                )
                .into(),
            );
            total.most = i64::MAX;
        }
        if let Some(unlisted) = &scope.resource.uncertainty.unlisted {
            let starts = if linked.direction == Direction::From { &unlisted.referrers } else { &unlisted.targets };
            if linked.types.iter().any(|name| starts.iter().any(|start| fold(name).starts_with(&*fold(start)))) {
                self.doubt(unlisted.cause.clone());
                total.most = i64::MAX;
            }
        }
        total
    }

    pub(crate) fn matches(&self, counting: Counting<'_>, member: Found) -> Outcome {
        if member.value.is_absent() {
            return false.into();
        }
        let unknown = member.value.as_unknown().filter(|_| member.is_any_number()).cloned();
        let frame = counting.at(member);
        let inner = Scope { frame: Some(&frame), negated: false, ..counting.scope };
        let mut outcome = counting.count.filter.as_ref().map_or(true.into(), |filter| self.condition(filter, inner));
        if unknown.is_some() {
            // One answer about this member would be taken for the answer about all that it stands for.
            outcome.question.take_if(|question| question.unknown.setting.is_none());
        }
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
