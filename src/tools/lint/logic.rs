//! The lints for conditions that can never be true, or never be false. Only what can be proved is reported.

use std::cell::Cell;
use std::rc::Rc;

use bylaw_eval::Comparer;
use bylaw_expression::{Expression, Host};
use bylaw_model::resource::Conventions;
use bylaw_model::value::{Kind, Resolved, Shape, Span, Unknown, Value, World};
use bylaw_policy::{Comparison, Condition, Count, Counted, FieldName, Subject, Target, Test};

use super::Linter;
use super::arrays::array_of;
use super::walk::RuleContext;
use crate::codes;

/// The most comparisons that are tried for one condition and its parts.
const BUDGET: usize = 1_000_000;

const ADVICE: &str = "check the values, and whether `allOf` and `anyOf` are the right way round";

const STRICT_SCALARS: Conventions =
    Conventions { keys_ignore_case: true, lists_everything: false, ..Conventions::strict("") };
const LOOSE_SCALARS: Conventions = Conventions { keys_ignore_case: false, loose_scalars: true, ..STRICT_SCALARS };

impl Linter<'_> {
    /// Checks the `if` of a rule.
    pub(super) fn check_rule_logic(&self, condition: &Condition, context: &RuleContext) {
        let prover = Prover { linter: self, context, budget: &Cell::new(BUDGET) };
        let Some(Constant { outcome, proof: Proof { span, why } }) = prover.constant(condition) else {
            prover.report_innermost(condition);
            return;
        };
        if outcome {
            self.warn(codes::ALWAYS_FIRES, span, &format!("the rule fires on every resource: {why}"), ADVICE);
        } else {
            self.error(codes::NEVER_FIRES, span, &format!("the rule can never fire: {why}"), ADVICE);
        }
    }

    /// Checks a `where` or an `existenceCondition`.
    pub(super) fn check_logic(&self, condition: &Condition, context: &RuleContext) {
        Prover { linter: self, context, budget: &Cell::new(BUDGET) }.report_innermost(condition);
    }
}

/// Gives each call an unknown of its own, so that parameters may be anything and equal calls are equal.
struct SymbolicHost;

impl Host for SymbolicHost {
    fn call(&self, function: &str, arguments: &[Value]) -> Resolved {
        Ok(Unknown::derived(function, arguments, Shape::Any).into())
    }
}

fn symbolic_value(expression: &Expression) -> Option<Value> {
    expression.evaluate(&SymbolicHost).ok()
}

/// What a comparison tests.
#[derive(PartialEq)]
enum Term {
    Constant(Value),
    /// An expression whose value is not known.
    Symbol(Value),
    /// A field that has one value, or none.
    Field(Rc<str>),
    /// A field that selects the members of an array, of which there may be none.
    Members(Rc<str>),
    /// A field whose name is computed, so that it may select members too.
    ComputedField(Value),
    /// The count of all of an array's members.
    Length(Rc<str>),
    /// Any other count.
    Count,
}

impl Term {
    fn is_same(&self, other: &Term) -> bool {
        *self != Term::Count && self == other
    }

    fn may_be_members(&self) -> bool {
        matches!(self, Term::Members(_) | Term::ComputedField(_))
    }

    fn is_count(&self) -> bool {
        matches!(self, Term::Length(_) | Term::Count)
    }

    fn is_constant(&self) -> bool {
        matches!(self, Term::Constant(_))
    }
}

/// A comparison that has to come out one way.
struct Fact<'a> {
    comparison: &'a Comparison,
    outcome: bool,
    term: Term,
    operand: Value,
}

impl Fact<'_> {
    /// What the test has to give, before the operator negates it.
    fn test_outcome(&self) -> bool {
        self.outcome != self.comparison.operator.negated
    }

    fn constants(&self) -> &[Value] {
        self.operand.as_array().unwrap_or(std::slice::from_ref(&self.operand))
    }

    /// Whether it asks if its term is one of some scalars.
    fn lists_scalars(&self) -> bool {
        let test = self.comparison.operator.test;
        (test == Test::In || (test == Test::Equals && self.operand.as_array().is_none()))
            && self.constants().iter().all(|constant| constant.scalar_text().is_some())
    }

    /// Whether two facts about the same term cannot both hold.
    fn contradicts(&self, other: &Fact<'_>) -> bool {
        let (own, theirs) = (self.comparison.operator, other.comparison.operator);
        // An operator and its negation both hold for an empty array.
        let is_opposite = if self.term.may_be_members() {
            own == theirs && self.outcome != other.outcome
        } else {
            own.test == theirs.test && self.test_outcome() != other.test_outcome()
        };
        is_opposite && self.operand == other.operand
    }
}

