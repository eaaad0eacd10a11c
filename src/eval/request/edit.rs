//! `append` and `modify`: what they would change, where that conflicts, and the request that results.

use std::cell::RefCell;
use std::rc::Rc;

use bylaw_model::resource::Resource;
use bylaw_model::value::text::same_ignoring_case;
use bylaw_model::value::{Interrupt, Resolved, Unknown, Value};
use bylaw_policy::{Action, Details, Edits, Effect, Field, Operation, Rule, Step, Target, as_flag};
use serde::Serialize;

use crate::evaluator::{Case, Evaluator};
use crate::fields::select::{Scope, alias_path, steps_of};
use crate::request::rewrite::Rewrite;
use crate::{AssessedResource, EvalContext};

/// One edit that a policy makes to a resource.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Change {
    pub operation: Action,
    #[serde(serialize_with = "field_text")]
    #[cfg_attr(feature = "schema", schemars(with = "String"))]
    pub field: Rc<Field>,
    #[serde(skip_serializing_if = "Value::is_absent")]
    pub value: Value,
    /// A boolean: the operation's own condition.
    #[serde(skip)]
    condition: Value,
}

fn field_text<S: serde::Serializer>(field: &Rc<Field>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&field.text)
}

impl Change {
    pub fn is_known(&self) -> bool {
        self.value.is_known() && self.condition.is_known()
    }

    pub(crate) fn contradicts(&self, other: &Change) -> bool {
        let pushes = |change: &Change| change.field.text.ends_with("[*]") && change.operation != Action::AddOrReplace;
        let target = match (&self.field.target, &other.field.target) {
            (Target::Tags(a), Target::Tags(b)) => {
                a.len() == b.len()
                    && a.iter().zip(b).all(|(a, b)| a.key().zip(b.key()).is_some_and(|(a, b)| same_ignoring_case(a, b)))
            }
            _ => same_ignoring_case(&self.field.text, &other.field.text),
        };
        target && !(pushes(self) && pushes(other)) && differ(&self.value, &other.value)
    }
}

fn differ(a: &Value, b: &Value) -> bool {
    match a.text().zip(b.text()) {
        Some((a, b)) => !same_ignoring_case(&a, &b),
        None => a.is_known() && b.is_known() && a != b,
    }
}

/// What one rule would do to a request.
pub struct Plan {
    pub changes: Vec<Change>,
    /// What happens if a change cannot be made.
    pub conflict_effect: Effect,
    /// Why a change cannot be made, and the effect that this has.
    pub conflict: Option<(Effect, String)>,
    /// What leaves it open whether a field already has another value.
    pub doubt: Option<Rc<Unknown>>,
}

