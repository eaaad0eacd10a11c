//! The state of one judgement: its assumptions, its budgets and, when it explains itself, its notes.

pub mod outcome;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use bylaw_model::ids::UnknownId;
use bylaw_model::limits;
use bylaw_model::maps::HashMap;
use bylaw_model::resource::Resource;
use bylaw_model::value::{Interrupt, Question, Resolved, Shape, Span, Unknown, Value, World};
use bylaw_policy::{Existence, Rule};

use crate::evaluator::outcome::Outcome;
use crate::{EvalContext, Note};

/// Why an evaluation came out as it did.
#[derive(Default)]
pub struct Explanation {
    pub notes: Vec<Note>,
    /// Unknowns that bore on it and belong to no note.
    pub unknowns: Vec<Rc<Unknown>>,
    pub error: Option<Rc<str>>,
    /// What the rule's expressions read from the documents, by place. Any of it may turn out to be a secret.
    pub inputs: HashMap<Span, Value>,
}

/// Whether this stands for a budget that ran out.
pub fn is_past_limit(unknown: &Unknown) -> bool {
    [Budget::Branches, Budget::Counted].iter().any(|budget| unknown.id == budget.id())
}

#[derive(Clone, Copy)]
pub enum Budget {
    Branches,
    Counted,
}

impl Budget {
    fn id(self) -> UnknownId {
        UnknownId::of(("budget", self as u8))
    }
}

/// One rule on one resource.
#[derive(Clone, Copy)]
pub struct Case<'a> {
    pub rule: &'a Rule,
    pub resource: &'a Resource,
    /// What to look for, where the effect is one that does.
    pub existence: Option<&'a Existence>,
    pub context: &'a EvalContext<'a>,
}

pub struct Evaluator<'a> {
    pub rule: &'a Rule,
    pub resource: &'a Resource,
    pub existence: Option<&'a Existence>,
    pub context: &'a EvalContext<'a>,
    pub world: World,
    branches: Cell<u32>,
    pub counted: Cell<u32>,
    /// What the `if` came to with nothing assumed, if that is certain.
    pub matched: Cell<Option<bool>>,
    /// `allOf` and `anyOf` go on once they are decided, for the notes of the rest.
    pub exhaustive: bool,
    /// Other tools' ids whose comparisons are left out.
    pub suppressed_ids: &'a [Rc<str>],
    /// What the budgets of [`Evaluator::afresh`] are divided by.
    pub thrift: u32,
    /// Set during the second pass, which is made only for a result that needs reasons.
    explaining: Cell<bool>,
    explanation: RefCell<Explanation>,
}

impl<'a> Evaluator<'a> {
    pub fn new(Case { rule, resource, existence, context }: Case<'a>) -> Self {
        let (world, branches, counted, matched, explaining, explanation) = Default::default();
        let (exhaustive, thrift) = (false, 1);
        Self {
            rule,
            resource,
            existence,
            context,
            world,
            branches,
            counted,
            matched,
            exhaustive,
            suppressed_ids: &[],
            thrift,
            explaining,
            explanation,
        }
    }

