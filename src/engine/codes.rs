//! The kinds of problem with a run as a whole.

use bylaw_model::diagnostic::Code;

bylaw_model::codes! {}

/// The codes of the engine and of every stage below it.
pub fn all() -> impl Iterator<Item = Code> {
    let stages = [
        bylaw_model::codes::ALL,
        bylaw_syntax::codes::ALL,
        bylaw_expression::codes::ALL,
        bylaw_formats::codes::ALL,
        bylaw_policy::codes::ALL,
        bylaw_iam::codes::ALL,
        ALL,
    ];
    stages.into_iter().flatten().copied()
}
