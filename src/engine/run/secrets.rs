//! The first stage of masking: learning which values are secret. The second is `bylaw_report::UnmaskedFinding`.
//!
//! The rule operator `written` tests whether a value is hard-coded in a document. A rule asks that only about a value
//! that should be secret, so the value is treated as one. Any other result of the run may show it, including one that
//! was judged earlier.

use bylaw_eval::RecordedComparison;
use bylaw_eval::trace::Node;
use bylaw_model::value::Value;
use bylaw_policy::Test;
use bylaw_syntax::Files;

pub fn learn_from_notes(notes: &[RecordedComparison], files: &Files) {
    for note in notes {
        if note.operator.test == Test::Hardcoded {
            hide_text(&note.actual, files);
        }
    }
}

/// Hides the values that a trace tests with the `written` operator, since a trace also shows conditions that did not
/// decide the verdict.
pub fn learn_from_trace(node: &Node, files: &Files) {
    if node.tests_hardcoded() {
        for part in std::iter::once(node).chain(&node.children) {
            for value in part.subject.inputs.as_ref().unwrap_or(&part.subject.values) {
                hide_text(value, files);
            }
        }
    }
    for child in &node.children {
        learn_from_trace(child, files);
    }
}

fn hide_text(value: &Value, files: &Files) {
    if value.scalar_text().is_some() {
        files.hide_spans_of(value);
    }
}
