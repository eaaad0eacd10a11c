//! Follows dependencies in a Pulumi preview, so that the IAM access diff can tell whether an unknown input changed. See
//! `common::fingerprint`.

use bylaw_model::value::Value;

use crate::common::fingerprint::previews::{self, declaration, holds_policy};
use crate::common::fingerprint::tree::Path;
use crate::common::fingerprint::{Fingerprinter, Fingerprints, ReferencedPart};

pub struct Previews;

impl Fingerprinter for Previews {
    fn declaration(&self, path: &Path) -> Option<Value> {
        declaration(path)
    }

    fn references(&self, fingerprints: &Fingerprints<'_>, _: &Value, path: &Path) -> Vec<ReferencedPart> {
        references(fingerprints, path)
    }

    fn scope(&self, fingerprints: &Fingerprints<'_>, declaration: &Value) -> u64 {
        previews::scope(fingerprints, declaration)
    }
}

fn references(fingerprints: &Fingerprints<'_>, path: &Path) -> Vec<ReferencedPart> {
    let Some(depth) = path.steps.iter().position(|step| &*step.key == "inputs") else { return Vec::new() };
    let attribute = path.key(depth + 1);
    if holds_policy(attribute) {
        return vec![fingerprints.whole_document(&path.root)];
    }
    let record = declaration(path).unwrap_or_default();
    let urns = record.get("propertyDependencies").and_then(|all| all.get(attribute)).map(Value::items);
    // The start of a URN names the stack, which may be another one in the other version.
    let names = urns.unwrap_or_default().iter().filter_map(|urn| urn.as_str()?.splitn(3, "::").nth(2));
    names.map(|name| ("dependency".to_owned(), name.into())).collect()
}
