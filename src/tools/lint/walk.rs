//! Visits each part of a rule, knowing which types of resource it reads.

use std::rc::Rc;

use bylaw_expression::{Dialect, Expression};
use bylaw_model::value::{Span, Value};
use bylaw_policy::{
    Comparison, Condition, Count, Counted, Definition, Details, Direction, Field, FieldName, Mode, Subject,
};

use super::azure::Totals;
use super::cloudformation::Types;
use super::{INVALID_POLICY, Linter};

#[derive(Clone)]
pub(super) struct Place {
    /// The types that a `field` condition reads here.
    pub own: Types,
    /// The types that `field()` reads, where that is another resource.
    pub judged: Option<Types>,
    /// The arrays whose counts are around this place.
    pub counted: Vec<Rc<str>>,
    /// It is under an odd number of `not`s.
    pub negated: bool,
    /// How many times the value counts around this place are known to run it.
    pub iterations: usize,
}

impl Place {
    fn related(&self, types: Types) -> Place {
        let judged = Some(self.judged.clone().unwrap_or_else(|| self.own.clone()));
        Place { own: types, judged, counted: Vec::new(), ..self.clone() }
    }

    /// The place of a count's `where`.
    pub fn inside(&self, count: &Count) -> Place {
        let mut inside = Place { negated: false, ..self.clone() };
        match &count.counted {
            Counted::Field(FieldName::Fixed(field)) => inside.counted.push(field.text.clone()),
            Counted::Field(FieldName::Computed(_)) => {}
            Counted::Value { expression, .. } => {
                let length = expression.constant().map_or(1, |items| items.items().len());
                inside.iterations = self.iterations.saturating_mul(length);
            }
            Counted::Linked(linked) => return inside.related(Some(linked.types.clone())),
        }
        inside
    }
}

struct Walk<'a> {
    linter: &'a Linter<'a>,
    totals: Totals,
}

impl Linter<'_> {
    pub(super) fn definition(&self, definition: &Definition) {
        // A resource provider gives these fields their meaning, and a placeholder is meant to match nothing.
        if definition.mode == Mode::DataPlane || definition.is_placeholder {
            return;
        }
        let mut walk = Walk { linter: self, totals: Totals::default() };
        let start = Place { own: None, judged: None, counted: Vec::new(), negated: false, iterations: 1 };
        self.logic(&definition.condition, &start, true);
        walk.condition(&definition.condition, &start, &[]);
        let in_if = std::mem::take(&mut walk.totals.conditions);

        let fired = Place { own: self.types_when(&definition.condition, true), ..start };
        if let Details::Existence(existence) = &definition.details {
            let type_name = existence.type_name.constant().and_then(Value::as_str);
            type_name.inspect(|name| self.type_name(name, existence.type_name.span()));
            existence.name.iter().for_each(|name| walk.expression(name, &fired));
            if let Some(condition) = &existence.condition {
                let related = fired.related(type_name.map(|name| vec![name.into()]));
                self.logic(condition, &related, false);
                walk.condition(condition, &related, &[]);
            }
        }
        let details = self.rule().find("then").and_then(|then| then.find("details")).unwrap_or(&Value::ABSENT);
        for operation in details.find("operations").unwrap_or(details).items() {
            walk.operation(operation, &fired, self.run.azure);
        }
        // Azure does not look into metadata.
        for operation in self.written(&["metadata", "fixOperations"]).items() {
            walk.operation(operation, &fired, false);
        }
        if self.run.azure {
            self.azure_totals(in_if, &walk.totals);
        }
    }

    pub(super) fn rule(&self) -> &Value {
        self.about.written.find("policyRule").unwrap_or(&self.about.written)
    }
}

