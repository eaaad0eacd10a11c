//! Ids for unknowns, stacks and files, and the stable hash that they are built with.

use std::cell::Cell;
use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};

/// A 64-bit hash that is the same in every run. Things with one hash are taken to be equal.
pub fn hash_of(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// A number that no earlier call has given.
pub(crate) fn next_serial() -> u64 {
    thread_local!(static SERIAL: Cell<u64> = const { Cell::new(0) });
    SERIAL.replace(SERIAL.get() + 1)
}

/// Two unknowns with one id are one value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct UnknownId(u64);

impl UnknownId {
    /// For an unknown that equals no other.
    pub fn fresh() -> Self {
        Self(hash_of(next_serial()))
    }

    /// For an unknown that equals any other with the same source, so `source` must hold all that its value depends on.
    pub fn of(source: impl Hash) -> Self {
        Self(hash_of(source))
    }
}

/// A scope in which each resource has its own label: a stack, a Terraform configuration, an ARM template.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct StackId(u64);

impl StackId {
    /// For a resource that no link can lead to, such as a Kubernetes manifest.
    pub const NONE: Self = Self(0);

    pub fn fresh() -> Self {
        Self(hash_of(next_serial()))
    }

    /// For a format that names its stacks, so that every mention of a name gives one id.
    pub fn named(name: impl Hash) -> Self {
        Self(hash_of(name))
    }
}

impl fmt::Display for StackId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One of the files of a run. Files that were added earlier have lower ids.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub struct FileId(pub u32);

impl FileId {
    /// For a value that is written in no file.
    pub const NONE: Self = Self(0);
}
