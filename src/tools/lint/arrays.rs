//! A `[*]` condition means "every member", which is rarely what describes a violation.

use bylaw_policy::{Comparison, Condition, Count, Counted, Field, FieldName, Subject, Target, Test};

use super::walk::Place;
use super::{EMPTY_ARRAY, Linter};

/// The array whose members a field selects. None if it selects one value, as it does inside that array's count.
pub(super) fn array_of<'a>(field: &'a Field, place: &Place) -> Option<&'a str> {
    let end = field.text.rfind("[*]").filter(|_| !matches!(field.target, Target::Query(_)));
    let array = end.and_then(|at| field.text.get(..at + "[*]".len())).unwrap_or(&field.text);
    let ignores_case = matches!(field.target, Target::Alias(_));
    let is_counted = place.counted.iter().any(|it| **it == *array || (ignores_case && it.eq_ignore_ascii_case(array)));
    (field.is_collection() && !is_counted).then_some(array)
}

/// The arrays whose length some of these conditions test.
pub(super) fn sized(conditions: &[Condition]) -> Vec<&str> {
    const MOST: usize = 64;
    let mut arrays = Vec::new();
    for condition in conditions {
        if let Condition::Compare(comparison) = condition
            && let Subject::Count(Count { counted: Counted::Field(FieldName::Fixed(field)), filter: None }) =
                &comparison.subject
            && arrays.len() < MOST
        {
            arrays.push(&*field.text);
        }
    }
    arrays
}

/// The forms in which "every member" is what authors mean.
fn is_meant(comparison: &Comparison, field: &Field, array: &str, place: &Place) -> bool {
    let (Comparison { operator, operand, .. }, is_whole) = (comparison, array == &*field.text);
    let mut reads_current = false;
    operand.visit_host_calls(&mut |call| reads_current |= call.function == "current");
    let is_allow_list = operator.test == Test::In && operand.constant().is_none();
    let lacks_a_value = operator.negated && (reads_current || (is_whole && !is_allow_list));
    let asks_if_empty = operator.test == Test::Exists && is_whole;
    // Whether a count narrows a query to one member shows only on a document.
    let may_be_narrowed = field.text.starts_with('$') && !place.counted.is_empty();
    // Under `not`, it already says "some member".
    place.negated || lacks_a_value || asks_if_empty || may_be_narrowed || !field.text.contains("[*]")
}

impl Linter<'_> {
    pub(super) fn empty_array(&self, comparison: &Comparison, place: &Place, sized: &[&str]) {
        let Some(field) = comparison.fixed_field() else { return };
        let Some(array) = array_of(field, place) else { return };
        if is_meant(comparison, field, array, place) || sized.iter().any(|it| it.eq_ignore_ascii_case(array)) {
            return;
        }
        let (text, operator) = (&field.text, comparison.operator.name());
        let written = || self.run.files.written(comparison.operand.span()).unwrap_or("…").into();
        let operand = comparison.operand.constant().map_or_else(written, ToString::to_string);
        self.report(
            EMPTY_ARRAY,
            comparison.span,
            &format!("`{text}` with `{operator}` holds only if every member passes, and also if there is none"),
            &format!(
                "for \"some member\", write `{{count: {{field: \"{array}\", where: {{field: \"{text}\", {operator}: {operand}}}}}, greater: 0}}`"
            ),
        );
    }
}
