//! Conditions that cannot be true, or cannot be false. Whatever is not proven so is taken to be possible.

use std::cell::Cell;

use bylaw_eval::Comparer;
use bylaw_expression::{Expression, Host};
use bylaw_model::resource::Conventions;
use bylaw_model::value::{Kind, Resolved, Shape, Span, Unknown, Value, World, identity};
use bylaw_policy::{Comparison, Condition, Counted, FieldName, Subject, Target, Test};

use super::arrays::array_of;
use super::walk::Place;
use super::{ALWAYS_FIRES, CONSTANT_CONDITION, Linter, NEVER_FIRES};

/// Comparisons tried for one condition and its parts.
const BUDGET: usize = 1_000_000;

/// Gives each call an unknown of its own, so that parameters may be anything and equal calls are equal.
struct Symbols;

impl Host for Symbols {
    fn call(&self, function: &str, arguments: &[Value]) -> Resolved {
        Ok(Unknown::derived(function, arguments, Shape::Any).into())
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Range {
    /// Any one value, or none.
    Anything,
    /// The subject is its own value.
    Constant,
    Count,
    /// The members of an array, of which there may be none.
    Members,
}

/// A comparison that has to come out one way.
struct Fact<'a> {
    comparison: &'a Comparison,
    wanted: bool,
    /// Equal for comparisons of the same thing.
    subject: Value,
    range: Range,
    operand: Value,
}

impl Fact<'_> {
    /// What the operator's plain form has to give.
    fn sense(&self) -> bool {
        self.wanted != self.comparison.operator.negated
    }

    fn constants(&self) -> &[Value] {
        self.operand.as_array().unwrap_or(std::slice::from_ref(&self.operand))
    }

    fn lists_texts(&self) -> bool {
        let test = self.comparison.operator.test;
        (test == Test::In || (test == Test::Equals && self.operand.as_array().is_none()))
            && self.constants().iter().all(|constant| constant.text().is_some())
    }

    fn denies(&self, other: &Fact<'_>) -> bool {
        let (own, theirs) = (self.comparison.operator, other.comparison.operator);
        let is_opposite = match self.range {
            Range::Members => own == theirs && self.wanted != other.wanted,
            _ => own.test == theirs.test && self.sense() != other.sense(),
        };
        is_opposite && self.operand == other.operand
    }
}

/// Where and why a condition cannot come out as wanted.
struct Proof(Span, String);

struct Prover<'a> {
    linter: &'a Linter<'a>,
    place: &'a Place,
    budget: &'a Cell<usize>,
}

impl Linter<'_> {
    pub(super) fn logic(&self, condition: &Condition, place: &Place, is_rule: bool) {
        let prover = Prover { linter: self, place, budget: &BUDGET.into() };
        let advice = "check the values, and whether `allOf` and `anyOf` are the right way round";
        match prover.constant(condition).filter(|_| is_rule) {
            Some((false, Proof(span, why))) => {
                self.report(NEVER_FIRES, span, &format!("the rule can never fire: {why}"), advice);
            }
            Some((true, Proof(span, why))) => {
                self.report(ALWAYS_FIRES, span, &format!("the rule fires on every resource: {why}"), advice);
            }
            None => drop(prover.report_innermost(condition, advice)),
        }
    }
}

