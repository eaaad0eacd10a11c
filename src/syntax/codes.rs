//! The kinds of problem in JSON and YAML text.

bylaw_model::codes! {}
