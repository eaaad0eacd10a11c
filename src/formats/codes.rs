//! The kinds of problem in a document.

bylaw_model::codes! {}
