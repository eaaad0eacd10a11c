//! The kinds of problem in a policy.

bylaw_model::codes! {}
