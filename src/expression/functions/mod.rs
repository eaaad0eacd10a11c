//! The implementations of the functions that need no host, grouped by subject. `table` maps names to them.

pub mod access;
pub mod arrays;
pub mod comparison;
pub mod digests;
pub mod encodings;
pub mod format;
pub mod lambdas;
pub mod logic;
pub mod networks;
pub mod numbers;
pub mod objects;
pub mod sequences;
pub mod strings;
pub mod time;
