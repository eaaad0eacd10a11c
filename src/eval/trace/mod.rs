//! Builds the trace that `explain` shows: a whole rule on one resource, as a tree. The tracer decides nothing itself,
//! but asks the evaluator about each part.
//!
//! - `node`: the tree that it gives.
//! - `comparison`: the node of one comparison or count.
//! - `members`: the members or resources that are listed under a node.

mod comparison;
mod members;
mod node;

use std::cell::{Cell, RefCell};
use std::ops::ControlFlow;
use std::rc::Rc;

use bylaw_expression::Expression;
use bylaw_model::limits;
use bylaw_model::resource::Resource;
use bylaw_model::value::{Resolved, Unknown};
use bylaw_policy::{Condition, Existence};
use members::Members;

use crate::conditions::condition::label_of;
use crate::evaluator::Evaluator;
use crate::evaluator::budget::{Work, is_past_limit};
use crate::evaluator::outcome::Outcome;
use crate::fields::scope::Scope;
use crate::fields::select::Found;
use crate::{AssessedResource, Assessment, EvalContext, Verdict};

pub use node::{Kind, Node, PossibleValues, Truth};

/// Traces one assessment. The root is true if the resource breaks the rule.
pub fn trace(assessed: &AssessedResource<'_>, assessment: &Assessment<'_>, context: &EvalContext<'_>) -> Node {
    // The conditions that a check never reaches must not add to its warnings.
    let context = EvalContext { missed_aliases: &RefCell::default(), ..*context };
    let mut evaluator = Evaluator::new(assessed.case(assessment.rule, &context));
    if !assessment.judgement.presumed_absent.is_empty() {
        evaluator = evaluator.presuming_absence();
    }
    // Each part around the one at fault would only use up its budget again.
    if assessment.judgement.unknowns.iter().any(|unknown| is_past_limit(unknown)) {
        evaluator.budget.allowance = Work {
            branches: limits::BRANCHES / limits::TRACED_BUDGET_DIVISOR,
            counted: limits::COUNTED / limits::TRACED_BUDGET_DIVISOR,
        };
    }
    let rule = Tracer { evaluator, nodes: Cell::new(0), spent: Cell::new(Work::NONE) }.rule();
    // Where the rule alone does not give the verdict, a node beside it says what does.
    let premise = |truth, label, remark| Node { remark, ..Node::new(Kind::Condition, truth, label) };
    let cause = assessment.judgement.unknowns.first().map(|unknown| unknown.cause.clone());
    match (assessment.judgement.verdict, rule.truth) {
        (Verdict::NotApplicable, truth) if truth != Truth::False => {
            let applies = premise(Truth::False, "the policy applies", assessment.remark.as_deref().map(Rc::from));
            Node::logic(Kind::AllOf, Truth::False, vec![applies, rule])
        }
        (Verdict::Unknown, Truth::False) => {
            let rewritten = premise(Truth::Unknown, "the resource is rewritten to break the rule", cause);
            Node::logic(Kind::AnyOf, Truth::Unknown, vec![rule, rewritten])
        }
        (Verdict::Unknown, Truth::True | Truth::Error) => {
            let stands = premise(Truth::Unknown, "this holds at deployment", cause);
            Node::logic(Kind::AllOf, Truth::Unknown, vec![stands, rule])
        }
        _ => rule,
    }
}

struct Tracer<'a> {
    evaluator: Evaluator<'a>,
    nodes: Cell<u32>,
    /// The work done by all the evaluations that the tracer has asked for.
    spent: Cell<Work>,
}

