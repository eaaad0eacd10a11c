//! How `fix` writes into a manifest.

use bylaw_model::value::Value;

use crate::common::editing::{Dialect, Editor, TagPlace};
use crate::{FormatState, TagForm};

pub struct Manifests;

impl Editor for Manifests {
    fn dialect(&self, _: &Value) -> &'static dyn Dialect {
        &Self
    }
}

impl Dialect for Manifests {
    fn tags(&self, _: &str, _: &Value, _: &FormatState) -> TagPlace {
        TagPlace::new(&["metadata", "labels"], TagForm::Map)
    }
}