/// Where and why a condition cannot come out one way.
struct Proof {
    span: Span,
    why: String,
}

/// A condition that always has one outcome.
struct Constant {
    outcome: bool,
    proof: Proof,
}

/// Conditions of which at least one has to come to `outcome`.
struct Alternatives<'a> {
    conditions: &'a [Condition],
    outcome: bool,
    span: Span,
}

struct Prover<'a> {
    linter: &'a Linter<'a>,
    context: &'a RuleContext,
    budget: &'a Cell<usize>,
}

impl Prover<'_> {
    fn spend(&self, work: usize) {
        self.budget.set(self.budget.get().saturating_sub(work));
    }

    fn is_out_of_budget(&self) -> bool {
        self.budget.get() == 0
    }

    fn constant(&self, condition: &Condition) -> Option<Constant> {
        for outcome in [false, true] {
            if let Some(proof) = self.refute(condition, !outcome, &mut Vec::new()) {
                return Some(Constant { outcome, proof });
            }
        }
        None
    }

    /// Reports the constant conditions that have none inside them, and returns how many there are.
    fn report_innermost(&self, condition: &Condition) -> usize {
        let children = match condition {
            Condition::AllOf(children, _) | Condition::AnyOf(children, _) => children,
            Condition::Not(child, _) => std::slice::from_ref(&**child),
            Condition::Compare(_) => &[],
        };
        let mut reported = 0;
        for child in children {
            reported += self.report_innermost(child);
        }
        if reported == 0
            && let Some(Constant { outcome, proof }) = self.constant(condition)
        {
            let message = format!("this condition is always {outcome}: {}", proof.why);
            self.linter.warn(codes::CONSTANT_CONDITION, condition.span(), &message, ADVICE);
            reported = 1;
        }
        reported
    }

    /// Shows that the condition cannot come to `outcome` while the facts hold.
    fn refute<'c>(&self, condition: &'c Condition, outcome: bool, facts: &mut Vec<Fact<'c>>) -> Option<Proof> {
        let given_facts = facts.len();
        let mut pending = Vec::new();
        let mut proof = self.assume(condition, outcome, facts, &mut pending);
        for alternatives in pending {
            if proof.is_some() {
                break;
            }
            proof = self.refute_each(alternatives, facts);
        }
        facts.truncate(given_facts);
        proof
    }

    /// Gives the proof for the first alternative, if there is one for each.
    fn refute_each<'c>(&self, alternatives: Alternatives<'c>, facts: &mut Vec<Fact<'c>>) -> Option<Proof> {
        let Some((first, others)) = alternatives.conditions.split_first() else {
            return Some(Proof { span: alternatives.span, why: "the list of conditions is empty".into() });
        };
        let proof = self.refute(first, alternatives.outcome, facts)?;
        for other in others {
            self.refute(other, alternatives.outcome, facts)?;
        }
        Some(proof)
    }

    /// Adds what must hold to `facts`, and what leaves a choice to `pending`. It stops at the first contradiction.
    fn assume<'c>(
        &self,
        condition: &'c Condition,
        outcome: bool,
        facts: &mut Vec<Fact<'c>>,
        pending: &mut Vec<Alternatives<'c>>,
    ) -> Option<Proof> {
        self.spend(1 + facts.len());
        if self.is_out_of_budget() {
            return None;
        }
        match (condition, outcome) {
            (Condition::AllOf(children, _), true) | (Condition::AnyOf(children, _), false) => {
                for child in children {
                    if let Some(proof) = self.assume(child, outcome, facts, pending) {
                        return Some(proof);
                    }
                }
                None
            }
            (Condition::AllOf(children, span) | Condition::AnyOf(children, span), _) => {
                pending.push(Alternatives { conditions: children, outcome, span: *span });
                None
            }
            (Condition::Not(child, _), _) => self.assume(child, !outcome, facts, pending),
            (Condition::Compare(comparison), _) => {
                let term = self.term(comparison)?;
                let fact = Fact { comparison, outcome, term, operand: symbolic_value(&comparison.operand)? };
                let earlier: Vec<&Fact<'_>> = facts.iter().filter(|other| other.term.is_same(&fact.term)).collect();
                if earlier.iter().any(|other| fact.contradicts(other)) || !self.may_all_hold(&fact, &earlier) {
                    return Some(Proof { span: comparison.span, why: why_impossible(&fact, &earlier) });
                }
                facts.push(fact);
                None
            }
        }
    }

    fn term(&self, comparison: &Comparison) -> Option<Term> {
        Some(match &comparison.subject {
            Subject::Field(FieldName::Fixed(_)) if comparison.is_on_type() => Term::Field("type".into()),
            Subject::Field(FieldName::Fixed(field)) => match array_of(field, self.context) {
                Some(_) => Term::Members(field.text.clone()),
                None => Term::Field(field.text.clone()),
            },
            Subject::Field(FieldName::Computed(name)) => Term::ComputedField(symbolic_value(name)?),
            Subject::Value { expression, .. } => {
                let value = symbolic_value(expression)?;
                if value.is_known() { Term::Constant(value) } else { Term::Symbol(value) }
            }
            Subject::Count(count) => self.count_term(count),
            Subject::Action => return None,
        })
    }

    fn count_term(&self, count: &Count) -> Term {
        if let Some(filter) = &count.filter {
            let inside = Prover { context: &self.context.inside(count), ..*self };
            let nothing_passes = inside.refute(filter, true, &mut Vec::new()).is_some();
            return if nothing_passes { Term::Constant(0i64.into()) } else { Term::Count };
        }
        match &count.counted {
            Counted::Field(FieldName::Fixed(field)) => Term::Length(field.text.clone()),
            _ => Term::Count,
        }
    }

    /// Tries a value from each class that the facts on one term can tell apart.
    fn may_all_hold(&self, newest: &Fact<'_>, earlier: &[&Fact<'_>]) -> bool {
        let term = &newest.term;
        if term.may_be_members() {
            return true;
        }
        let mut facts = [earlier, &[newest]].concat();
        let is_enumerated = facts.iter().any(|fact| fact.test_outcome() && fact.lists_scalars());
        // The values that are tried may miss all those that satisfy any other fact.
        facts.retain(|fact| match fact.comparison.operator.test {
            _ if !fact.operand.is_known() => false,
            _ if term.is_constant() => true,
            Test::Exists => true,
            Test::Like | Test::Contains => is_enumerated,
            test if test.is_ordering() => fact.operand.as_number().is_some(),
            _ => fact.lists_scalars(),
        });

        let candidates: Box<dyn Iterator<Item = Value>> = match term {
            Term::Constant(value) => Box::new(std::iter::once(value.clone())),
            _ => {
                let usual = [Value::ABSENT, "".into(), "\0".into(), 0i64.into()];
                Box::new(
                    usual.into_iter().chain(facts.iter().flat_map(|fact| fact.constants()).flat_map(values_around)),
                )
            }
        };
        let work: usize = facts.iter().map(|fact| fact.constants().len()).sum();
        for value in candidates {
            self.spend(work);
            let is_possible = !term.is_count() || value.as_int().is_some_and(|total| total >= 0);
            let passes = |conventions| facts.iter().all(|fact| self.may_hold(fact, &value, conventions));
            if self.is_out_of_budget() || (is_possible && (passes(&STRICT_SCALARS) || passes(&LOOSE_SCALARS))) {
                return true;
            }
        }
        false
    }

    fn may_hold(&self, fact: &Fact<'_>, value: &Value, conventions: &Conventions) -> bool {
        let comparer = Comparer {
            judged: None,
            conventions,
            ignore_spaces: fact.comparison.fixed_field().is_some_and(|field| matches!(field.target, Target::Location)),
            compile_cache: &self.linter.run.library.compile_cache,
            world: &World::default(),
        };
        match comparer.test(fact.comparison.operator.test, value, &fact.operand) {
            Ok(truth) => truth != Some(!fact.test_outcome()),
            // A constant that cannot be compared makes the rule deny. Another term has other values to try.
            Err(_) => fact.term.is_constant(),
        }
    }
}

/// A constant, its other spellings, and the numbers next to it.
fn values_around(constant: &Value) -> Vec<Value> {
    let mut values = vec![constant.clone()];
    values.extend(constant.scalar_text().map(|text| Value::from(&*text)));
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

/// `earlier` are the other facts on the same term.
fn why_impossible(fact: &Fact<'_>, earlier: &[&Fact<'_>]) -> String {
    let subject = match fact.comparison.fixed_field() {
        Some(field) => format!("`{}`", field.text),
        None => "one subject".into(),
    };
    if fact.term.is_constant() && matches!(fact.comparison.subject, Subject::Count(_)) {
        "no member can pass the `where` of the count".into()
    } else if fact.term.is_constant() {
        "two constants are compared".into()
    } else if earlier.is_empty() && fact.term.is_count() {
        "the comparison is the same for every count from 0 up".into()
    } else if earlier.is_empty() {
        format!("the comparison is the same for every value of {subject}")
    } else if fact.outcome {
        format!("the conditions on {subject} contradict each other")
    } else {
        format!("the conditions on {subject} leave no other case")
    }
}