    pub fn case(&self) -> Case<'a> {
        Case { rule: self.rule, resource: self.resource, existence: self.existence, context: self.context }
    }

    /// Runs an evaluation again, on budgets of its own, and takes notes.
    pub fn explain(&self, evaluate: impl FnOnce() -> Outcome) -> Explanation {
        self.explanation.take();
        self.explaining.set(true);
        self.afresh(limits::BRANCHES, || drop(evaluate()));
        self.explaining.set(false);
        self.explanation.take()
    }

    /// Runs something on budgets of its own, and returns the branches and the counted members that it spent.
    pub fn afresh(&self, branches: u32, run: impl FnOnce()) -> (u32, u32) {
        let start = limits::BRANCHES.saturating_sub(branches.min(limits::BRANCHES / self.thrift));
        let first = limits::COUNTED - limits::COUNTED / self.thrift;
        let outer = (self.branches.replace(start), self.counted.replace(first));
        run();
        (self.branches.replace(outer.0).saturating_sub(start), self.counted.replace(outer.1).saturating_sub(first))
    }

    #[inline(always)]
    pub fn is_explaining(&self) -> bool {
        self.explaining.get()
    }

    pub fn record(&self, write: impl FnOnce(&mut Explanation)) {
        if self.is_explaining() {
            write(&mut self.explanation.borrow_mut());
        }
    }

    pub fn notes_taken(&self) -> usize {
        if self.is_explaining() { self.explanation.borrow().notes.len() } else { 0 }
    }

    pub fn forget_notes(&self, range: std::ops::Range<usize>) {
        self.record(|explanation| drop(explanation.notes.drain(range)));
    }

    pub fn doubt(&self, unknown: Rc<Unknown>) -> Outcome {
        self.record(|explanation| explanation.unknowns.push(unknown));
        Outcome::of(None)
    }

    pub fn past_limit(&self, budget: Budget) -> Outcome {
        let (limit, what) = match budget {
            Budget::Branches => (limits::BRANCHES, "branches"),
            Budget::Counted => (limits::COUNTED, "counted members"),
        };
        let cause = format!("the rule reached the limit of {limit} {what} on this resource");
        self.doubt(Rc::new(Unknown::new(budget.id(), Shape::Any, "?", cause)));
        Outcome::ANYTHING
    }

    pub fn is_out_of_branches(&self) -> bool {
        self.branches.get() >= limits::BRANCHES
    }

    /// Visits each answer to a question, until the visitor returns false. Returns false if the budget ran out first.
    pub fn split(&self, question: &Question, visit: &mut dyn FnMut() -> bool) -> bool {
        for answer in &question.answers {
            if self.world.assumptions() >= limits::ASSUMPTIONS {
                self.branches.set(limits::BRANCHES);
            }
            if self.is_out_of_branches() {
                return false;
            }
            self.branches.set(self.branches.get() + 1);
            self.world.assume(&question.unknown, answer);
            let go_on = visit();
            self.world.retract();
            if !go_on {
                break;
            }
        }
        true
    }

    /// Runs a step under every answer that it asks for. Where they all agree, the question goes no further, which is
    /// why forty harmless choices cost eighty branches.
    pub fn across(&self, step: &dyn Fn() -> Resolved<Outcome>) -> Outcome {
        match step() {
            Ok(outcome) => outcome,
            Err(Interrupt::Split(question)) => {
                let mut outcome = Outcome::NEVER;
                let finished = self.split(&question, &mut || {
                    outcome = std::mem::take(&mut outcome).or_else(self.across(step));
                    true
                });
                if !finished {
                    outcome = self.past_limit(Budget::Branches);
                }
                outcome.asking(Some(question))
            }
            Err(Interrupt::Undeployable) => Outcome::NEVER,
            Err(failure) => {
                self.record(|explanation| _ = explanation.error.get_or_insert_with(|| failure.to_string().into()));
                Outcome::ERROR
            }
        }
    }

    /// `allOf`, left to right, stopping at the first that cannot hold.
    pub fn all(&self, outcomes: &mut dyn Iterator<Item = Outcome>) -> Outcome {
        if self.exhaustive { self.all_exhaustively(outcomes) } else { self.until_decided(outcomes) }
    }

    fn until_decided(&self, outcomes: &mut dyn Iterator<Item = Outcome>) -> Outcome {
        let first_note = self.notes_taken();
        let mut result = Outcome::NEVER;
        loop {
            let own_notes = self.notes_taken();
            let Some(next) = outcomes.next() else {
                result.may_hold = true;
                break;
            };
            let goes_on = next.may_hold;
            result = result.or_else(Outcome { may_hold: false, ..next });
            if !goes_on {
                // This one decided it, so those before it are no part of the reason.
                self.forget_notes(first_note..if result.is_certain() { own_notes } else { first_note });
                break;
            }
        }
        let question = result.question.take();
        result.asking(question)
    }

    /// [`Evaluator::all`] over a few steps of different kinds.
    pub fn each(&self, steps: &[&dyn Fn() -> Outcome]) -> Outcome {
        self.until_decided(&mut steps.iter().map(|step| step()))
    }

    /// `anyOf`, left to right, stopping at the first that must hold.
    pub fn any(&self, outcomes: &mut dyn Iterator<Item = Outcome>) -> Outcome {
        self.all(&mut outcomes.map(|outcome| outcome.negated_if(true))).negated_if(true)
    }
}
