//! The kinds of problem that the tools report.

bylaw_model::codes! {}
