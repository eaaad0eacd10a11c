//! The kinds of problem in grants, roles and questions about access.

bylaw_model::codes! {}
