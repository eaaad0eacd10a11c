//! The entries of a baseline, each of which accepts one finding. These types are stored, so changing them needs a new
//! version of the file format.

use std::collections::BTreeMap;

use bylaw_model::json::to_json;
use serde::Serialize;

use super::Host;
use super::spelling::{SortKey, sorted};

#[derive(Clone, Serialize)]
pub struct Entry {
    #[serde(flatten)]
    pub identity: Identity,
    /// The entry's format version. It is written only if it is 1, for an entry that was kept from an older file.
    #[serde(skip_serializing_if = "Version::is_current")]
    pub version: Version,
    #[serde(flatten)]
    pub item: Item,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(into = "u8")]
pub enum Version {
    /// The entry has only `evidence`, for all its items together, and repeated as often as it occurs.
    One = 1,
    Two = 2,
}

impl Version {
    pub const CURRENT: Self = Self::Two;

    fn is_current(&self) -> bool {
        *self == Self::CURRENT
    }
}

impl From<Version> for u8 {
    fn from(version: Version) -> Self {
        version as u8
    }
}

/// What tells one finding from another, wherever in its file it moves.
#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Identity {
    pub file: String,
    pub resource: String,
    #[serde(rename = "type")]
    pub type_name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parent: Option<String>,
    pub policy: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub assignment: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reference_id: Option<String>,
    /// `fail` or `unknown`.
    pub verdict: String,
}

impl Identity {
    /// A key that is equal for equal identities. Entries are sorted by it.
    pub fn key(&self, host: &dyn Host) -> String {
        let file = if host.is_synth_output(&self.file) { "" } else { &self.file };
        let names = [
            file,
            &self.resource,
            &self.type_name,
            self.parent.as_deref().unwrap_or_default(),
            &self.policy,
            self.assignment.as_deref().unwrap_or_default(),
            self.reference_id.as_deref().unwrap_or_default(),
            &self.verdict,
        ];
        let key = to_json(names.as_slice());
        // macOS may store the `ü` of a file's name as two characters.
        if key.is_ascii() { key } else { host.normalize(&key) }
    }
}

/// The resource, or an object in one of its lists, such as a container or a statement. Every list of texts is sorted.
#[derive(Clone, Default, Serialize)]
pub struct Item {
    /// Which item it is, where it applies and what it grants: the values of each such key.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub scope: BTreeMap<String, Vec<String>>,
    /// The keys of `scope` whose values a plan did not know yet.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pending: Vec<String>,
    /// The conditions and exceptions that narrow what it grants.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub limits: Vec<String>,
    /// Each offending field and its value.
    pub evidence: Vec<String>,
    /// The offending items inside it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub items: Vec<Item>,
}

impl Item {
    /// A key that is equal for items with the same content. Items, and entries with one identity, are sorted by it.
    pub fn content(&self) -> String {
        let scope: Vec<_> = self.scope.iter().collect();
        let own = to_json(&(scope, &self.pending, &self.limits, &self.evidence));
        let inner = sorted(self.items.iter().map(Item::content).collect());
        format!("{own}({})", inner.join(","))
    }

    pub fn sort_items(&mut self) {
        self.items.sort_by_cached_key(|item| SortKey::of(&item.content()));
    }
}