impl Prover<'_> {
    fn spend(&self, work: usize) -> bool {
        self.budget.set(self.budget.get().saturating_sub(work));
        self.budget.get() > 0
    }

    fn constant(&self, condition: &Condition) -> Option<(bool, Proof)> {
        let proof = |truth: bool| Some((truth, self.refute(condition, !truth, &mut Vec::new())?));
        proof(false).or_else(|| proof(true))
    }

    fn report_innermost(&self, condition: &Condition, advice: &str) -> bool {
        let children = match condition {
            Condition::AllOf(children, _) | Condition::AnyOf(children, _) => children,
            Condition::Not(child, _) => std::slice::from_ref(&**child),
            Condition::Compare(_) => &[],
        };
        if children.iter().filter(|child| self.report_innermost(child, advice)).count() > 0 {
            return true;
        }
        let Some((truth, Proof(_, why))) = self.constant(condition) else { return false };
        let message = format!("this condition is always {truth}: {why}");
        self.linter.report(CONSTANT_CONDITION, condition.span(), &message, advice);
        true
    }

    /// Shows that the condition cannot come to `wanted` while the facts hold.
    fn refute<'c>(&self, condition: &'c Condition, wanted: bool, facts: &mut Vec<Fact<'c>>) -> Option<Proof> {
        let (known, mut choices) = (facts.len(), Vec::new());
        let proof = self.assume(condition, wanted, facts, &mut choices).or_else(|| {
            choices.into_iter().find_map(|(options, wanted, span)| {
                let mut first = None;
                for option in options {
                    first.get_or_insert(self.refute(option, wanted, facts)?);
                }
                first.or_else(|| Some(Proof(span, "the list of conditions is empty".into())))
            })
        });
        facts.truncate(known);
        proof
    }

    /// Adds what must hold to `facts`, and the lists of which one member must to `choices`.
    fn assume<'c>(
        &self,
        condition: &'c Condition,
        wanted: bool,
        facts: &mut Vec<Fact<'c>>,
        choices: &mut Vec<(&'c [Condition], bool, Span)>,
    ) -> Option<Proof> {
        match (condition, wanted) {
            _ if !self.spend(1 + facts.len()) => None,
            (Condition::AllOf(children, _), true) | (Condition::AnyOf(children, _), false) => {
                children.iter().find_map(|child| self.assume(child, wanted, facts, choices))
            }
            (Condition::AllOf(children, span) | Condition::AnyOf(children, span), _) => {
                choices.push((children, wanted, *span));
                None
            }
            (Condition::Not(child, _), _) => self.assume(child, !wanted, facts, choices),
            (Condition::Compare(comparison), _) => {
                let fact = self.fact(comparison, wanted)?;
                let mut same: Vec<&Fact<'_>> = facts.iter().filter(|it| it.subject == fact.subject).collect();
                let is_denied = same.iter().any(|other| fact.denies(other));
                same.push(&fact);
                if is_denied || !self.may_all_hold(&fact, &same) {
                    return Some(Proof(comparison.span, reason(&fact, same.len() == 1)));
                }
                facts.push(fact);
                None
            }
        }
    }

    fn fact<'c>(&self, comparison: &'c Comparison, wanted: bool) -> Option<Fact<'c>> {
        let value = |expression: &Expression| expression.evaluate(&Symbols).ok();
        let symbol = |key: u64| Value::from(Unknown::new(key, Shape::Any, "", ""));
        let (subject, range) = match &comparison.subject {
            Subject::Field(FieldName::Fixed(field)) => {
                let range = if array_of(field, self.place).is_some() { Range::Members } else { Range::Anything };
                (symbol(identity(if comparison.is_on_type() { "type" } else { &*field.text })), range)
            }
            Subject::Field(FieldName::Computed(name)) => (symbol(identity(value(name)?)), Range::Members),
            Subject::Value { expression, .. } => value(expression)
                .map(|it| (it.clone(), if it.is_known() { Range::Constant } else { Range::Anything }))?,
            Subject::Count(count) => match (&count.counted, &count.filter) {
                (_, Some(filter)) => {
                    let inside = Prover { place: &self.place.inside(count), ..*self };
                    match inside.refute(filter, true, &mut Vec::new()) {
                        Some(_) => (0i64.into(), Range::Constant),
                        None => (symbol(identity(std::ptr::from_ref(count) as usize)), Range::Count),
                    }
                }
                (Counted::Field(FieldName::Fixed(field)), _) => {
                    (symbol(identity(("count", &field.text))), Range::Count)
                }
                _ => (symbol(identity(std::ptr::from_ref(count) as usize)), Range::Count),
            },
            Subject::Action => return None,
        };
        Some(Fact { comparison, wanted, subject, range, operand: value(&comparison.operand)? })
    }

    /// Tries a value from each class that the facts on one subject can tell apart.
    fn may_all_hold(&self, newest: &Fact<'_>, facts: &[&Fact<'_>]) -> bool {
        let is_listed = facts.iter().any(|fact| fact.sense() && fact.lists_texts());
        let mut telling = facts.to_vec();
        telling.retain(|fact| match fact.comparison.operator.test {
            _ if !fact.operand.is_known() => false,
            _ if newest.range == Range::Constant => true,
            Test::Exists => true,
            Test::Like | Test::Contains => is_listed,
            test if test.is_ordering() => fact.operand.as_number().is_some(),
            _ => fact.lists_texts(),
        });
        let work: usize = telling.iter().map(|fact| fact.constants().len()).sum();
        let fits = |value: &Value| {
            let is_possible = newest.range != Range::Count || value.as_int().is_some_and(|total| total >= 0);
            let passes = |loose| telling.iter().all(|fact| self.holds(fact, value, loose));
            !self.spend(work) || (is_possible && (passes(false) || passes(true)))
        };
        match newest.range {
            Range::Members => true,
            Range::Constant => fits(&newest.subject),
            _ => {
                [Value::ABSENT, "".into(), "\0".into(), 0i64.into()].iter().any(fits)
                    || telling.iter().any(|fact| fact.constants().iter().any(|it| around(it).iter().any(fits)))
            }
        }
    }

    fn holds(&self, fact: &Fact<'_>, value: &Value, loose_scalars: bool) -> bool {
        let comparer = Comparer {
            judged: None,
            conventions: &Conventions {
                format: "",
                keys_ignore_case: !loose_scalars,
                loose_scalars,
                lone_value_is_list: false,
                lists_everything: false,
                kind_is_type: false,
                blocks_are_lists: false,
                converts_strings: false,
            },
            ignore_spaces: fact.comparison.fixed_field().is_some_and(|field| matches!(field.target, Target::Location)),
            vocabulary: &self.linter.run.library.vocabulary,
            world: &World::default(),
        };
        match comparer.test(fact.comparison.operator.test, value, &fact.operand) {
            Ok(truth) => truth != Some(!fact.sense()),
            // A constant that cannot be compared makes the rule deny. Another subject has other values to try.
            Err(_) => fact.range == Range::Constant,
        }
    }
}

/// A constant, its other spellings, and the numbers next to it.
fn around(constant: &Value) -> Vec<Value> {
    let mut values = vec![constant.clone()];
    values.extend(constant.text().map(|text| Value::from(&*text)));
    if let Some(number) = constant.spelt_number().and_then(|number| number.as_number()) {
        for step in [-1, 0, 1] {
            values.push((number as i64).saturating_add(step).into());
        }
        for near in [number.next_down(), number, number.next_up()] {
            values.push(Value::new(Kind::Float(near)));
        }
    }
    values
}

fn reason(fact: &Fact<'_>, is_alone: bool) -> String {
    let subject = fact.comparison.fixed_field().map_or("one subject".into(), |field| format!("`{}`", field.text));
    match (&fact.comparison.subject, fact.range) {
        (Subject::Count(_), Range::Constant) => "no member can pass the `where` of the count".into(),
        (_, Range::Constant) => "two constants are compared".into(),
        (_, Range::Count) if is_alone => "the comparison is the same for every count from 0 up".into(),
        _ if is_alone => format!("the comparison is the same for every value of {subject}"),
        _ if fact.wanted => format!("the conditions on {subject} contradict each other"),
        _ => format!("the conditions on {subject} leave no other case"),
    }
}
