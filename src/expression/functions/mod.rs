//! The functions that need no host, a family to a file.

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
