//! Hash tables. The standard hasher is slow in WebAssembly, where it also has no random keys to make it any safer.

pub use rustc_hash::{FxHashMap as HashMap, FxHashSet as HashSet};
