//! Lists, under a trace node, the array members or resources that its condition tests.

use std::cell::{Cell, RefCell};

use bylaw_model::limits;
use bylaw_model::resource::Resource;
use bylaw_model::value::Resolved;
use bylaw_policy::Condition;

use super::{Kind, Node, Tracer, Truth};
use crate::evaluator::outcome::Outcome;
use crate::fields::scope::Scope;
use crate::fields::select::{Found, Route, Walk, members};

pub struct Members<'a> {
    tracer: &'a Tracer<'a>,
    /// The truth of a member that has no bearing on the condition.
    irrelevant: Truth,
    /// How many assumptions were made before the first member.
    assumed: usize,
    listed: RefCell<Vec<Node>>,
    omitted: Cell<usize>,
}

impl<'a> Members<'a> {
    pub fn new(tracer: &'a Tracer<'a>, irrelevant: Truth) -> Self {
        let assumed = tracer.evaluator.world.assumptions();
        Self { tracer, irrelevant, assumed, listed: RefCell::default(), omitted: Cell::new(0) }
    }

    /// Runs what adds the members, under each answer that it asks for, and puts them under a node.
    pub fn gather(&self, parent: &mut Node, add: &dyn Fn() -> Resolved<Outcome>) {
        let mut is_cut_short = false;
        self.tracer.on_own_budget(limits::BRANCHES, &mut || {
            self.tracer.evaluator.under_each_answer(add);
            is_cut_short = self.tracer.evaluator.budget.is_out_of_branches();
        });
        parent.children = self.listed.take();
        parent.omitted = self.omitted.get().max(is_cut_short.into());
    }

    /// `fill` is run only for a member that is listed.
    pub fn add(&self, label: &str, evaluate: &dyn Fn() -> Outcome, fill: &dyn Fn(&mut Node)) {
        let tracer = self.tracer;
        let Some(truth) = self.truth_if_listed(evaluate) else {
            self.omitted.set(self.omitted.get() + 1);
            return;
        };
        tracer.nodes.set(tracer.nodes.get() + 1);
        let when = tracer.evaluator.world.facts().into_iter().skip(self.assumed).collect();
        let mut member = Node { when, ..Node::new(Kind::Member, truth, label) };
        fill(&mut member);
        self.listed.borrow_mut().push(member);
    }

    /// The truth of a member, or `None` if it is omitted. Once the list is half full, only members that affect the
    /// condition are kept.
    fn truth_if_listed(&self, evaluate: &dyn Fn() -> Outcome) -> Option<Truth> {
        let listed = self.listed.borrow().len();
        if listed >= limits::TRACED_MEMBERS || !self.tracer.has_room(limits::TRACED_NODES / 5) {
            return None;
        }
        let truth = self.tracer.truth(evaluate);
        if truth == self.irrelevant && listed >= limits::TRACED_MEMBERS / 2 {
            return None;
        }
        Some(truth)
    }

    pub fn add_resource(
        &self,
        other: &Resource,
        evaluate: &dyn Fn() -> Outcome,
        condition: Option<&Condition>,
        scope: Scope<'_>,
    ) {
        self.add(&other.origin.label, evaluate, &|member| {
            member.subject.span = other.span;
            member.children.extend(self.tracer.deployment(other));
            member.children.extend(condition.map(|condition| self.tracer.condition(condition, scope)));
            let is_explained_by_child = member.children.iter().any(|child| child.truth == member.truth);
            member.remark = match member.truth {
                _ if is_explained_by_child => None,
                Truth::False => Some("it is not the resource that is looked for".into()),
                truth => self.tracer.why_undecided(truth, evaluate),
            };
        });
    }

    /// Visits all that a route selects, each with its indexes, as `[0][2]`.
    pub fn visit(
        &self,
        route: &Route<'_>,
        resource: &Resource,
        indexes: &str,
        visit: &dyn Fn(&str, &Found),
    ) -> Resolved<Outcome> {
        let evaluator = &self.tracer.evaluator;
        let Walk { found, member_steps } = evaluator.walk(route, resource)?;
        let Some(steps) = member_steps else {
            visit(indexes, &found);
            return Ok(true.into());
        };
        for (index, member) in members(&found, resource).into_iter().enumerate() {
            evaluator.under_each_answer(&|| match evaluator.resolve(member.clone())? {
                from if from.value.is_absent() => Ok(true.into()),
                from => {
                    let index = if from.stands_for_any_members() { "[*]".into() } else { format!("[{index}]") };
                    self.visit(&Route { from, steps }, resource, &format!("{indexes}{index}"), visit)
                }
            });
        }
        Ok(true.into())
    }
}
