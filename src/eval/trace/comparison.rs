//! The trace of a comparison: its subject, its operand, and the members that it goes over.

use std::cell::Cell;
use std::rc::Rc;

use bylaw_model::value::{Resolved, Value};
use bylaw_policy::{Comparison, Count, Counted, Field, FieldName, Subject};

use super::members::Members;
use super::{Kind, Node, PossibleValues, Tracer, Truth};
use crate::conditions::condition::{action_on, label_of};
use crate::conditions::count::{Counting, Tally, linked_frame};
use crate::evaluator::outcome::Outcome;
use crate::fields::select::{Found, Over, Route, Scope};

const UNNAMED: &str = "a field whose name is not known";

impl Tracer<'_> {
    pub(super) fn comparison(&self, comparison: &Comparison, scope: Scope<'_>, evaluate: &dyn Fn() -> Outcome) -> Node {
        let mut node = Node {
            operator: Some(comparison.operator),
            operand: self.computed(&comparison.operand, scope),
            rule_span: comparison.span,
            ..Node::new(Kind::Condition, self.truth(evaluate), UNNAMED)
        };
        match &comparison.subject {
            Subject::Action => {
                (node.label, node.subject) = ("action".into(), self.sight(&|| Ok(action_on(scope.resource))))
            }
            Subject::Value { expression, written } => {
                (node.label, node.subject) = (label_of(written), self.computed(expression, scope));
            }
            Subject::Field(name) => self.field(&mut node, name, comparison, scope),
            Subject::Count(count) => self.count(&mut node, count, scope),
        }
        if node.truth == Truth::Error || node.children.is_empty() {
            node.remark = self.obstacle(node.truth, evaluate).or(node.remark);
        }
        node
    }

    /// None where the name waits on an unknown or on a choice.
    fn named(&self, name: &FieldName, scope: Scope<'_>) -> Option<Rc<Field>> {
        self.evaluator.field_named(name, scope).ok()?.ok()
    }

    fn field(&self, node: &mut Node, name: &FieldName, comparison: &Comparison, scope: Scope<'_>) {
        let (evaluator, Some(field)) = (&self.evaluator, self.named(name, scope)) else { return };
        node.label = field.text.clone();
        let has_members = Cell::new(false);
        node.subject = self.sight(&|| {
            let (found, steps) = evaluator.walk(&evaluator.route(&field, scope)?, scope.resource)?;
            has_members.set(has_members.get() || steps.is_some());
            Ok(if steps.is_some() { Found { value: Value::ABSENT, ..found } } else { found })
        });
        if !has_members.get() {
            return;
        }
        node.subject = PossibleValues { span: node.subject.span, ..PossibleValues::default() };
        let (members, label) = (Members::new(self, Truth::True), || field.text.clone());
        let add = |indexes: &str, found: &Found| {
            let test = || evaluator.test(&evaluator.prepare(comparison, scope, Some(&field), &label)?, found);
            members.add(indexes, &|| evaluator.across(&test), &|member| {
                member.subject = self.sight(&|| Ok(found.clone()));
            });
        };
        members.gather(node, &|| members.visit(&evaluator.route(&field, scope)?, scope.resource, "", &add));
        if node.children.is_empty() && node.omitted == 0 {
            node.remark = Some("no members".into());
        }
    }

    fn count(&self, node: &mut Node, count: &Count, scope: Scope<'_>) {
        let (evaluator, members, total) = (&self.evaluator, Members::new(self, Truth::False), Cell::new(None));
        let widen = |tally: Tally| {
            let (least, most): (i64, i64) = total.get().unwrap_or((i64::MAX, 0));
            if !tally.halted {
                total.set(Some((least.min(tally.least), most.max(tally.most))));
            }
        };
        let span = Cell::new(scope.resource.span);
        let over_array = |over: Over<'_>, route: &Route<'_>| -> Resolved<Outcome> {
            let counting = Counting { count, over, scope };
            span.set(evaluator.walk(route, scope.resource)?.0.span);
            widen(evaluator.tally(counting, route)?);
            members.visit(route, scope.resource, "", &|indexes, found| {
                let matches = || evaluator.matches(counting, found.clone());
                members.add(indexes, &matches, &|member| self.counted_member(member, counting, found));
            })
        };
        let label = match &count.counted {
            Counted::Field(name) => self.named(name, scope).map_or(UNNAMED.into(), |field| {
                members.gather(node, &|| over_array(Over::Field(&field), &evaluator.route(&field, scope)?));
                field.text.clone()
            }),
            Counted::Value { expression, written, name } => {
                members.gather(node, &|| over_array(Over::Value { name }, &evaluator.value_route(expression, scope)?));
                node.subject.inputs = self.computed(expression, scope).inputs;
                label_of(written)
            }
            Counted::Linked(linked) => {
                members.gather(node, &|| {
                    widen(evaluator.tally_linked(count, linked, scope));
                    for other in evaluator.link_candidates(linked, scope.resource) {
                        let frame = linked_frame(linked, scope, other);
                        let inner = Scope { frame: Some(&frame), ..Scope::of(other) };
                        let counts = || evaluator.counts_linked(count, linked, scope, other);
                        members.add_resource(other, &counts, count.filter.as_ref(), inner);
                    }
                    Ok(true.into())
                });
                format!("linked {}", linked.types.join(", ")).into()
            }
        };
        (node.kind, node.label) = (Kind::Count, format!("count({label})").into());
        (node.total, node.subject.span) = (total.get(), span.get());
    }

    fn counted_member(&self, member: &mut Node, counting: Counting<'_>, found: &Found) {
        member.subject.span = found.span;
        // The conditions under a member of the document show the parts of it that matter.
        if counting.count.filter.is_none() || matches!(counting.over, Over::Value { .. }) {
            member.subject = self.sight(&|| Ok(found.clone()));
        }
        let frame = counting.at(found.clone());
        let filter = counting.count.filter.as_ref().filter(|_| !found.value.is_absent());
        member.children.extend(filter.map(|it| self.condition(it, Scope { frame: Some(&frame), ..counting.scope })));
    }
}
