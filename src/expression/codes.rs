//! The kinds of problem in an expression.

bylaw_model::codes! {}