impl Evaluator<'_> {
    pub(crate) fn plan(&self, edits: &Edits) -> Plan {
        let conflict_effect = edits.conflict_effect.as_ref().and_then(|it| Effect::parse(&self.sketch(it).ok()?).ok());
        let mut plan = Plan {
            changes: Vec::new(),
            conflict_effect: conflict_effect.unwrap_or(Effect::Deny),
            conflict: None,
            doubt: None,
        };
        for operation in &edits.operations {
            match self.change(operation) {
                Ok(None) => {}
                Ok(Some(change)) => {
                    plan.conflict = plan.conflict.or_else(|| self.conflict(&change, plan.conflict_effect));
                    plan.doubt = plan.doubt.or_else(|| self.open_conflict(&change));
                    plan.changes.push(change);
                }
                Err(why) => plan.conflict = Some((Effect::Deny, format!("its change could not be evaluated: {why}"))),
            }
        }
        plan
    }

    /// The value of an expression with nothing assumed.
    fn sketch(&self, expression: &bylaw_expression::Expression) -> Resolved {
        match self.evaluate(expression, Scope::of(self.resource)) {
            Ok(found) => Ok(found.value),
            Err(failure @ Interrupt::Failed(_)) => Err(failure),
            Err(open) => Ok(Unknown::because(open.to_string()).into()),
        }
    }

    /// None for an operation that is skipped.
    fn change(&self, operation: &Operation) -> Resolved<Option<Change>> {
        let condition = operation.condition.as_ref().map_or(Ok(true.into()), |condition| self.sketch(condition))?;
        let condition = as_flag(&condition).map_or(condition, Value::from);
        if condition.as_bool() == Some(false) {
            return Ok(None);
        }
        // With a parameter missing from its name, the `if` that reads the same field is unknown and says so.
        let Ok(field) = self.field_named(&operation.field, Scope::of(self.resource))? else { return Ok(None) };
        Ok(Some(Change { operation: operation.action, field, value: self.sketch(&operation.value)?, condition }))
    }

    fn conflict(&self, change: &Change, conflict_effect: Effect) -> Option<(Effect, String)> {
        let field = &change.field;
        let modifies = change.operation != Action::Append;
        if modifies && alias_path(field, self.resource).is_some_and(|path| !path.modifiable) {
            return Some((conflict_effect, format!("{} cannot be modified in this API version", field.text)));
        }
        let clash = self.in_the_way(change).iter().any(|old| differ(old, &change.value));
        let certain = clash && change.condition.is_known();
        certain.then(|| (conflict_effect, format!("{} already has another value", field.text)))
    }

    fn open_conflict(&self, change: &Change) -> Option<Rc<Unknown>> {
        let mut others = self.in_the_way(change).into_iter().filter(|old| *old != change.value);
        others.find_map(|old| [&old, &change.value].into_iter().flat_map(|it| it.sketch().unknowns()).next())
    }

    /// The values that are there already, for a change that may not replace them.
    fn in_the_way(&self, change: &Change) -> Vec<Value> {
        let mut present = Vec::new();
        if matches!(change.operation, Action::Append | Action::Add) && !change.field.text.ends_with("[*]") {
            let route = self.route(&change.field, Scope::of(self.resource));
            route.and_then(|route| self.collect(&route, self.resource, &mut present)).ok();
        }
        present.into_iter().map(|old| old.value).filter(|old| !old.is_nothing()).collect()
    }
}

impl AssessedResource<'_> {
    /// The changes of a rule's `fixOperations`.
    pub fn fix_changes(&self, rule: &Rule, context: &EvalContext<'_>) -> Resolved<Vec<Change>> {
        let evaluator = Evaluator::new(Case { rule, resource: self.resource, existence: None, context });
        let mut changes = Vec::new();
        for operation in &rule.definition.fix_operations {
            changes.extend(evaluator.change(operation)?);
        }
        Ok(changes)
    }

    /// What the values of a rule's changes read from the resource: those of its effect, or else its `fixOperations`.
    pub fn fix_inputs(&self, rule: &Rule, of_effect: bool, context: &EvalContext<'_>) -> Vec<Value> {
        let evaluator = Evaluator::new(Case { rule, resource: self.resource, existence: None, context });
        let operations = match &rule.definition.details {
            Details::Edits(edits) if of_effect => &edits.operations,
            _ => &rule.definition.fix_operations,
        };
        let inputs = RefCell::default();
        operations.iter().for_each(|it| evaluator.gather_inputs(&it.value, Scope::of(self.resource), &inputs));
        inputs.into_inner()
    }

    /// What the changes of `append` and `modify` read from the resource.
    pub fn edit_inputs(&self, context: &EvalContext<'_>) -> Vec<Value> {
        let editing = self.assessments.iter().filter(|assessment| !assessment.changes.is_empty());
        editing.flat_map(|assessment| self.fix_inputs(assessment.rule, true, context)).collect()
    }
}

/// The resource after a change. `fires` is a boolean: whether the rule's `if` holds.
pub fn apply(resource: Resource, change: &Change, fires: &Value) -> Resource {
    let applies = Value::branch(fires.clone(), change.condition.clone(), false.into());
    let rewrite = Rewrite {
        action: change.operation,
        value: change.value.clone(),
        applies: applies.unwrap_or_else(|why| Unknown::because(why).into()),
        resource: Rc::new(resource.clone()),
    };
    let (tags, value) = match &change.field.target {
        Target::Tags(steps) => (rewrite.apply(&resource.tags, steps), resource.value.clone()),
        Target::Location => (resource.tags.clone(), rewrite.apply(&resource.value, &[Step::Key("location".into())])),
        _ => match steps_of(&change.field, &resource) {
            Some(steps) => (resource.tags.clone(), rewrite.apply(&resource.value, steps)),
            None => return resource,
        },
    };
    Resource { tags, value, ..resource }
}