impl Tracer<'_> {
    fn rule(&self) -> Node {
        let evaluator = &self.evaluator;
        let deployment = self.deployment(evaluator.resource);
        let condition = self.condition(&evaluator.rule.definition.condition, Scope::of(evaluator.resource));
        let related = evaluator.existence.map(|existence| self.lack_of_related(existence));
        if deployment.is_none() && related.is_none() {
            return condition;
        }
        let parts = [deployment, Some(condition), related].into_iter().flatten().collect();
        Node::logic(Kind::AllOf, self.truth(&|| evaluator.fires()), parts)
    }

    /// A node that says whether the resource is deployed, or `None` if it certainly is.
    fn deployment(&self, resource: &Resource) -> Option<Node> {
        if resource.exists.as_bool() == Some(true) {
            return None;
        }
        let truth = self.truth(&|| self.evaluator.is_deployed(resource));
        let subject = self.possible_values(&|| {
            let world = &self.evaluator.world;
            Ok(Found { value: world.decide(&world.observe(&resource.exists)?)?.into(), span: resource.span })
        });
        Some(Node { subject, ..Node::new(Kind::Condition, truth, "the resource is deployed") })
    }

    fn condition(&self, condition: &Condition, scope: Scope<'_>) -> Node {
        self.nodes.set(self.nodes.get() + 1);
        let evaluate = || self.evaluator.condition(condition, scope);
        let (kind, parts, rule_span) = match condition {
            Condition::AllOf(parts, span) => (Kind::AllOf, parts.as_slice(), *span),
            Condition::AnyOf(parts, span) => (Kind::AnyOf, parts.as_slice(), *span),
            Condition::Not(part, span) => (Kind::Not, std::slice::from_ref(&**part), *span),
            Condition::Compare(comparison) => return self.comparison(comparison, scope, &evaluate),
        };
        let truth = self.truth(&evaluate);
        let mut children = Vec::new();
        for part in parts {
            if self.has_room(limits::TRACED_NODES) {
                children.push(self.condition(part, scope));
            }
        }
        Node { rule_span, omitted: parts.len() - children.len(), ..Node::logic(kind, truth, children) }
    }

    fn lack_of_related(&self, existence: &Existence) -> Node {
        let evaluator = &self.evaluator;
        let lacks = || evaluator.under_each_answer(&|| evaluator.lacks_related(existence));
        let exists = || lacks().negated();
        let type_name = self.values_of_expression(&existence.type_name, Scope::of(evaluator.resource));
        let type_name = type_name.values.first().filter(|name| name.is_known() && !name.is_secret());
        let label = format!("a related {} exists", type_name.map_or("resource".into(), label_of));
        let label = if existence.condition.is_some() { label + " and meets the condition" } else { label };
        let mut related = Node { rule_span: existence.span, ..Node::new(Kind::Related, self.truth(&exists), &label) };
        let candidates = Members::new(self, Truth::False);
        candidates.gather(&mut related, &|| {
            evaluator.visit_related(existence, &|other, satisfies| {
                candidates.add_resource(other, satisfies, existence.condition.as_ref(), Scope::of(other));
            })
        });
        let is_empty = related.children.is_empty() && related.omitted == 0;
        related.remark = self.why_undecided(related.truth, &exists);
        if related.remark.is_none() && is_empty {
            related.remark = Some("none".into());
        }
        Node::logic(Kind::Not, self.truth(&lacks), vec![related])
    }

    fn has_room(&self, nodes: u32) -> bool {
        self.nodes.get() < nodes && self.may_work()
    }

    fn may_work(&self) -> bool {
        let (spent, allowance) = (self.spent.get(), self.evaluator.budget.allowance);
        spent.branches < limits::TRACED_BUDGETS * allowance.branches
            && spent.counted < limits::TRACED_BUDGETS * allowance.counted
    }

    fn on_own_budget(&self, branches: u32, run: &mut dyn FnMut()) {
        let work = self.evaluator.budget.separately(branches, run);
        self.spent.set(self.spent.get().plus(work));
    }

    /// What an evaluation comes to with its choices kept consistent, on the budgets that a judgement has.
    fn truth(&self, evaluate: &dyn Fn() -> Outcome) -> Truth {
        let mut outcome = Outcome::NEVER;
        self.on_own_budget(limits::BRANCHES, &mut || outcome = self.explore(evaluate));
        outcome.into()
    }

    fn explore(&self, evaluate: &dyn Fn() -> Outcome) -> Outcome {
        let is_open = |outcome: &Outcome| outcome.may_not_hold && (outcome.may_hold || outcome.may_err);
        let outcome = evaluate();
        if !is_open(&outcome) {
            return outcome;
        }
        let Some(question) = &outcome.question else { return outcome };
        let mut narrowed = Outcome::NEVER;
        let finished = self.evaluator.split(question, &mut || {
            narrowed = std::mem::take(&mut narrowed).union(self.explore(evaluate));
            if is_open(&narrowed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        if finished.is_ok() { narrowed } else { Outcome::ANYTHING }
    }

    /// The error, or else the unknown that is no value of the document, that kept an evaluation from an answer.
    fn why_undecided(&self, truth: Truth, evaluate: &dyn Fn() -> Outcome) -> Option<Rc<str>> {
        if matches!(truth, Truth::True | Truth::False) {
            return None;
        }
        let explanation = self.evaluator.explain(evaluate);
        explanation.error.or_else(|| Some(explanation.unknowns.first()?.cause.clone()))
    }

    /// What `find` gives under each answer to the questions that it asks.
    fn possible_values(&self, find: &dyn Fn() -> Resolved<Found>) -> PossibleValues {
        const MAX_BRANCHES: u32 = 32;
        let evaluator = &self.evaluator;
        let world = &evaluator.world;
        let assumed = world.assumptions();
        let possible = RefCell::new(PossibleValues::default());
        let look = || {
            let found = find()?;
            let value = world.observe_whole(&found.value).unwrap_or_else(|_| found.value.without_choices());
            let mut possible = possible.borrow_mut();
            possible.span = possible.span.or(found.span);
            possible.values.push(value);
            for unknown in world.assumed_unknowns().iter().skip(assumed).flat_map(Unknown::sources) {
                if !possible.depends_on.contains(&unknown) {
                    possible.depends_on.push(unknown);
                }
            }
            Ok(true.into())
        };
        self.on_own_budget(MAX_BRANCHES, &mut || {
            let is_partial = evaluator.under_each_answer(&look).may_not_hold;
            possible.borrow_mut().is_partial = is_partial;
        });
        possible.into_inner()
    }

    fn values_of_expression(&self, expression: &Expression, scope: Scope<'_>) -> PossibleValues {
        let inputs = RefCell::default();
        let possible = self.possible_values(&|| {
            self.evaluator.gather_inputs(expression, scope, &inputs);
            self.evaluator.evaluate(expression, scope)
        });
        PossibleValues { inputs: Some(inputs.into_inner()), ..possible }
    }
}