impl Walk<'_> {
    /// `sized` names the arrays whose length is tested beside this condition.
    fn condition(&mut self, condition: &Condition, place: &Place, sized: &[&str]) {
        match condition {
            Condition::AllOf(children, _) | Condition::AnyOf(children, _) => {
                // A member matters only to a resource for which the others leave the answer open.
                let open = self.linter.types_when(condition, matches!(condition, Condition::AllOf(..)));
                let place = Place { own: super::cloudformation::both(place.own.clone(), open), ..place.clone() };
                let sized = super::arrays::sized(children);
                children.iter().for_each(|child| self.condition(child, &place, &sized));
            }
            Condition::Not(child, _) => {
                self.condition(child, &Place { negated: !place.negated, ..place.clone() }, sized)
            }
            Condition::Compare(comparison) => {
                self.linter.empty_array(comparison, place, sized);
                self.comparison(comparison, place);
            }
        }
    }

    fn comparison(&mut self, comparison: &Comparison, place: &Place) {
        let (linter, span) = (self.linter, comparison.span);
        self.totals.conditions += 1;
        linter.compared_types(comparison);
        if linter.run.azure {
            linter.azure_comparison(comparison, place, &mut self.totals);
        }
        self.expression(&comparison.operand, place);
        match &comparison.subject {
            Subject::Field(name) => self.field_name(name, span, place),
            Subject::Value { expression, .. } => self.expression(expression, place),
            Subject::Count(count) => self.count(count, span, place),
            Subject::Action => {}
        }
    }

    fn count(&mut self, count: &Count, span: Span, place: &Place) {
        let inside = place.inside(count);
        match &count.counted {
            Counted::Field(name) => self.field_name(name, span, place),
            Counted::Value { expression, .. } => self.expression(expression, place),
            Counted::Linked(linked) => {
                linked.types.iter().for_each(|name| self.linter.type_name(name, span));
                let holder = if linked.direction == Direction::From { &inside } else { place };
                self.field(&linked.field, span, &holder.own, false);
            }
        }
        if let Some(filter) = &count.filter {
            self.linter.logic(filter, &inside, false);
            self.condition(filter, &inside, &[]);
        }
    }

    /// Operations are read as they are written, since a compiled one keeps no place for its field.
    fn operation(&self, operation: &Value, place: &Place, for_azure: bool) {
        for member in operation.members() {
            // A path may start with a quoted key, and is then no expression.
            let compiled = Expression::compile(&member.value, Dialect::Policy).ok();
            match compiled.filter(|expression| expression.constant().is_none()) {
                Some(expression) => self.calls(&expression, place, for_azure),
                None if member.key.eq_ignore_ascii_case("field") => {
                    self.named(&member.value, member.value.span, &place.own, for_azure);
                }
                None => {}
            }
        }
    }

    fn field_name(&self, name: &FieldName, span: Span, place: &Place) {
        match name {
            FieldName::Fixed(field) => self.field(field, span, &place.own, self.linter.run.azure),
            FieldName::Computed(expression) => self.expression(expression, place),
        }
    }

    fn expression(&self, expression: &Expression, place: &Place) {
        self.calls(expression, place, self.linter.run.azure);
    }

    fn calls(&self, expression: &Expression, place: &Place, for_azure: bool) {
        expression.visit_host_calls(&mut |call| {
            let Some(name) = call.arguments.first().and_then(Expression::constant) else { return };
            match call.function {
                "field" => self.named(name, call.span, place.judged.as_ref().unwrap_or(&place.own), for_azure),
                "current" if name.as_str().is_some_and(|name| name.contains("[*]")) => {
                    self.named(name, call.span, &place.own, for_azure);
                }
                _ => {}
            }
        });
    }

    fn named(&self, name: &Value, span: Span, types: &Types, for_azure: bool) {
        match self.linter.run.library.vocabulary.field(name.as_str().unwrap_or_default()) {
            Ok(field) => self.field(&field, span, types, for_azure),
            Err(why) => self.linter.report(INVALID_POLICY, span, &why, "`bylaw show` prints the fields of a document"),
        }
    }

    fn field(&self, field: &Field, span: Span, types: &Types, for_azure: bool) {
        self.linter.alias(field, span);
        self.linter.property(field, span, types);
        if for_azure {
            self.linter.azure_field(field, span);
        }
    }
}
